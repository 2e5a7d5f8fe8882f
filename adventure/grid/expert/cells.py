"""Sets of cells on the expert board.

The dealer solves hundreds of boards for each one that it keeps, so a set of cells is one whole
number, with a bit for each cell. Then `a & b` is the cells in both sets, `a | b` those in either,
`a & ~b` those only in the first, and `a.bit_count()` says how many there are.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from adventure.grid.board import Cell

HEIGHT, WIDTH = 10, 12
CELLS: list[Cell] = list(product(range(HEIGHT), range(WIDTH)))
REMEMBERED = 4_096  # A dealer's boards are much alike, so it asks the same questions often.

Cells = int  # Bit 0 is the top left cell, and bit 1 is the cell to its right.
BIT = {cell: 1 << number for number, cell in enumerate(CELLS)}


def set_of(cells: Iterable[Cell]) -> Cells:
    return sum(BIT[cell] for cell in set(cells))


@lru_cache(REMEMBERED)
def each(cells: Cells) -> tuple[Cell, ...]:
    """List the cells of a set in reading order."""
    found = []
    while cells:
        last = cells.bit_length() - 1
        found.append(CELLS[last])
        cells ^= 1 << last
    return tuple(reversed(found))


EVERY_CELL = set_of(CELLS)
HAS_LEFT = set_of((row, col) for row, col in CELLS if col > 0)
HAS_RIGHT = set_of((row, col) for row, col in CELLS if col < WIDTH - 1)


def spread(cells: Cells) -> Cells:
    """Add every cell that touches one of these. A shift by 1 is a column, and by WIDTH a row."""
    wide = cells | (cells & HAS_LEFT) >> 1 | (cells & HAS_RIGHT) << 1
    return (wide | wide >> WIDTH | wide << WIDTH) & EVERY_CELL


ROUND = {cell: spread(bit) & ~bit for cell, bit in BIT.items()}  # A clue sees these cells.
