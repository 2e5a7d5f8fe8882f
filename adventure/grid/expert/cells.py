"""Sets of cells on the expert board, each kept as one whole number with a bit for every cell.

    a & b       the cells in both sets          a & ~b          those only in the first
    a | b       those in either                 a.bit_count()   how many there are

The dealer solves about a thousand boards for each one that it keeps. That takes about a second, and
nearly twice as long with Python's own sets.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from adventure.grid.board import Cell

HEIGHT, WIDTH = 10, 12
CELLS: list[Cell] = list(product(range(HEIGHT), range(WIDTH)))
REMEMBERED = 4_096  # The dealer's boards are much alike, so remembering answers halves its time.

Cells = int  # Bit 0 is the top left cell, and bit 1 is the cell to its right.
BIT = {cell: 1 << number for number, cell in enumerate(CELLS)}


def set_of(cells: Iterable[Cell]) -> Cells:
    return sum(BIT[cell] for cell in set(cells))


def union(sets: Iterable[Cells]) -> Cells:
    together = 0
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
    left, right = (cells & HAS_LEFT) >> 1, (cells & HAS_RIGHT) << 1
    wide = left | cells | right
    above, below = wide >> WIDTH, wide << WIDTH
    return (above | wide | below) & EVERY_CELL


ROUND = {cell: spread(bit) & ~bit for cell, bit in BIT.items()}  # A clue sees these cells.
