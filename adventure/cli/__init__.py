"""The `adventure` command. Each command imports what it needs when it runs, to start quickly."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from adventure import __version__
from adventure.cli import games, records, tools
from adventure.errors import Problem, cause
from adventure.ui import streams

BROKEN_PIPE = 128 + 13


@contextmanager
def explained(ctx: click.Context) -> Iterator[None]:
    """Turns every failure that is not a bug into a sentence and an exit code."""
    try:
        yield
    except Problem as problem:
        streams.tell(str(problem))
        ctx.exit(problem.exit_code)
    except MemoryError:
        streams.tell("There is not enough memory for that.")
        ctx.exit(1)
    except KeyboardInterrupt:
        ctx.exit(128 + signal.SIGINT)
    except OSError as error:
        streams.abandon_output()
        if isinstance(error, BrokenPipeError):
            ctx.exit(BROKEN_PIPE)
        streams.tell(f"Cannot use the terminal or the output: {cause(error)}.")
        ctx.exit(1)


class Adventure(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        streams.prepare()
        return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with explained(ctx):  # --help and --version print from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with explained(ctx):
            super().invoke(ctx)
            sys.stdout.flush()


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
    if not (streams.is_screen() and sys.stdin.isatty()):
        click.echo(ctx.get_help())
        return
    from adventure.cli.running import run_menu

    run_menu(lambda args: cli.main(args, "adventure", standalone_mode=False))


for command in (
    *(games.grid, games.battle, games.house),
    *(records.resume, records.replay, records.demo, records.scores),
    *(tools.roll, tools.odds, tools.check, tools.map_),
):
    cli.add_command(command)


def main() -> None:
    cli.main(prog_name="adventure", windows_expand_args=False)  # or 2*3 would be a file pattern
