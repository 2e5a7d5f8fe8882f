"""The commands that start a game."""

import os
from typing import Any

import click

from adventure.cli.options import (
    PlayOptions,
    choice_option,
    chosen_seed,
    fighter_options,
    file_option,
    game_options,
    is_from_menu,
)
from adventure.cli.play import play, uses_screen
from adventure.core.options import refuse_options
from adventure.core.session import Session, new_session
from adventure.terminal.streams import tell, write_lines


@click.command(epilog="Example: adventure grid --rules fair --level normal --seed 7")
@choice_option("--rules", ["classic", "lab", "fair"], "[default: classic]", default="classic")
@choice_option("--level", ["easy", "normal", "hard"], "For the fair rules. [default: easy]")
@click.option("--walls", is_flag=True, help="The edges block instead of wrapping.")
@file_option("--board", "Play a board that you typed.")
@click.option("--reveal", is_flag=True, help="Print the board instead of playing it.")
@game_options
def grid(reveal: bool, **options: Any) -> str | None:
    """Hunt for treasure on a hidden board."""
    if not reveal:
        return start("grid", options, is_course=options["rules"] != "fair")
    _, own = split(options)
    session = new_session("grid", **own)
    unused = ["walls", *["seed", "daily"] * bool(options["board"])]
    refuse_play(options, unused, "with --reveal, which plays nothing")
    announce_seed(session, own["seed"])
    write_lines(session.rules.describe()["board"])
    return None


@click.command(epilog="Example: adventure battle --name Ada --attack 1d8+2")
@choice_option(
    "--rules", ["classic", "campaign", "expedition"], "[default: classic]", default="classic"
)
@fighter_options
@game_options
def battle(**options: Any) -> str | None:
    """Fight a duel with dice."""
    return start("battle", options, is_course=options["rules"] == "classic")


@click.command(epilog="Example: adventure house --world manor")
@click.option("--world", default="house", metavar="house|manor|hotel|FILE", help="[default: house]")
@click.option("--tour", is_flag=True, help="Print the classic house's tour instead of playing.")
@game_options
def house(tour: bool, **options: Any) -> str | None:
    """Walk through the classic house, an adventure or your own world."""
    if not tour:
        return start("house", options, is_course=options["world"].lower() == "house")
    from adventure.house.tour import tour_lines

    chosen_seed(options["seed"], options["daily"])  # which refuses the two together
    refuse_options("to other worlds than the classic house", tour=options["world"] != "house")
    refuse_play(options, ["seed", "daily"], "with --tour, which plays nothing")
    write_lines(tour_lines())
    return None


def start(game: str, options: dict[str, Any], is_course: bool = False) -> str | None:
    """A course exercise ends as the exercise does, unless it was chosen from the menu."""
    how, own = split(options)
    session = new_session(game, debrief=not how.no_debrief, **own)
    if how.save is not None and os.path.lexists(how.save):
        from adventure.cli.keeper import already_exists

        raise already_exists(how.save)
    if not uses_screen(how) and not how.json:  # which show the seed themselves
        announce_seed(session, own["seed"])
    return play(session, how, stop_at_end=is_course and not is_from_menu())


def split(options: dict[str, Any]) -> tuple[PlayOptions, dict[str, Any]]:
    """The options that say how to play, and those that say what to play."""
    how = PlayOptions(**{name: options[name] for name in PlayOptions._fields})
    own = {name: value for name, value in options.items() if name not in how._fields}
    own["seed"] = chosen_seed(own["seed"], own.pop("daily"))
    return how, own


def refuse_play(options: dict[str, Any], unused: list[str], where: str) -> None:
    """Some options have always been accepted here, so those get a notice and not a refusal."""
    refuse_options(where, **{name: options[name] for name in ("script", "save", "json")})
    for name in "name", "log", "delay", *unused:
        if options[name] is not None and options[name] is not False:
            tell(f"--{name} has no effect {where}.")


def announce_seed(session: Session[Any], given: str | None) -> None:
    if given is None and session.rules.uses_seed:
        tell(f"Seed: {session.seed}")
