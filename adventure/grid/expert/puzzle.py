"""An expert board as a puzzle, and all that one clue at a time can prove about it.

A cell is *known* once it is open, or has been proved to hold a monster or a venom. A *clue* counts
only the hazards that are not known yet, as it does on the screen. A *silent* cell has no clue.
A cell is *obvious* if one clue proves it, and a *stall* is a point where no cell is obvious.
"""

from typing import NamedTuple

from adventure.grid.board import Cell
from adventure.grid.expert.cells import EVERY_CELL, ROUND, Cells, each, spread


class Clue(NamedTuple):
    at: Cell
    cells: Cells  # These are the cells round it that are not known.
    monsters: int
    venoms: int


class Puzzle(NamedTuple):
    start: Cell
    monsters: Cells
    venoms: Cells
    silent: Cells = 0

    @property
    def safe(self) -> Cells:
        return EVERY_CELL & ~(self.monsters | self.venoms)

    def clue(self, at: Cell, cells: Cells) -> Clue:
        monsters, venoms = cells & self.monsters, cells & self.venoms
        return Clue(at, cells, monsters.bit_count(), venoms.bit_count())

    def speaking(self, known: Cells) -> Cells:
        """Find the open cells that have a clue, and still see a cell that is not known."""
        return known & self.safe & ~self.silent & spread(EVERY_CELL & ~known)

    def clues(self, known: Cells) -> tuple[Clue, ...]:
        return tuple(self.clue(at, ROUND[at] & ~known) for at in each(self.speaking(known)))

    def swept(self, known: Cells) -> Cells:
        """Take all that is obvious, again and again, as far as the next stall or the end."""
        safe = self.safe
        news = known
        while news:
            # A clue can have more to say only if it is new, or is beside a newly known cell.
            worth_reading = self.speaking(known) & spread(news)
            news = 0
            for at in each(worth_reading):
                # A clue proves its cells just when they are all safe, or all hold one hazard.
                cells = ROUND[at] & ~known
                if cells in (cells & safe, cells & self.monsters, cells & self.venoms):
                    news |= cells
            known |= news
        return known
