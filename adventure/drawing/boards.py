"""Drawing a board: ruled if there is room, and otherwise as much of it as fits."""

from functools import cache

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.segment import Segment
from rich.style import Style
from rich.table import Table as Columns
from rich.text import Text

from adventure.core.scene import Board, Cell, Size, Span
from adventure.drawing.ink import Row, rows_of, text_of

LABEL_WIDTH = 2  # A row's number takes this much.
ROOMY = 5  # A square looks best if it is at least this wide.
FEWEST = 3  # A board that shows fewer rows or columns than this cannot be played.


def board_rows(board: Board, room: Size) -> list[Row]:
    roomy = board._replace(square_width=max(board.square_width, ROOMY))
    fitting = [choice for choice in (roomy, board) if fits_ruled(choice, room)]
    rows = rows_of([ruled(fitting[0]) if fitting else unruled(board, room)], room.width)
    return with_legend(rows, board, room.width)


def fits_ruled(board: Board, room: Size) -> bool:
    height, width = len(board.squares), len(board.squares[0])
    across = 1 + board.is_numbered * (LABEL_WIDTH + 1) + width * (board.square_width + 1)
    down = 1 + 2 * (board.is_numbered + height)
    return across <= room.width and down <= room.height


def ruled(board: Board) -> Columns:
    rows, cols = range(len(board.squares)), range(len(board.squares[0]))
    lines = cell_texts(board, rows, cols, hidden="░" * (board.square_width - 2))
    table = Columns(
        box=box.ROUNDED, show_header=False, show_lines=True, padding=0, border_style="dim"
    )
    for text in lines[0]:
        table.add_column(width=text.cell_len, no_wrap=True)
    for line in lines:
        table.add_row(*line)
    return table


def unruled(board: Board, room: Size) -> Panel | Group:
    """The part round the cursor, in a box if that costs no rows."""
    height, width = len(board.squares), len(board.squares[0])
    row, col = board.cursor or board.focus
    across = (room.width - 2 - board.is_numbered * LABEL_WIDTH) // board.square_width
    down = room.height - board.is_numbered
    is_boxed = down - 2 >= min(height, 8)
    rows, cols = window(row, height, down - (2 if is_boxed else 1)), window(col, width, across)

    lines = [Text().join(line) for line in cell_texts(board, rows, cols, hidden="▇▇")]
    goes_on = cols.start > 0, rows.start > 0, cols.stop < width, rows.stop < height
    arrows = "".join(arrow for arrow, is_cut in zip("←↑→↓", goes_on, strict=True) if is_cut)
    more = text_of([Span(f"More: {arrows}", "accent")]) if arrows else None
    if not is_boxed:
        return Group(*lines, more) if more else Group(*lines)
    return Panel(
        Group(*lines), box.ROUNDED, subtitle=more, expand=False, padding=0, border_style="dim"
    )


def window(centre: int, length: int, room: int) -> range:
    room = max(FEWEST, room)
    start = max(0, min(centre - room // 2, length - room))
    return range(start, min(length, start + room))


def cell_texts(board: Board, rows: range, cols: range, hidden: str) -> list[list[Text]]:
    """Some of the board, line by line, with its numbers."""
    lines = [[square_text(board, (row, col), hidden) for col in cols] for row in rows]
    if not board.is_numbered:
        return lines
    lit_row, lit_col = board.cursor or (None, None)
    top = [number(f"{col:^{board.square_width}}", col == lit_col) for col in cols]
    labels = [number(f"{row:>{LABEL_WIDTH}}", row == lit_row) for row in ("", *rows)]
    return [[label, *line] for label, line in zip(labels, [top, *lines], strict=True)]


def number(text: str, is_lit: bool) -> Text:
    return text_of([Span(text, "accent" if is_lit else "faint")])


def square_text(board: Board, cell: Cell, hidden: str) -> Text:
    square, width = board.squares[cell[0]][cell[1]], board.square_width
    text = text_of(square.words or [Span(hidden, "unknown")])
    pointer = "[]" if cell == board.cursor else "<>" if square.is_cited else ""
    if pointer and text.cell_len <= width - 2:
        text.align("center", width - 2)
        text = Text.assemble((pointer[0], "bold cyan"), text, (pointer[1], "bold cyan"))
    elif pointer:
        text.stylize("underline")  # The words leave no room for brackets.
    text.align("center", width)
    if square.commands:
        text.stylize(clickable(cell))
    return text


@cache
def clickable(cell: Cell) -> Style:
    return Style(meta={"cell": cell})


def with_legend(rows: list[Row], board: Board, width: int) -> list[Row]:
    """The legend stands on the right, if it fits."""
    used = max((Segment.get_line_length(list(row)) for row in rows), default=0) + 3
    legend = [text_of(line) for line in board.legend]
    if not legend or len(legend) > len(rows) or used + max(x.cell_len for x in legend) > width:
        return rows
    beside = rows_of(legend, width) + [[]] * (len(rows) - len(legend))
    padded = (Segment.adjust_line_length(list(row), used) for row in rows)
    return [[*row, *extra] for row, extra in zip(padded, beside, strict=True)]
