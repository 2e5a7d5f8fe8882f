"""The commands for authors of worlds."""

import sys
from dataclasses import asdict

import click

from adventure.cli.options import FILE, choice_option, json_option
from adventure.cli.output import write_json
from adventure.core.errors import Problem
from adventure.core.lines import texts
from adventure.core.text import counted
from adventure.house.check import Report, check_world, report_lines
from adventure.house.diagrams import as_dot, as_mermaid
from adventure.house.floorplan import draw
from adventure.house.worldfile import load_world, read_world
from adventure.ui.progress import search_progress
from adventure.ui.streams import write_lines


@click.command(epilog="Example: adventure check shed.toml")
@click.argument("world", type=FILE)
@json_option
def check(world: str, json: bool) -> None:
    """Check a world for mistakes, and prove that it can be won."""
    try:
        loaded, mistakes = read_world(world)
    except Problem as problem:
        if json:
            write_json(asdict(Report(errors=[str(problem)])))
        raise
    with search_progress() as progress:
        report = check_world(loaded, mistakes, progress)
    if json:
        write_json(asdict(report))
    else:
        write_lines(report_lines(loaded, report))
    if report.errors:
        sys.stdout.flush()
        raise Problem(f"{world} has {counted(len(report.errors), 'error')}.")


@click.command("map", epilog="Example: adventure map house --format dot | dot -Tsvg > house.svg")
@click.argument("world", type=FILE)
@choice_option("--format", ["text", "dot", "mermaid"], "[default: text]", default="text")
def map_(world: str, format: str) -> None:
    """Draw a whole world: house, manor or a file."""
    loaded = load_world(world)
    if format == "text":
        write_lines([loaded.title, "", *texts(draw(loaded, loaded.rooms))])
    else:
        write_lines(as_dot(loaded) if format == "dot" else as_mermaid(loaded))
