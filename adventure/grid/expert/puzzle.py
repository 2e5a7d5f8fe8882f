"""An expert board as a puzzle. It is like Minesweeper with two kinds of mine: monsters and venoms.

A cell is *known* once it is open, or has been proved to hold a hazard. An open cell has a *clue*,
which counts the hazards in the unknown cells round it, unless that cell is *silent*.

A cell is *obvious* if one clue alone proves what it holds. To *sweep* is to take every obvious
cell, again and again. That ends in a win or in a *stall*, where no cell is obvious.

`Cells` is a set of cells, kept as the bits of an integer. `&` and `|` work as on Python's sets, and
`a & ~b` is a without b. That is written out here, because the dealer spends much of its time here.
"""

from typing import NamedTuple

from adventure.grid.board import MONSTERS, VENOMS, Cell, Counts
from adventure.grid.expert.cells import EVERY_CELL, NEIGHBOURS, NO_CELLS, Cells, each, size, spread


class Clue(NamedTuple):
    at: Cell
    cells: Cells  # These are the unknown cells round it.
    counts: Counts  # They hold this many monsters and venoms.


def most_shared(one: Counts, other: Counts) -> Counts:
    """The cells that two clues share can hold no more of a hazard than either clue counts."""
    return min(one[MONSTERS], other[MONSTERS]), min(one[VENOMS], other[VENOMS])


class Puzzle(NamedTuple):
    start: Cell
    monsters: Cells
    venoms: Cells
    silent: Cells = NO_CELLS

    @property
    def safe(self) -> Cells:
        return EVERY_CELL & ~(self.monsters | self.venoms)

    def hazards_in(self, cells: Cells) -> Counts:
        return size(cells & self.monsters), size(cells & self.venoms)

    def hazards_that_differ(self, other: "Puzzle") -> Cells:
        """Find the cells that have a hazard in one puzzle, and something else in the other."""
        return (self.monsters ^ other.monsters) | (self.venoms ^ other.venoms)

    def clue_cells(self, known: Cells) -> Cells:
        """Find the open cells that have a clue, and still touch an unknown cell."""
        return known & self.safe & ~self.silent & spread(EVERY_CELL & ~known)

    def clues(self, known: Cells) -> tuple[Clue, ...]:
        clues = []
        for at in each(self.clue_cells(known)):
            cells = NEIGHBOURS[at] & ~known
            clues.append(Clue(at, cells, self.hazards_in(cells)))
        return tuple(clues)

    def swept(self, known: Cells, already_swept: Cells = NO_CELLS) -> Cells:
        """Find all that is known after a sweep. Giving an earlier sweep's result saves time."""
        safe = self.safe
        new = known & ~already_swept
        while new:
            # A clue can have more to say only if it is new, or touches a cell that is.
            worth_reading = self.clue_cells(known) & spread(new)
            new = NO_CELLS
            for at in each(worth_reading):
                # A clue proves its cells just when they are all safe, or all hold the same hazard.
                cells = NEIGHBOURS[at] & ~known
                if cells in (cells & safe, cells & self.monsters, cells & self.venoms):
                    new |= cells
            known |= new
        return known
