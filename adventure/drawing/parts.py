"""Drawing each kind of part. Those that can shrink or scroll keep to the height they are given."""

from collections.abc import Iterable

from rich import box
from rich.cells import cell_len
from rich.console import Group
from rich.panel import Panel
from rich.table import Table as RichTable
from rich.text import Text

from adventure.core.scene import Board, Heading, Map, Part, Passage, Size, Span, Table
from adventure.drawing.boards import board_rows
from adventure.drawing.ink import Row, cut_short, rows_of, text_of
from adventure.drawing.tables import table_rows

TEXT_WIDTH = 80  # Longer lines are hard to read. Boards, maps and tables may be wider.
NEWS_LINES = 2  # News keeps this much room, so that what stands below it does not jump about.
ROOM_BESIDE = 50  # In a narrower window, a passage loses the drawing beside it.


def drawn(part: Part, room: Size) -> list[Row]:
    width = min(room.width, TEXT_WIDTH)
    match part:
        case Heading():
            return rows_of([banner(part, width)], width)
        case Passage():
            return passage_rows(part, Size(width, room.height))
        case Map():
            return rows_of([cut_short(text_of(line)) for line in part.lines], room.width)
        case Table():
            return table_rows(part, room)
        case Board():
            return board_rows(part, room)


def story_rows(story: Iterable[Part], size: Size) -> list[Row]:
    rows = []
    for part in story:
        rows += drawn(part, size)
    return rows


def banner(heading: Heading, width: int) -> Text:
    """A rule across the screen, with words at each end."""
    start = [Span("── ", "faint"), Span(heading.title, "accent"), Span(" ")]
    end = f" {heading.detail} ──"
    gap = width - text_of(start).cell_len
    if not heading.detail or cell_len(end) > gap:
        end = ""
    return cut_short(text_of([*start, Span("─" * (gap - cell_len(end)) + end, "faint")]))


def passage_rows(passage: Passage, room: Size) -> list[Row]:
    lines = Group(*map(text_of, passage.lines))
    if passage.title:
        title = text_of([Span(passage.title, "accent")])
        return rows_of([Panel(lines, box.ROUNDED, title=title, border_style="dim")], room.width)
    if passage.beside and room.width >= ROOM_BESIDE:
        columns = RichTable.grid(expand=True, padding=(0, 0, 0, 2))
        columns.add_column(ratio=1, overflow="fold")
        columns.add_column(no_wrap=True)
        columns.add_row(lines, Group(*map(text_of, passage.beside)))
        return rows_of([columns], room.width)
    rows = rows_of([lines], room.width)
    if not passage.is_news:
        return rows
    while len(rows) < NEWS_LINES:
        rows.append([])
    return rows[-max(1, room.height) :]
