"""Options that several commands share."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import click
from click.shell_completion import CompletionItem

from adventure.core.errors import WrongUsage
from adventure.core.options import Option
from adventure.terminal import streams

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(readable=False)  # Our own reader says what is wrong with a file.
MAX_DELAY = 3600
FROM_MENU = "from the menu"  # A command that the menu runs has this as its context's object.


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

    @property
    def uses_screen(self) -> bool:
        if self.plain and self.json:
            raise WrongUsage("Choose either --plain or --json.")
        return streams.is_screen() and not (self.plain or self.json)

    @property
    def is_at_keyboard(self) -> bool:
        return self.script is None and streams.has_keyboard()

    @property
    def is_interactive(self) -> bool:
        """Whether a person is playing, who can be asked what to do next."""
        return self.is_at_keyboard and streams.is_watched() and not self.json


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
    if value is not None and not 0 <= value <= MAX_DELAY:  # FloatRange would let "nan" through.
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


def own_options(options: Sequence[Option]) -> Callable[[F], F]:
    """Those that a game lists in its entry."""
    return together(*map(own_option, options))


def own_option(option: Option) -> Callable[[F], F]:
    settings: dict[str, Any] = {}
    if option.kind == "flag":
        settings = {"is_flag": True}
    elif option.kind == "file":
        metavar = "|".join([*option.names, "FILE"])
        settings = {"metavar": metavar, "shell_complete": names_or_files(option.names)}
    elif option.kind == "number":
        settings = {"type": int, "metavar": "N"}
    elif option.kind == "dice":
        settings = {"metavar": "DICE"}
    elif option.names:
        settings = {"type": click.Choice(option.names, case_sensitive=False)}
    return click.option(f"--{option.name}", help=option.help, **settings)


def names_or_files(names: Iterable[str]) -> Callable[..., list[CompletionItem]]:
    """What Tab offers in a shell. Once no name fits, the shell lists the files itself."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
        ours = [name for name in names if name.startswith(typed)]
        if not ours:
            return [CompletionItem(typed, type="file")]
        files = sorted(name for name in os.listdir() if name.startswith(typed))
        return [CompletionItem(name) for name in [*ours, *files]]

    return complete


def export_options(command: F) -> F:
    return together(
        file_option("--cast", "Write an asciicast instead of playing. - is standard output."),
        file_option("--svg", "Write one screen as a picture."),
        file_option("--animation", "Write an SVG that plays in a loop, as in a README."),
        output_options,
    )(command)
