"""The commands that start a game."""

from typing import Any

import click

from adventure.catalog import new_game
from adventure.cli.options import Manner, choice_option, fighter_options, file_option, game_options
from adventure.cli.running import announce_seed, start, write_lines
from adventure.errors import refuse_options


def split(options: dict[str, Any]) -> Manner:
    """Take out the options that every game shares, leaving the game's own."""
    return Manner(**{name: options.pop(name) for name in Manner._fields})


def refuse_play(manner: Manner, where: str) -> None:
    refuse_options(where, script=manner.script, save=manner.save, json=manner.json)


@click.command(epilog="Example: adventure grid --rules fair --level normal --seed 7")
@choice_option("--rules", ["classic", "lab", "fair"], "[default: classic]", default="classic")
@choice_option("--level", ["easy", "normal", "hard"], "For the fair rules. [default: easy]")
@click.option("--walls", is_flag=True, help="The edges block instead of wrapping.")
@file_option("--board", "Play a board that you typed.")
@click.option("--reveal", is_flag=True, help="Print the board instead of playing it.")
@game_options
def grid(reveal: bool, **options: Any) -> None:
    """Hunt for treasure on a hidden board."""
    manner = split(options)
    game = new_game("grid", **options)
    if reveal:
        refuse_play(manner, "with --reveal, which plays nothing")
        announce_seed(game, options["seed"])
        write_lines(game.setup.board.lines())
    else:
        start(game, options["seed"], manner)


@click.command(epilog="Example: adventure battle --name Ada --attack 1d8+2")
@choice_option("--rules", ["classic", "campaign"], "[default: classic]", default="classic")
@fighter_options
@game_options
def battle(**options: Any) -> None:
    """Fight a duel with dice."""
    manner = split(options)
    start(new_game("battle", **options), options["seed"], manner)


@click.command(epilog="Example: adventure house --world manor")
@click.option("--world", default="house", metavar="house|manor|FILE", help="[default: house]")
@click.option("--tour", is_flag=True, help="Print the classic house's tour instead of playing.")
@game_options
def house(tour: bool, **options: Any) -> None:
    """Walk through the classic house, the manor or your own world."""
    manner = split(options)
    if tour:
        from adventure.house import setup

        refuse_play(manner, "with --tour, which plays nothing")
        refuse_options("to other worlds than the classic house", tour=options["world"] != "house")
        write_lines(setup.tour())
    else:
        start(new_game("house", **options), options["seed"], manner)
