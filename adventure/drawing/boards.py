"""Drawing a board: ruled if there is room, and otherwise as much of it as fits."""

from functools import cache

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.segment import Segment
from rich.style import Style
from rich.table import Table as RichTable
from rich.text import Text

from adventure.core.scene import Board, Cell, Size, Span
from adventure.drawing.ink import Row, around, rows_of, text_of

LABEL_WIDTH = 2  # A row's number takes this much.
ROOMY = 5  # A square looks best if it is at least this wide.
FEWEST_SHOWN = 3  # A board that shows fewer rows or columns than this cannot be played.
ENOUGH_ROWS = 8  # A box takes two lines, which are spared if this many rows still show.
BOX = 2
LEGEND_GAP = 3
LIT = "▒▒▒▒"  # This is a hidden square that the chosen one sees.


def board_rows(board: Board, room: Size) -> list[Row]:
    roomy = board._replace(square_width=max(board.square_width, ROOMY))
    if fits_ruled(roomy, room):
        rows = rows_of([ruled(roomy)], room.width)
    elif fits_ruled(board, room):
        rows = rows_of([ruled(board)], room.width)
    else:
        rows = rows_of([unruled(board, room)], room.width)
    return with_legend(rows, board, room.width)


def fits_ruled(board: Board, room: Size) -> bool:
    """Each row and each column has a line before it, and one more line closes the board."""
    across = board.width * (board.square_width + 1) + 1
    down = board.height * 2 + 1
    if board.is_numbered:
        across += LABEL_WIDTH + 1
        down += 2
    return across <= room.width and down <= room.height


def ruled(board: Board) -> RichTable:
    hidden = "░" * (board.square_width - 2)
    lines = cell_texts(board, range(board.height), range(board.width), hidden)
    table = RichTable(
        box=box.ROUNDED, show_header=False, show_lines=True, padding=0, border_style="dim"
    )
    for text in lines[0]:
        table.add_column(width=text.cell_len, no_wrap=True)
    for line in lines:
        table.add_row(*line)
    return table


def unruled(board: Board, room: Size) -> Panel | Group:
    """The part round the cursor, with no lines between its squares."""
    across, down = room.width - BOX, room.height
    if board.is_numbered:
        across -= LABEL_WIDTH
        down -= 1
    is_boxed = down - BOX >= min(board.height, ENOUGH_ROWS)
    down -= BOX if is_boxed else 1  # With no box, the arrows need a line of their own.

    row, col = board.cursor or board.focus
    rows = around(row, board.height, max(FEWEST_SHOWN, down))
    cols = around(col, board.width, max(FEWEST_SHOWN, across // board.square_width))
    lines = Group(*(Text().join(line) for line in cell_texts(board, rows, cols, hidden="▇▇")))
    more = arrows_to_the_rest(board, rows, cols)
    if is_boxed:
        return Panel(lines, box.ROUNDED, subtitle=more, expand=False, padding=0, border_style="dim")
    return Group(lines, more) if more else lines


def arrows_to_the_rest(board: Board, rows: range, cols: range) -> Text | None:
    goes_on = {
        "←": cols.start > 0,
        "↑": rows.start > 0,
        "→": cols.stop < board.width,
        "↓": rows.stop < board.height,
    }
    arrows = "".join(arrow for arrow in goes_on if goes_on[arrow])
    return text_of([Span(f"More: {arrows}", "accent")]) if arrows else None


def cell_texts(board: Board, rows: range, cols: range, hidden: str) -> list[list[Text]]:
    """Some of the board, line by line. `hidden` is what a square with no words shows."""
    lines = []
    for row in rows:
        lines.append([square_text(board, (row, col), hidden) for col in cols])
    if board.is_numbered:
        cursor_row, cursor_col = board.cursor or (None, None)
        for row, line in zip(rows, lines, strict=True):
            line.insert(0, label(f"{row:>{LABEL_WIDTH}}", is_lit=row == cursor_row))
        top = [label(f"{col:^{board.square_width}}", is_lit=col == cursor_col) for col in cols]
        lines.insert(0, [Text(" " * LABEL_WIDTH), *top])
    return lines


def label(number: str, is_lit: bool) -> Text:
    return text_of([Span(number, "accent" if is_lit else "faint")])


def square_text(board: Board, cell: Cell, hidden: str) -> Text:
    row, col = cell
    square = board.squares[row][col]
    blank = Span(LIT, "accent") if is_seen_from_cursor(board, cell) else Span(hidden, "unknown")
    text = text_of(square.words or [blank])
    if cell == board.cursor:
        text = in_brackets(text, "[", "]", board.square_width)
    elif square.is_cited:
        text = in_brackets(text, "<", ">", board.square_width)
    text.align("center", board.square_width)
    if square.commands:
        text.stylize(clickable(cell))
    return text


def is_seen_from_cursor(board: Board, cell: Cell) -> bool:
    if board.cursor is None:
        return False
    row, col = board.cursor
    return cell in board.squares[row][col].sees


def in_brackets(text: Text, left: str, right: str, width: int) -> Text:
    """Words that leave no room for brackets are underlined instead."""
    if text.cell_len > width - 2:
        text.stylize("underline")
        return text
    text.align("center", width - 2)
    return Text.assemble((left, "bold cyan"), text, (right, "bold cyan"))


@cache
def clickable(cell: Cell) -> Style:
    return Style(meta={"cell": cell})


def with_legend(rows: list[Row], board: Board, width: int) -> list[Row]:
    """The legend stands on the right, if it fits."""
    legend = [text_of(line) for line in board.legend]
    if not legend or len(legend) > len(rows):
        return rows
    start = max(Segment.get_line_length(list(row)) for row in rows) + LEGEND_GAP
    if start + max(line.cell_len for line in legend) > width:
        return rows
    for number, line in enumerate(rows_of(legend, width)):
        rows[number] = [*Segment.adjust_line_length(list(rows[number]), start), *line]
    return rows
