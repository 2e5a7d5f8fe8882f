"""The land: what lies in each cell, and how a classic board is dealt."""

from functools import cache
from typing import NamedTuple

from adventure.core.scene import Cell as Cell
from adventure.dice.source import Dice

EMPTY, TREASURE, MONSTER, SWORD, POTION, VENOM = "ETMSPV"
NAMES = {TREASURE: "TREASURE", MONSTER: "MONSTER", SWORD: "SWORD", POTION: "POTION", VENOM: "VENOM"}
REMEDY = {MONSTER: SWORD, VENOM: POTION}
STEPS = {"l": (0, -1), "u": (-1, 0), "r": (0, 1), "d": (1, 0)}
DIRECTIONS = {"l": "left", "u": "up", "r": "right", "d": "down"}


class Stock(NamedTuple):
    """The size of a board, and how many there are of each of T, M, S, P and V."""

    height: int
    width: int
    counts: tuple[int, int, int, int, int]

    @property
    def things(self) -> str:
        return "".join(thing * count for thing, count in zip(NAMES, self.counts, strict=True))

    def cells(self) -> list[Cell]:
        return [(row, col) for row in range(self.height) for col in range(self.width)]

    def lay_out(self, start: Cell, things: dict[Cell, str]) -> "Board":
        rows = (
            "".join(things.get((row, col), EMPTY) for col in range(self.width))
            for row in range(self.height)
        )
        return Board(tuple(rows), start)


class Board(NamedTuple):
    rows: tuple[str, ...]
    start: Cell

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def at(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def find(self, thing: str) -> list[Cell]:
        return [
            (r, c) for r, row in enumerate(self.rows) for c, it in enumerate(row) if it == thing
        ]

    def step(self, cell: Cell, move: str, walls: bool) -> Cell | None:
        down, right = STEPS[move]
        row, col = cell[0] + down, cell[1] + right
        wrapped = row % self.height, col % self.width
        return None if walls and wrapped != (row, col) else wrapped

    def clue(self, cell: Cell) -> tuple[int, int]:
        """How many monsters and venoms were dealt beside a cell."""
        rows = self.rows
        beside = [rows[row][col] for row, col in neighbours(cell, len(rows), len(rows[0]))]
        return beside.count(MONSTER), beside.count(VENOM)

    def lines(self) -> list[str]:
        """The board as a board file has it."""
        cells = [list(row.replace(EMPTY, ".")) for row in self.rows]
        cells[self.start[0]][self.start[1]] = "@"
        return [" ".join(row) for row in cells]


@cache
def neighbours(cell: Cell, height: int, width: int) -> dict[Cell, str]:
    """The cells beside this one, within the walls, and the move that leads to each."""
    steps = {(cell[0] + down, cell[1] + right): move for move, (down, right) in STEPS.items()}
    return {(r, c): move for (r, c), move in steps.items() if 0 <= r < height and 0 <= c < width}


def deal(stock: Stock, dice: Dice) -> Board:
    start, *others = dice.shuffled(stock.cells())
    return stock.lay_out(start, dict(zip(others, stock.things, strict=False)))
