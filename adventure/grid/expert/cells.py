"""Sets of cells on the expert board, each kept as one whole number with a bit for every cell.

Bit 0 is the top left cell, and bit 1 is the cell to its right, so 0b101 is {(0, 0), (0, 2)}.
As with Python's sets, `a & b` has the cells in both, `a | b` those in either, and `a ^ b` those in
just one. An empty set is false.

The dealer solves about a thousand boards for each one that it keeps. That takes about a second, and
nearly twice as long with Python's own sets.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from adventure.grid.board import Cell
from adventure.grid.expert import HEIGHT, WIDTH

CELLS: list[Cell] = list(product(range(HEIGHT), range(WIDTH)))
REMEMBERED = 4_096  # The dealer's boards are much alike, so remembering answers halves its time.

Cells = int
NO_CELLS: Cells = 0
BIT = {cell: 1 << number for number, cell in enumerate(CELLS)}  # Each is the set of just that cell.
size = int.bit_count  # size(cells) is the number of cells in a set.


def set_of(cells: Iterable[Cell]) -> Cells:
    return union(BIT[cell] for cell in cells)


def has(cells: Cells, cell: Cell) -> bool:
    return bool(cells & BIT[cell])


def without(cells: Cells, unwanted: Cells) -> Cells:
    return cells & ~unwanted


def is_subset(small: Cells, large: Cells) -> bool:
    return without(small, large) == NO_CELLS


def union(sets: Iterable[Cells]) -> Cells:
    together = NO_CELLS
    for cells in sets:
        together |= cells
    return together


@lru_cache(REMEMBERED)
def each(cells: Cells) -> tuple[Cell, ...]:
    """List the cells of a set in reading order."""
    found = []
    while cells:
        number = cells.bit_length() - 1  # This is the highest bit, so it is the last cell.
        found.append(CELLS[number])
        cells -= 1 << number
    return tuple(reversed(found))


EVERY_CELL = set_of(CELLS)
HAS_LEFT = set_of((row, col) for row, col in CELLS if col > 0)
HAS_RIGHT = set_of((row, col) for row, col in CELLS if col < WIDTH - 1)


def spread(cells: Cells) -> Cells:
    """Add every cell that touches one of these. A shift by 1 is a column, and by WIDTH a row."""
    left = (cells & HAS_LEFT) >> 1
    right = (cells & HAS_RIGHT) << 1
    wide = left | cells | right
    above = wide >> WIDTH
    below = wide << WIDTH
    return (above | wide | below) & EVERY_CELL


NEIGHBOURS = {cell: without(spread(BIT[cell]), BIT[cell]) for cell in CELLS}
