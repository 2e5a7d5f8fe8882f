"""The command for each game, which is made from its entry in the table of games."""

import os
from typing import Any

import click

from adventure.cli.keeper import already_exists
from adventure.cli.options import PlayOptions, chosen_seed, game_options, is_from_menu, own_options
from adventure.cli.play import play
from adventure.core.games import Printout, game_called
from adventure.core.options import refuse_options
from adventure.core.session import Session
from adventure.core.starting import new_session
from adventure.terminal.streams import tell, write_lines


def game_command(name: str) -> click.Command:
    game = game_called(name)

    @game_options
    def command(**options: Any) -> str:
        if game.printout and options.pop(game.printout.flag):
            print_instead(name, game.printout, options)
            return ""
        return start(name, options)

    if printout := game.printout:
        command = click.option(f"--{printout.flag}", is_flag=True, help=printout.help)(command)
    example = f"Example: adventure {name} {game.example}"
    return click.command(name, help=game.about, epilog=example)(own_options(game.options)(command))


def start(game: str, options: dict[str, Any]) -> str:
    how, own = split(options)
    session = new_session(game, debrief=not how.no_debrief, **own)
    if how.save is not None and os.path.lexists(how.save):
        raise already_exists(how.save)
    if not how.uses_screen and not how.json:  # Those two show the seed themselves.
        announce_seed(session, own["seed"])
    # A course exercise ends as the exercise does, unless it was chosen from the menu.
    return play(session, how, stop_at_end=session.rules.is_exercise and not is_from_menu())


def split(options: dict[str, Any]) -> tuple[PlayOptions, dict[str, Any]]:
    """The options that say how to play, and those that say what to play."""
    how = PlayOptions(**{name: options[name] for name in PlayOptions._fields})
    own = {name: value for name, value in options.items() if name not in how._fields}
    own["seed"] = chosen_seed(own["seed"], own.pop("daily"))
    return how, own


def print_instead(game: str, printout: Printout, options: dict[str, Any]) -> None:
    _, own = split(options)
    session = new_session(game, **own)
    lines = printout.lines(session.rules)

    where = f"with --{printout.flag}, which plays nothing"
    refuse_options(where, **{name: options[name] for name in ("script", "save", "json")})
    # Scripts may rely on these being accepted, so they get a notice and not a refusal.
    unused = ["name", "log", "delay", *printout.ignores]
    if not session.rules.uses_seed:
        unused += ["seed", "daily"]
    for name in unused:
        if options[name] is not None and options[name] is not False:
            tell(f"--{name} has no effect {where}.")
    announce_seed(session, own["seed"])
    write_lines(lines)


def announce_seed(session: Session[Any], given: str | None) -> None:
    if given is None and session.rules.uses_seed:
        tell(f"Seed: {session.seed}")
