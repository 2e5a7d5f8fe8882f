"""The command for a game, such as `adventure grid`, made from its entry in the table of games."""

import os
from typing import Any

import click

from adventure.cli.options import NEW_GAME_OPTIONS, flag, for_click
from adventure.cli.play import play_script
from adventure.cli.settings import Settings, settings_from
from adventure.cli.suggestions import advice_on
from adventure.core.errors import Problem, WrongUsage
from adventure.core.games import Printout, game_called
from adventure.core.options import chosen_seed, was_given
from adventure.core.session import Session
from adventure.core.starting import new_session
from adventure.storage.record import Record
from adventure.terminal.progress import sign_of_life
from adventure.terminal.streams import tell, write_lines

Options = dict[str, Any]  # This holds the value of each option, such as {"seed": "7", ...}.


def game_command(name: str) -> click.Command:
    """A game may have a *printout*: a flag such as --reveal, which prints and plays nothing."""
    game = game_called(name)
    params: list[click.Parameter] = [for_click(option) for option in game.options]
    if game.printout:
        params.append(flag(f"--{game.printout.flag}", game.printout.help))
    params += NEW_GAME_OPTIONS

    def run(**options: Any) -> str | None:
        session = session_from(name, options)
        if game.printout and options[game.printout.flag]:
            print_instead(session, game.printout, options)
            return None
        return play_new(session, options)

    example = f"Example: adventure {name} {game.example}"
    return click.Command(name, params=params, callback=run, help=game.about, epilog=example)


def session_from(name: str, options: Options) -> Session[Any]:
    seed = chosen_seed(options["seed"], options["daily"])
    game_options = {option.name: options[option.name] for option in game_called(name).options}
    with sign_of_life("Setting up the game..."):
        return new_session(name, seed, options["name"], not options["no_debrief"], **game_options)


def play_new(session: Session[Any], options: Options) -> str | None:
    settings = settings_from(options)
    if settings.save is not None and os.path.lexists(settings.save):
        advice = advice_on(settings.save)
        raise Problem(f"{settings.save} already exists, and is never overwritten. {advice}")
    if not (settings.uses_screen or settings.json):  # A screen and JSON show the seed themselves.
        announce_seed(session, options)
    return play(session, settings)


def play(session: Session[Any], settings: Settings, resumed: Record | None = None) -> str | None:
    """Play a new game or a resumed one. Returns "menu" or "quit" if the player chose that."""
    settings.check()
    saved_to = resumed.path if resumed else settings.save
    if saved_to and os.path.realpath(saved_to) == os.path.realpath(settings.log_path):
        raise WrongUsage(f"{saved_to} cannot be both the record and the log.")
    if settings.json:
        session.skip_question()
    if settings.is_at_keyboard:
        from adventure.cli.keyboard import play_games  # Its libraries take 0.15 s to load.

        return play_games(session, settings, resumed)
    play_script(session, settings, resumed)
    return None


def print_instead(session: Session[Any], printout: Printout, options: Options) -> None:
    lines = printout.lines(session.rules)
    where = f"with --{printout.flag}, which plays nothing"
    settings_from(options).refuse(where, "script", "save", "json")
    # Scripts may rely on these being accepted, so they get a notice and not a refusal.
    unused = ["name", "log", "delay", *printout.ignores]
    if not session.rules.uses_seed:
        unused += ["seed", "daily"]
    for option in unused:
        if was_given(options[option]):
            tell(f"--{option} has no effect {where}.")
    introduce(session, options)
    write_lines(lines)


def introduce(session: Session[Any], options: Options) -> None:
    for warning in session.rules.warnings():
        tell(warning)
    announce_seed(session, options)


def announce_seed(session: Session[Any], options: Options) -> None:
    """A player who did not choose the seed needs it, to play the same game again."""
    if session.rules.uses_seed and options["seed"] is None and not options["daily"]:
        tell(f"Seed: {session.seed}")
