"""How cells and marks are written in commands and in messages."""

import re

from adventure.grid.board import HAZARDS, MONSTER, VENOM, Cell

MARK_NAMES = HAZARDS | {"": "none"}  # A mark is the hazard that the player suspects, or "".
MARKS = {"monster": MONSTER, "m": MONSTER, "venom": VENOM, "v": VENOM, "none": "", "n": ""}

NUMBER = "[0-9]{1,9}"
# This matches "3 4", "(3,4)" as a hint writes it, and "3 4 monster".
CELL_AND_WORD = rf"\(?(?P<row>{NUMBER})[ ,]+(?P<col>{NUMBER})\)?(?: (?P<word>\w+))?"


def cell_name(cell: Cell) -> str:
    row, col = cell
    return f"Row {row}, column {col}"


def coordinates(cell: Cell) -> str:
    row, col = cell
    return f"({row},{col})"


def command_at(verb: str, cell: Cell) -> str:
    row, col = cell
    return f"{verb} {row} {col}"


def mark_command(cell: Cell, hazard: str) -> str:
    """Write the command that marks a hazard, or that takes the mark off if the hazard is ""."""
    return f"{command_at('mark', cell)} {MARK_NAMES[hazard]}"


def cells_in(command: str) -> list[Cell]:
    """Read the cells after a verb, as in "compare 3 4 (3,5)". Any other words there give none."""
    _, *numbers = re.sub("[(),]", " ", command).split()
    if len(numbers) % 2 or not all(re.fullmatch(NUMBER, number) for number in numbers):
        return []
    pairs = zip(numbers[0::2], numbers[1::2], strict=True)
    return [(int(row), int(col)) for row, col in pairs]
