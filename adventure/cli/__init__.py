"""The `adventure` command, which is a group of smaller ones, such as `adventure roll`.

The click library reads the command line. We tell it where each command is, and load only the one
that is asked for, so that it starts quickly. With no command, there is a menu.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, cast

import click

from adventure import __version__
from adventure.cli.settings import FROM_MENU, is_from_menu
from adventure.core.errors import Problem, cause
from adventure.core.games import GAMES
from adventure.terminal import streams, system

INTERRUPTED = 130  # Shells expect this exit code after Ctrl-C.
BROKEN_PIPE = 141  # They expect this one if the reader of our output has gone.
TOOLS = ("resume", "replay", "demo", "stats", "scores", "results", "roll", "odds")
WORLD_TOOLS = ("new", "check", "map", "publish")
COMMANDS = (*GAMES, *TOOLS, *WORLD_TOOLS)


def load(name: str) -> click.Command:
    if name in GAMES:
        from adventure.cli.game import game_command  # A tool such as `roll` need not wait for this.

        return game_command(name)
    module = import_module(f"adventure.cli.commands.{name}")
    return cast(click.Command, module.command)


@contextmanager
def explaining_failures(ctx: click.Context) -> Iterator[None]:
    """Turn every failure that is not a bug into a sentence and an exit code."""
    try:
        yield
    except Problem as problem:
        streams.tell(str(problem))
        ctx.exit(problem.exit_code)
    except MemoryError:
        streams.tell("There is not enough memory for that.")
        ctx.exit(1)
    except KeyboardInterrupt:
        ctx.exit(INTERRUPTED)
    except OSError as error:
        streams.abandon_output()
        if system.is_closed_pipe(error):
            ctx.exit(BROKEN_PIPE)
        streams.tell(f"Cannot use the terminal or the output: {cause(error)}.")
        ctx.exit(1)


class Adventure(click.Group):
    """click's group of commands, changed to load each on demand and to explain failures.

    click calls `main`, which calls `parse_args` and then `invoke`. That asks `get_command` for the
    command that was named, and runs it. Only --help needs `list_commands`.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name in COMMANDS:
            return load(name)
        # For an unknown name, click looks in `self.commands` to ask "Did you mean ...?"
        self.commands = {known: load(known) for known in COMMANDS}
        return None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        streams.prepare()
        with system.escape_codes():
            return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with explaining_failures(ctx):  # --help and --version print from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with explaining_failures(ctx):
            choice = super().invoke(ctx)  # A game returns where the player wants to go next.
            sys.stdout.flush()
            # A game that the menu started simply returns to it. Any other has to open it first.
            if choice == "menu" and not is_from_menu():
                open_menu()
            return choice


@click.group(
    cls=Adventure,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: adventure grid --rules fair",
)
@click.version_option(__version__, prog_name="adventure")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Three text games: a treasure hunt, a dice duel and a house.

    With no command, at a terminal, there is a menu.
    """
    if ctx.invoked_subcommand:
        return
    if streams.is_screen() and streams.has_keyboard():
        open_menu()
    else:
        click.echo(ctx.get_help())


def open_menu() -> None:
    """The menu runs each entry as a whole command line, such as "grid --rules fair"."""
    from adventure.cli.menu import run_menu  # Only a screen should wait for its libraries.

    run_menu(run_from_menu)


def run_from_menu(args: list[str]) -> object:
    """Outside its "standalone" mode, click returns instead of exiting. `obj` marks the command."""
    return cli.main(args, prog_name="adventure", standalone_mode=False, obj=FROM_MENU)


def main() -> None:
    # Without the last argument, Windows would take the dice 2*3 for a pattern of file names.
    cli.main(prog_name="adventure", windows_expand_args=False)
