"""The board: what lies in each cell. A cell is a row and a column, both counted from 0."""

from typing import NamedTuple

from adventure.core.scene import Cell as Cell
from adventure.dice.source import Dice

EMPTY, TREASURE, MONSTER, SWORD, POTION, VENOM = "ETMSPV"
NAMES = {TREASURE: "TREASURE", MONSTER: "MONSTER", SWORD: "SWORD", POTION: "POTION", VENOM: "VENOM"}
HAZARDS = {MONSTER: "monster", VENOM: "venom"}
REMEDY = {MONSTER: SWORD, VENOM: POTION}  # The player spends this to survive the hazard.
STEPS = {"l": (0, -1), "u": (-1, 0), "r": (0, 1), "d": (1, 0)}  # Each is rows down, columns right.
DIRECTIONS = {"l": "left", "u": "up", "r": "right", "d": "down"}

Counts = tuple[int, int]  # A clue counts the monsters and the venoms beside a cell.


class Stock(NamedTuple):
    """The size of a board, and how many there are of each of T, M, S, P and V."""

    height: int
    width: int
    counts: tuple[int, int, int, int, int]

    @property
    def things(self) -> str:
        """A letter for each thing to be dealt: the counts (2, 1, 0, 0, 1) give "TTMV"."""
        return "".join(thing * count for thing, count in zip(NAMES, self.counts, strict=True))

    def cells(self) -> list[Cell]:
        return [(row, col) for row in range(self.height) for col in range(self.width)]

    def lay_out(self, start: Cell, things: dict[Cell, str]) -> "Board":
        rows = []
        for row in range(self.height):
            rows.append("".join(things.get((row, col), EMPTY) for col in range(self.width)))
        return Board(tuple(rows), start)


class Board(NamedTuple):
    rows: tuple[str, ...]  # Each row has a letter for each cell.
    start: Cell

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def at(self, cell: Cell) -> str:
        row, col = cell
        return self.rows[row][col]

    def find(self, thing: str) -> list[Cell]:
        """List the cells that hold this thing."""
        cells = []
        for row, letters in enumerate(self.rows):
            cells += [(row, col) for col, letter in enumerate(letters) if letter == thing]
        return cells

    def step(self, cell: Cell, move: str, walls: bool) -> Cell | None:
        """Find where a move leads. At an edge it wraps round, or gives None if there are walls."""
        down, right = STEPS[move]
        row, col = cell[0] + down, cell[1] + right
        if walls and not (0 <= row < self.height and 0 <= col < self.width):
            return None
        return row % self.height, col % self.width

    def clue(self, cell: Cell) -> Counts:
        """Count the monsters and the venoms that were dealt beside a cell."""
        beside = [self.at(other) for other in neighbours(cell, self.height, self.width)]
        return beside.count(MONSTER), beside.count(VENOM)

    def lines(self) -> list[str]:
        """Write the board as a board file has it."""
        signs = [list(row.replace(EMPTY, ".")) for row in self.rows]
        start_row, start_col = self.start
        signs[start_row][start_col] = "@"
        return [" ".join(row) for row in signs]


def neighbours(cell: Cell, height: int, width: int) -> dict[Cell, str]:
    """Find the cells beside this one, within the walls, and the move that leads to each."""
    found = {}
    for move, (down, right) in STEPS.items():
        row, col = cell[0] + down, cell[1] + right
        if 0 <= row < height and 0 <= col < width:
            found[row, col] = move
    return found


def distance(start: Cell, end: Cell) -> int:
    """Count the steps between two cells."""
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def deal(stock: Stock, dice: Dice) -> Board:
    """Shuffle the cells. The first is the start, and the next ones get the things in turn."""
    start, *others = dice.shuffled(stock.cells())
    return stock.lay_out(start, dict(zip(others, stock.things, strict=False)))
