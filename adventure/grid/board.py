"""The board: what lies in each cell. A cell is a row and a column, both counted from 0."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple, TypeVar

from adventure.dice.source import Dice

Cell = tuple[int, int]
Counts = tuple[int, int]  # These are a number of monsters and a number of venoms.
MONSTERS = 0  # These two are the places in a `Counts`.
VENOMS = 1
Steps = dict[str, tuple[int, int]]  # Each move goes so many rows down, and so many columns right.
T = TypeVar("T")

EMPTY = "E"
TREASURE = "T"
MONSTER = "M"
SWORD = "S"
POTION = "P"
VENOM = "V"
NAMES = {TREASURE: "TREASURE", MONSTER: "MONSTER", SWORD: "SWORD", POTION: "POTION", VENOM: "VENOM"}
HAZARDS = {MONSTER: "monster", VENOM: "venom"}  # These are the things that can kill the player.
REMEDY = {MONSTER: SWORD, VENOM: POTION}  # The player spends this to survive the hazard.
SILENT = "~"  # This is how an empty cell that shows no clue is written.
SILENT_TREASURE = "t"
STEPS: Steps = {"l": (0, -1), "u": (-1, 0), "r": (0, 1), "d": (1, 0)}
DIRECTIONS = {"l": "left", "u": "up", "r": "right", "d": "down"}


class Board(NamedTuple):
    rows: tuple[str, ...]  # Each row has a letter for each cell.
    start: Cell
    silent: frozenset[Cell] = frozenset()  # At the expert level, these cells show no clue.

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def cells(self) -> list[Cell]:
        return list(product(range(self.height), range(self.width)))

    def has(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row < self.height and 0 <= col < self.width

    def at(self, cell: Cell) -> str:
        row, col = cell
        return self.rows[row][col]

    def find(self, thing: str) -> list[Cell]:
        return [cell for cell in self.cells() if self.at(cell) == thing]

    def total(self, thing: str) -> int:
        return "".join(self.rows).count(thing)

    def neighbours(self, cell: Cell, steps: Steps = STEPS) -> dict[Cell, str]:
        """Find the cells that are one step away, and the move that leads to each."""
        height = self.height
        width = self.width
        row, col = cell
        found = {}
        for move, (down, right) in steps.items():
            if 0 <= row + down < height and 0 <= col + right < width:
                found[row + down, col + right] = move
        return found

    def clue(self, cell: Cell, steps: Steps = STEPS) -> Counts:
        """Count the monsters and the venoms that are one step away from a cell."""
        things = [self.at(other) for other in self.neighbours(cell, steps)]
        return things.count(MONSTER), things.count(VENOM)

    def table(self, function: Callable[[Cell], T]) -> list[list[T]]:
        """Call a function on every cell, and arrange its answers in rows."""
        rows = []
        for row in range(self.height):
            rows.append([function((row, col)) for col in range(self.width)])
        return rows

    def lines(self) -> list[str]:
        """Write the board as a board file has it."""
        return [" ".join(row) for row in self.table(self.sign)]

    def sign(self, cell: Cell) -> str:
        if cell == self.start:
            return "@"
        if cell in self.silent:
            return SILENT_TREASURE if self.at(cell) == TREASURE else SILENT
        return self.at(cell).replace(EMPTY, ".")


class Stock(NamedTuple):
    """The size of a board, and how many of each thing go on it."""

    height: int
    width: int
    treasures: int
    monsters: int
    swords: int
    potions: int
    venoms: int

    @property
    def things(self) -> str:
        """A letter for each thing, in the order in which they are dealt, such as "TTMSV"."""
        counts = self.treasures, self.monsters, self.swords, self.potions, self.venoms
        return "".join(thing * count for thing, count in zip(NAMES, counts, strict=True))

    def shuffled_cells(self, dice: Dice) -> list[Cell]:
        return dice.shuffled(product(range(self.height), range(self.width)))

    def lay_out(self, start: Cell, things: dict[Cell, str]) -> Board:
        rows = []
        for row in range(self.height):
            rows.append("".join(things.get((row, col), EMPTY) for col in range(self.width)))
        return Board(tuple(rows), start)

    def deal(self, dice: Dice) -> Board:
        """Shuffle the cells. The first is the start, and the next ones get the things in turn."""
        start, *others = self.shuffled_cells(dice)
        return self.lay_out(start, dict(zip(others, self.things, strict=False)))


def distance(start: Cell, end: Cell) -> int:
    """Count the steps between two cells."""
    start_row, start_col = start
    end_row, end_col = end
    return abs(start_row - end_row) + abs(start_col - end_col)
