"""Options that several commands share."""

import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click

from adventure.core.errors import WrongUsage

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(readable=False)  # completes file names; our own reader reports what is wrong
MAX_DELAY = 3600
FROM_MENU = "from the menu"  # the context's object, for a command that the menu runs


class PlayOptions(NamedTuple):
    """How a game is to be played, as opposed to which game it is."""

    script: str | None = None
    save: str | None = None
    log: str | None = None
    no_log: bool = False
    plain: bool = False
    json: bool = False
    delay: float | None = None
    no_debrief: bool = False


class Exports(NamedTuple):
    """The files to write instead of playing."""

    cast: str | None = None
    svg: str | None = None
    animation: str | None = None


def log_path(given: str | None) -> str:
    return given or os.environ.get("ADVENTURE_LOG") or "gamelog.json"


def chosen_seed(seed: str | None, daily: bool) -> str | None:
    if daily and seed is not None:
        raise WrongUsage("Choose either --seed or --daily.")
    return time.strftime("%Y-%m-%d") if daily else seed


def is_from_menu() -> bool:
    return click.get_current_context().obj is FROM_MENU


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def seconds(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value <= MAX_DELAY:  # FloatRange would let "nan" through
        raise click.BadParameter(f"it must be from 0 to {MAX_DELAY} seconds.")
    return value


def file_option(name: str, help: str) -> Callable[[F], F]:
    return click.option(name, type=FILE, metavar="FILE", help=help)


def json_option(command: F) -> F:
    return click.option("--json", is_flag=True, help="Write JSON, for programs.")(command)


def daily_option(command: F) -> F:
    return click.option("--daily", is_flag=True, help="Use today's date as the seed.")(command)


def output_options(command: F) -> F:
    return together(
        click.option("--plain", is_flag=True, help="Write plain lines, even at a terminal."),
        json_option,
        click.option(
            "--delay",
            type=float,
            callback=seconds,
            metavar="SECONDS",
            help="The pace of scripts, replays and fights.",
        ),
        click.option("--no-debrief", is_flag=True, help="Leave out the lesson after a game."),
    )(command)


def play_options(command: F) -> F:
    return together(
        file_option("--script", "Read the commands from a file."),
        file_option("--log", "The log. [default: $ADVENTURE_LOG, or gamelog.json]"),
        click.option("--no-log", is_flag=True, help="Add nothing to the log."),
        output_options,
    )(command)


def game_options(command: F) -> F:
    return together(
        click.option("--seed", help="Any text. The same seed gives the same game."),
        daily_option,
        click.option("--name", help="The player's name."),
        file_option("--save", "Keep the game's record in this new file."),
        play_options,
    )(command)


def fighter_options(command: F) -> F:
    return together(
        file_option("--enemies", "Your own enemies: CSV, JSON or TOML."),
        click.option("--hp", type=int, metavar="N", help="The player's hp. [default: 200]"),
        click.option("--attack", metavar="DICE", help="The player's attack. [default: 2d5]"),
        click.option("--defense", metavar="DICE", help="The player's defense. [default: 1d3]"),
    )(command)


def export_options(command: F) -> F:
    return together(
        file_option("--cast", "Write an asciicast instead of playing. - is standard output."),
        file_option("--svg", "Write one screen as a picture."),
        file_option("--animation", "Write an SVG that plays in a loop, as in a README."),
        output_options,
    )(command)


def choice_option(name: str, choices: list[str], help: str, **more: Any) -> Callable[[F], F]:
    return click.option(name, type=click.Choice(choices, case_sensitive=False), help=help, **more)
