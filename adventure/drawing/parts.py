"""Drawing one part of a scene: a heading, a passage, a map, a table, a board or dice.

Each part is told how much room there is. One that can shrink or scroll keeps to that height. It is
drawn as `Row`s, which are lines of coloured text. *News* is a passage that tells what has just
happened, so its length changes at every move.
"""

from collections.abc import Iterable

from rich.box import ROUNDED
from rich.cells import cell_len
from rich.console import Group
from rich.panel import Panel
from rich.table import Table as RichTable

from adventure.core.scene import Board, Hand, Heading, Map, Part, Passage, Size, Span, Table, Words
from adventure.drawing.boards import board_rows
from adventure.drawing.hands import hand_lines
from adventure.drawing.rows import Row, laid_out, text_of, unwrapped
from adventure.drawing.tables import table_rows

TEXT_WIDTH = 80  # Longer lines are hard to read. Boards, maps and tables may be wider.
NEWS_LINES = 2  # News keeps this much room, so that what stands below it does not jump about.
ROOM_BESIDE = 50  # In a narrower window, a passage loses the drawing beside it.
GAP_BESIDE = (0, 0, 0, 2)  # This is the padding above, to the right, below and to the left.


def part_rows(part: Part, room: Size) -> list[Row]:
    width = min(room.width, TEXT_WIDTH)
    match part:
        case Heading():
            return laid_out([unwrapped(banner(part, width))], width)
        case Passage():
            return passage_rows(part, Size(width, room.height))
        case Map():
            return laid_out(map(unwrapped, part.lines), room.width)
        case Hand():
            return laid_out(map(unwrapped, hand_lines(part)), room.width)
        case Table():
            return table_rows(part, room)
        case Board():
            return board_rows(part, room)


def story_rows(story: Iterable[Part], window: Size) -> list[Row]:
    """A story scrolls, so nothing is left out of it."""
    rows = []
    for part in story:
        rows += part_rows(part, window)
    return rows


def banner(heading: Heading, width: int) -> Words:
    """A line across the screen, such as "── Grid ────────── seed 7 ──"."""
    rest = width - cell_len(f"── {heading.title} ")
    end = f" {heading.detail} ──"
    if not heading.detail or cell_len(end) > rest:
        end = ""
    line = "─" * (rest - cell_len(end)) + end
    return [Span("── ", "faint"), Span(heading.title, "accent"), Span(" "), Span(line, "faint")]


def passage_rows(passage: Passage, room: Size) -> list[Row]:
    """A passage has a titled frame, or a small drawing beside it, or is plain text."""
    lines = Group(*map(text_of, passage.lines))  # rich draws these one below the other.
    if passage.title:
        title = text_of([Span(passage.title, "accent")])
        return laid_out([Panel(lines, ROUNDED, title=title, border_style="dim")], room.width)
    if passage.beside and room.width >= ROOM_BESIDE:
        columns = RichTable.grid(expand=True, padding=GAP_BESIDE)
        columns.add_column(ratio=1, overflow="fold")
        columns.add_column(no_wrap=True)
        columns.add_row(lines, Group(*map(text_of, passage.beside)))
        return laid_out([columns], room.width)
    rows = laid_out([lines], room.width)
    return as_news(rows, room.height) if passage.is_news else rows


def as_news(rows: list[Row], height: int) -> list[Row]:
    """Short news is padded with blank lines. Long news keeps its last lines, and at least one."""
    while len(rows) < NEWS_LINES:
        rows.append([])
    kept = max(1, height)
    return rows[-kept:]
