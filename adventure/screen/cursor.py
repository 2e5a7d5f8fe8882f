"""Choosing a cell with the keys: by the arrows, or by typing its row and its column."""

from typing import NamedTuple

from adventure.core.scene import Board, Cell

ARROWS = {"left": (0, -1), "up": (-1, 0), "right": (0, 1), "down": (1, 0)}
RUB_OUT = ("escape", "backspace")


class Cursor(NamedTuple):
    cell: Cell
    row: str = ""  # These are the digits typed so far.
    col: str | None = None  # It is None until the row is finished.

    @property
    def is_half_typed(self) -> bool:
        return bool(self.row and not self.col)

    @property
    def words(self) -> str:
        if self.is_half_typed:
            return f"Row {self.row}, column _"
        return f"Row {self.cell[0]}, column {self.cell[1]}"


def steered(cursor: Cursor, key: str, board: Board) -> Cursor:
    """A half-typed cell waits to be finished, rubbed out or left by an arrow."""
    height, width = len(board.squares), len(board.squares[0])
    if key in ARROWS:
        (row, col), (down, across) = cursor.cell, ARROWS[key]
        is_on_board = 0 <= row + down < height and 0 <= col + across < width
        return Cursor((row + down, col + across) if is_on_board else cursor.cell)
    if key in (" ", ",") and cursor.row:
        return cursor._replace(col=cursor.col or "")
    if key in set("0123456789"):
        return with_digit(cursor, key, height, width)
    return cursor if cursor.is_half_typed and key not in RUB_OUT else Cursor(cursor.cell)


def with_digit(cursor: Cursor, digit: str, height: int, width: int) -> Cursor:
    """A digit goes to the first place where it fits, so on a small board "34" needs no space."""
    (_, old_col), row, col = cursor
    if col is None and fits(row + digit, height):
        return Cursor((int(row + digit), old_col), row + digit)
    if row and fits(longer := (col or "") + digit, width):
        return Cursor((int(row), int(longer)), row, longer)
    if col and fits(digit, height):  # It starts another cell.
        return Cursor((int(digit), old_col), digit)
    return cursor


def fits(digits: str, size: int) -> bool:
    return int(digits) < size and (digits == "0" or not digits.startswith("0"))
