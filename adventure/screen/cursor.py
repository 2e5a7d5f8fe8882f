"""Choosing a cell with the keys: by the arrows, or by typing its row and its column.

"3 4" and "3,4" both choose row 3, column 4. So does "34", on a board that has no row 34.
"""

from typing import NamedTuple

from adventure.core.scene import Board, Cell

ARROWS = {"left": (0, -1), "up": (-1, 0), "right": (0, 1), "down": (1, 0)}
DIGITS = tuple("0123456789")


class Cursor(NamedTuple):
    """Typing "3 4" makes the digits ("3", None), then ("3", ""), and then ("3", "4")."""

    cell: Cell
    row_digits: str = ""
    col_digits: str | None = None  # This is None while the row may still get more digits.

    @property
    def is_half_typed(self) -> bool:
        return bool(self.row_digits) and not self.col_digits

    @property
    def words(self) -> str:
        row, col = self.cell
        return f"Row {row}, column {'_' if self.is_half_typed else col}"


def placed(cursor: Cursor | None, board: Board) -> Cursor:
    """The cursor on a board that has just changed. Any half-typed digits are forgotten."""
    if cursor is None or board.calls_cursor:  # A board can ask for the cursor, as after a hint.
        return Cursor(board.focus)
    return Cursor(cursor.cell)


def steered(cursor: Cursor, key: str, board: Board) -> Cursor:
    """The cursor after a key."""
    if key in ARROWS:
        return Cursor(beside(cursor.cell, key, board))
    if key in DIGITS:
        return with_digit(cursor, key, board)
    if key in (" ", ",") and cursor.row_digits:  # A space or a comma finishes the row.
        return cursor._replace(col_digits=cursor.col_digits or "")
    if cursor.is_half_typed and key not in ("escape", "backspace"):
        return cursor  # A half-typed cell must be finished or rubbed out.
    return Cursor(cursor.cell)


def beside(cell: Cell, arrow: str, board: Board) -> Cell:
    """The next cell that way, or the same one at the edge."""
    row, col = cell
    down, across = ARROWS[arrow]
    if 0 <= row + down < board.height and 0 <= col + across < board.width:
        return row + down, col + across
    return cell


def with_digit(cursor: Cursor, digit: str, board: Board) -> Cursor:
    """Add the digit to the row if it fits, or else to the column, or else start a new row."""
    row, col = cursor.cell
    longer_row = cursor.row_digits + digit
    longer_col = (cursor.col_digits or "") + digit
    if cursor.col_digits is None and fits(longer_row, board.height):
        return Cursor((int(longer_row), col), row_digits=longer_row)
    if cursor.row_digits and fits(longer_col, board.width):
        return Cursor((row, int(longer_col)), cursor.row_digits, longer_col)
    if cursor.col_digits and fits(digit, board.height):
        return Cursor((int(digit), col), row_digits=digit)
    return cursor


def fits(digits: str, size: int) -> bool:
    has_leading_zero = len(digits) > 1 and digits.startswith("0")
    return int(digits) < size and not has_leading_zero
