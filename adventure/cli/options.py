"""The options that several commands share, such as --seed and --json."""

import os
from collections.abc import Callable, Iterable
from typing import Any

import click

from adventure.core.options import Option

FILE = click.Path(readable=False)  # Our own reader says what is wrong with a file.
MAX_DELAY = 3600


def flag(name: str, help: str) -> click.Option:
    return click.Option([name], is_flag=True, help=help)


def file_option(name: str, help: str) -> click.Option:
    return click.Option([name], type=FILE, metavar="FILE", help=help)


def check_delay(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value <= MAX_DELAY:  # FloatRange would let "nan" through.
        raise click.BadParameter(f"it must be from 0 to {MAX_DELAY} seconds.")
    return value


JSON = flag("--json", "Write JSON, for programs.")
SAVED_GAME = click.Argument(["file"], type=FILE, required=False, metavar="[FILE|NUMBER]")
DAILY = flag("--daily", "Use today's date as the seed.")

OUTPUT_OPTIONS = [
    flag("--plain", "Write plain lines, even at a terminal."),
    JSON,
    click.Option(
        ["--delay"],
        type=float,
        callback=check_delay,
        metavar="SECONDS",
        help="The pace of scripts, replays and fights.",
    ),
    flag("--no-debrief", "Leave out the lesson after a game."),
]
PLAY_OPTIONS = [
    file_option("--script", "Read the commands from a file."),
    file_option("--log", "The log. [default: $ADVENTURE_LOG, or gamelog.json]"),
    flag("--no-log", "Add nothing to the log."),
    *OUTPUT_OPTIONS,
]
NEW_GAME_OPTIONS = [
    click.Option(["--seed"], help="Any text. The same seed gives the same game."),
    DAILY,
    click.Option(["--name"], help="The player's name."),
    file_option("--save", "Keep the game's record in this new file."),
    *PLAY_OPTIONS,
]
WATCH_OPTIONS = [
    file_option("--cast", "Write an asciicast instead of playing. - is standard output."),
    file_option("--svg", "Write one screen as a picture: an SVG, or FILE.png."),
    file_option("--animation", "Write a picture that plays in a loop: an SVG, or FILE.gif."),
    *OUTPUT_OPTIONS,
]


def for_click(option: Option) -> click.Option:
    """A game describes its own options without click, since Python programs use them too."""
    name = f"--{option.name}"
    help = option.help
    match option.kind:
        case "flag":
            return flag(name, help)
        case "number":
            return click.Option([name], type=int, metavar="N", help=help)
        case "dice":
            return click.Option([name], metavar="DICE", help=help)
        case "file":
            metavar = "|".join([*option.names, "FILE"])
            complete = names_or_files(option.names)
            return click.Option([name], metavar=metavar, shell_complete=complete, help=help)
        case "text":
            choice = click.Choice(option.names, case_sensitive=False) if option.names else None
            return click.Option([name], type=choice, help=help)


def names_or_files(names: Iterable[str]) -> Callable[..., list[Any]]:
    """What Tab offers in a shell. Once no name fits, the shell lists the files itself."""

    def complete(ctx: click.Context, param: click.Parameter, prefix: str) -> list[Any]:
        built_in = [name for name in names if name.startswith(prefix)]
        if not built_in:
            return FILE.shell_complete(ctx, param, prefix)
        return built_in + sorted(name for name in os.listdir() if name.startswith(prefix))

    return complete
