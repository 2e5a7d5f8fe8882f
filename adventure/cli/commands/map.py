"""`adventure map`: drawing all the rooms of a world."""

import shutil

import click

from adventure.cli.options import FILE
from adventure.core.lines import texts
from adventure.house.load.worldfile import load_world
from adventure.house.map.diagrams import as_dot, as_mermaid, mermaid_notices
from adventure.house.map.floorplan import NARROWEST, draw
from adventure.terminal.streams import tell, write_file_text, write_lines

FORMATS = ("text", "dot", "mermaid")


@click.command("map", epilog="Example: adventure map house --format dot | dot -Tsvg > house.svg")
@click.argument("world", type=FILE)
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="text",
    help="[default: text]",
)
@click.option(
    "--width",
    type=click.IntRange(NARROWEST, 100_000),
    metavar="COLUMNS",
    help="For text. [default: $COLUMNS, or the window's]",
)
def command(world: str, format: str, width: int | None) -> None:
    """Draw a whole world: house, halt, hotel, manor or a file."""
    loaded = load_world(world)
    if format == "text":
        plan = draw(loaded, loaded.rooms, page=width or shutil.get_terminal_size().columns)
        write_lines([loaded.title, "", *texts(plan)])
        return
    diagram = as_dot(loaded) if format == "dot" else as_mermaid(loaded)
    write_file_text("".join(line + "\n" for line in diagram))
    if format == "mermaid":
        for notice in mermaid_notices(loaded):
            tell(notice)
