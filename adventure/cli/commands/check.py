"""`adventure check`: checking the world file of a text adventure."""

import sys

import click

from adventure.cli.options import FILE, JSON, flag
from adventure.core.errors import Problem
from adventure.core.text import counted
from adventure.house.checker.check import check_world
from adventure.house.checker.report import Report, report_lines
from adventure.house.load.worldfile import read_world
from adventure.house.solver.budget import BUDGET
from adventure.terminal.progress import progress
from adventure.terminal.streams import write_json, write_lines

NOT_A_WORLD = "check is for worlds. Try enemies with odds --enemies, and a board with grid --board."


@click.command(
    "check",
    params=[
        click.Argument(["world"], type=FILE),
        flag("--quick", "Stop once it is known whether it can be won."),
        click.Option(
            ["--budget"],
            type=click.IntRange(1, 1_000 * BUDGET),
            default=BUDGET,
            metavar="STEPS",
            help=f"Search this far. A million steps take up to 500 MB. [default: {BUDGET}]",
        ),
        JSON,
    ],
    epilog="Example: adventure check shed.toml",
)
def command(world: str, quick: bool, budget: int, json: bool) -> None:
    """Check a world for mistakes, and prove that it can be won."""
    try:
        loaded, mistakes = read_world(world)
    except Problem as problem:
        if json:  # A program expects a report, even of a file that cannot be read.
            write_json(vars(Report(errors=[str(problem)])))
        if world.lower().endswith((".csv", ".tsv")):  # It probably holds enemies or a board.
            raise Problem(f"{problem}\n{NOT_A_WORLD}") from None
        raise
    with progress() as show:

        def show_count(steps: int) -> None:
            show(f"Searching: {steps:,} steps so far")

        report = check_world(loaded, mistakes, show_count, budget, quick)
    if json:
        write_json(vars(report))  # Each of the report's fields becomes a key.
    else:
        write_lines(report_lines(loaded, report))
    if report.errors:
        sys.stdout.flush()  # The report must come before the error.
        raise Problem(f"{world} has {counted(len(report.errors), 'error')}.")
