"""The command that plays, checks or exports demos."""

import os
import shlex
from collections.abc import Sequence
from typing import Any

import click

from adventure.cli import game as games
from adventure.cli.options import PlayOptions, export_options, names_or_files
from adventure.cli.watch import Showing, present, split
from adventure.core.errors import Problem, WrongUsage
from adventure.core.games import GAMES, game_called
from adventure.core.options import refuse_options
from adventure.core.session import Session
from adventure.core.starting import new_session
from adventure.core.text import counted, did_you_mean, harmless, listed, quoted
from adventure.scripts.demo import Fault, demo_events, without_hidden
from adventure.scripts.demofile import Demo, read_demo
from adventure.storage.files import bundled
from adventure.terminal.streams import tell, write_lines

DEMOS = {
    "grid": "the classic treasure hunt",
    "lab": "the open board of the lab rules",
    "fair": "reading clues, marking and sweeping",
    "battle": "the classic duel",
    "campaign": "a run to dracula, with the coach",
    "expedition": "two roads at each fork, and a boss",
    "house": "the seven rooms and their map",
    "manor": "the first steps in Five to Midnight",
    "hotel": "the first minutes of The Last Guest",
}
DEFAULT_DEMOS = ("grid", "battle", "house")


@click.command("demo", epilog="Example: adventure demo fair --animation fair.svg")
@click.argument("names", nargs=-1, metavar="[NAME|FILE]...", shell_complete=names_or_files(DEMOS))
@click.option("--list", "list_", is_flag=True, help="List the demos that come with the games.")
@click.option("--check", is_flag=True, help="Play at once, and fail if an expectation is unmet.")
@export_options
def command(names: tuple[str, ...], list_: bool, check: bool, **options: Any) -> None:
    """Watch, check or export a demo. With no name: grid, battle and house in turn."""
    exports, how = split(options)
    if list_:
        refuse_options("with --list", **exports, json=how.json, check=check)
        write_lines(f"{name:<12}{about}" for name, about in DEMOS.items())
    elif check:
        refuse_options("with --check", **exports, json=how.json, delay=how.delay)
        check_all(names or list(DEMOS), how)
    else:
        play_all(names or DEFAULT_DEMOS, exports, how)


def play_all(names: Sequence[str], exports: dict[str, str], how: PlayOptions) -> None:
    loaded = [load(name, how) for name in names]
    present([showing for _, showing, _ in loaded], exports, how)
    for script, _, faults in loaded:
        if faults:
            tell(first_fault(script, faults))


def check_all(names: Sequence[str], how: PlayOptions) -> None:
    failed = 0
    for name in names:
        try:
            write_lines([harmless(f"{name}: ok, {checked(name, how)}.")])
        except Problem as problem:
            write_lines([harmless(str(problem))])
            failed += 1
    if failed:
        raise Problem(f"{failed} of {counted(len(names), 'demo')} failed.")


def checked(name: str, how: PlayOptions) -> str:
    """What was played, or a Problem with the first fault."""
    script, showing, faults = load(name, how)
    for _ in showing.events:  # Asking for them plays the game.
        pass
    if faults:
        raise Problem(first_fault(script, faults))
    kinds = [entry.kind for entry in script.entries]
    played, met = kinds.count("command"), kinds.count("expect")
    return f"{counted(played, 'command')} and {counted(met, 'expectation')}"


def first_fault(script: Demo, faults: list[Fault]) -> str:
    """Those after it are mostly its doing."""
    line, why = min(faults)
    return f"{script.path}:{line}: {why}"


def load(name: str, how: PlayOptions) -> tuple[Demo, Showing, list[Fault]]:
    """The list of faults fills as the demo is played."""
    script, faults = read_demo(path_of(name)), list[Fault]()
    try:
        session, delay = start(script, how)
    except (Problem, click.ClickException) as error:
        why = error.format_message() if isinstance(error, click.ClickException) else error
        raise Problem(f"{script.path}:{script.first_line}: {why}") from None
    events = demo_events(session, script, faults)
    title = shlex.join(["adventure", *script.args])
    return script, Showing(title, session, without_hidden(events), delay), faults


def path_of(name: str) -> str:
    if name.lower() in DEMOS:
        return bundled("demos", f"{name.lower()}.script")
    if name.isalnum() and not os.path.lexists(name):
        guess = did_you_mean(name, DEMOS) or f" There are: {', '.join(DEMOS)}."
        raise WrongUsage(f"There is no demo called {quoted(name)}.{guess}")
    return name


def start(script: Demo, how: PlayOptions) -> tuple[Session[Any], float | None]:
    """The game of a demo's first line, and its --delay. That line is only read, never run."""
    name, *args = script.args
    if name not in GAMES:
        raise Problem(f"a demo plays {listed(GAMES, 'or')}, not {quoted(name)}.")
    game = game_called(name)
    parser = click.Command(name, params=games.game_command(name).params, add_help_option=False)
    its, own = games.split(parser.make_context(name, args).params)
    refuse_options("to a demo, which never writes a file", save=its.save, log=its.log)
    unplayed = {game.printout.flag: own.pop(game.printout.flag)} if game.printout else {}
    refuse_options("to a demo, which plays its own lines", script=its.script, **unplayed)
    for option in game.options:  # A file is looked for beside the demo.
        path = own[option.name]
        if option.kind == "file" and path is not None and path.lower() not in option.names:
            own[option.name] = os.path.join(os.path.dirname(script.path), path.replace("\\", "/"))
    session = new_session(name, debrief=not (how.no_debrief or its.no_debrief), **own)
    games.announce_seed(session, own["seed"])
    if its.json:
        session.skip_question()
    return session, its.delay
