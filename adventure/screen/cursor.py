"""Choosing a cell with the keys: by the arrows, or by typing its row and its column."""

from typing import NamedTuple

from adventure.grid.board import DIRECTIONS, Board, Cell

ARROWS = {name: move for move, name in DIRECTIONS.items()}
RUB_OUT = ("\x1b", "\x7f", "\b")  # Escape and Backspace


class Cursor(NamedTuple):
    cell: Cell
    row: str = ""  # the digits typed so far
    col: str | None = None  # None until the row is finished

    @property
    def is_half_typed(self) -> bool:
        return bool(self.row and not self.col)


def steered(cursor: Cursor, key: str, board: Board) -> Cursor:
    """A half-typed cell waits to be finished, rubbed out or left by an arrow."""
    if key in ARROWS:
        return Cursor(board.step(cursor.cell, ARROWS[key], walls=True) or cursor.cell)
    if key in (" ", ",") and cursor.row:
        return cursor._replace(col=cursor.col or "")
    if key in set("0123456789"):
        return with_digit(cursor, key, board)
    return cursor if cursor.is_half_typed and key not in RUB_OUT else Cursor(cursor.cell)


def with_digit(cursor: Cursor, digit: str, board: Board) -> Cursor:
    """A digit goes to the first place where it fits, so on a small board "34" needs no space."""
    (_, old_col), row, col = cursor
    if col is None and fits(row + digit, board.height):
        return Cursor((int(row + digit), old_col), row + digit)
    if row and fits(longer := (col or "") + digit, board.width):
        return Cursor((int(row), int(longer)), row, longer)
    if col and fits(digit, board.height):  # it starts another cell
        return Cursor((int(digit), old_col), digit)
    return cursor


def fits(digits: str, size: int) -> bool:
    return int(digits) < size and (digits == "0" or not digits.startswith("0"))
