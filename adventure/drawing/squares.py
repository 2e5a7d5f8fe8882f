"""Drawing the squares of a board, and the numbers of its rows and columns.

Every square has the same width. The cursor's square stands in [brackets], and one that a hint
points to stands in <these>. A `Row` is a piece of coloured text, such as one square or one number,
so a line of the board is a list of them.
"""

from rich.segment import Segment
from rich.style import Style

from adventure.core.scene import Board, Cell, Span
from adventure.drawing.rows import Row, row_of, style_of, width_of

LABEL_WIDTH = 2  # A row's number takes this many columns.
LIT = Span("▒▒▒▒", "accent")  # This marks the hidden squares that the clue at the cursor is about.


def squares_and_labels(board: Board, rows: range, cols: range, hidden: str) -> list[list[Row]]:
    """Some of the board, line by line. `hidden` is what a square with no words shows."""
    lines = []
    for row in rows:
        lines.append([square_at(board, (row, col), hidden) for col in cols])
    if not board.is_numbered:
        return lines
    cursor_row, cursor_col = board.cursor or (None, None)  # With no cursor, no number is lit.
    for row, line in zip(rows, lines, strict=True):
        line.insert(0, label(f"{row:>{LABEL_WIDTH}}", is_lit=row == cursor_row))
    top = [label(f"{col:^{board.square_width}}", is_lit=col == cursor_col) for col in cols]
    corner = [Segment(" " * LABEL_WIDTH)]
    return [[corner, *top], *lines]


def label(number: str, is_lit: bool) -> Row:
    return row_of([Span(number, "accent" if is_lit else "faint")])


def square_at(board: Board, cell: Cell, hidden: str) -> Row:
    row, col = cell
    square = board.squares[row][col]
    blank = LIT if is_seen_from_cursor(board, cell) else Span(hidden, "unknown")
    words = row_of(square.words or [blank])
    if cell == board.cursor:
        words = in_brackets(words, "[", "]", board.square_width)
    elif square.is_cited:
        words = in_brackets(words, "<", ">", board.square_width)
    words = centred(words, board.square_width)
    # The cell is kept in the style, so that a click can find it.
    return in_style(words, Style(meta={"cell": cell})) if square.commands else words


def is_seen_from_cursor(board: Board, cell: Cell) -> bool:
    if board.cursor is None:
        return False
    row, col = board.cursor
    return cell in board.squares[row][col].sees


def in_brackets(words: Row, left: str, right: str, width: int) -> Row:
    """Words that leave no room for brackets are underlined instead."""
    inside = width - len(left + right)
    if width_of(words) > inside:
        return in_style(words, Style(underline=True))
    accent = style_of("accent")
    return [Segment(left, accent), *centred(words, inside), Segment(right, accent)]


def centred(words: Row, width: int) -> Row:
    margin = (width - width_of(words)) // 2
    return Segment.adjust_line_length([Segment(" " * margin), *words], width)


def in_style(words: Row, style: Style) -> Row:
    return list(Segment.apply_style(words, post_style=style))
