"""`adventure demo`: playing, checking or exporting demos, which are scripts with captions.

A demo's first line is the command that starts its game. Later lines may state *expectations* about
the game. One that is not met is a *fault*.
"""

import os
import shlex
from collections.abc import Sequence
from typing import Any

import click

from adventure.cli.demoline import options_in
from adventure.cli.game import introduce, session_from
from adventure.cli.options import WATCH_OPTIONS, flag, names_or_files
from adventure.cli.settings import EXPORTS, Settings, settings_from
from adventure.cli.watch import Showing, present
from adventure.core.errors import Problem, WrongUsage
from adventure.core.options import refuse_options
from adventure.core.text import counted, did_you_mean, harmless, quoted
from adventure.scripts.demo import Faults, demo_events, without_hidden
from adventure.scripts.demofile import Demo, read_demo
from adventure.storage.files import bundled
from adventure.terminal.streams import tell, write_lines

DEMOS = {
    "grid": "the classic treasure hunt",
    "lab": "the open board of the lab rules",
    "fair": "reading clues, marking and sweeping",
    "expert": "reading two clues together",
    "battle": "the classic duel",
    "campaign": "a run to dracula, with the coach",
    "expedition": "two roads at each fork, and a boss",
    "gauntlet": "roll first, then place the dice on your gear",
    "house": "the seven rooms and their map",
    "manor": "the first steps in Five to Midnight",
    "hotel": "the first minutes of The Last Guest",
    "halt": "the first minutes of Request Stop",
}
DEFAULT_DEMOS = ("grid", "battle", "house")


@click.command(
    "demo",
    params=[
        click.Argument(
            ["names"], nargs=-1, metavar="[NAME|FILE]...", shell_complete=names_or_files(DEMOS)
        ),
        flag("--list", "List the demos that come with the games."),
        flag("--check", "Play at once, and fail if an expectation is unmet."),
        *WATCH_OPTIONS,
    ],
    epilog="Example: adventure demo fair --animation fair.svg",
)
def command(names: tuple[str, ...], check: bool, **typed: Any) -> None:
    """Watch, check or export a demo. With no name: grid, battle and house in turn."""
    settings = settings_from(typed)
    if typed["list"]:
        settings.refuse("with --list", *EXPORTS, "json")
        refuse_options("with --list", check=check)
        write_lines(f"{name:<12}{about}" for name, about in DEMOS.items())
    elif check:
        settings.refuse("with --check", *EXPORTS, "json", "delay")
        check_all(names or list(DEMOS), settings)
    else:
        play_all(names or DEFAULT_DEMOS, settings)


def play_all(names: Sequence[str], settings: Settings) -> None:
    faults: Faults = {}
    showings = [showing_of(demo_called(name), settings, faults) for name in names]
    present(showings, settings)  # This plays the games, and so fills in the faults.
    for fault in faults.values():
        tell(fault)


def check_all(names: Sequence[str], settings: Settings) -> None:
    failed = 0
    for name in names:
        try:
            verdict = f"{name}: ok, {check_one(demo_called(name), settings)}."
        except Problem as problem:
            verdict = str(problem)
            failed += 1
        print(harmless(verdict))
    if failed:
        raise Problem(f"{failed} of {counted(len(names), 'demo')} failed.")


def check_one(demo: Demo, settings: Settings) -> str:
    """Returns how much was checked, or raises a Problem with the first fault."""
    faults: Faults = {}
    for _ in showing_of(demo, settings, faults).events:  # Asking for the events plays the game.
        pass
    if faults:
        raise Problem(faults[demo.path])
    kinds = [entry.kind for entry in demo.entries]
    commands = counted(kinds.count("command"), "command")
    expectations = counted(kinds.count("expect"), "expectation")
    return f"{commands} and {expectations}"


def showing_of(demo: Demo, settings: Settings, faults: Faults) -> Showing:
    """Start the game that a demo asks for. Any fault is noted later, as its events are played."""
    try:
        demo_options = options_in(demo)
        demo_options["no_debrief"] = demo_options["no_debrief"] or settings.no_debrief
        session = session_from(demo.args[0], demo_options)
    except click.ClickException as error:
        raise Problem(f"{demo.path}:{demo.first_line}: {error.format_message()}") from None
    except Problem as problem:
        raise Problem(f"{demo.path}:{demo.first_line}: {problem}") from None

    introduce(session, demo_options)
    if demo_options["json"]:
        session.skip_question()
    events = without_hidden(demo_events(session, demo, faults))
    delay = demo_options["delay"] if settings.delay is None else settings.delay
    return Showing(shlex.join(["adventure", *demo.args]), session, events, delay)


def demo_called(name: str) -> Demo:
    if name.lower() in DEMOS:
        return read_demo(bundled("demos", f"{name.lower()}.script"))
    if name.isalnum() and not os.path.lexists(name):  # A bare word was not meant as a path.
        advice = did_you_mean(name, DEMOS) or f" There are: {', '.join(DEMOS)}."
        raise WrongUsage(f"There is no demo called {quoted(name)}.{advice}")
    return read_demo(name)
