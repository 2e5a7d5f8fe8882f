"""The fair grid in plain output, for pipes and screen readers.

Each cell is four characters wide, with room for a clue or a mark:

    E1/0    a visited cell, which is empty and has one monster and no venom beside it
    .M!     a hidden cell, which the player has marked as a monster
"""

from adventure.grid.board import Cell
from adventure.grid.fair.rules import FairGrid
from adventure.grid.hunt import Hunt
from adventure.grid.plain import GridPlain, basic_counters


class FairPlain(GridPlain):
    rules: FairGrid
    legend: tuple[str, ...] = (
        "E1/2 has 1 monster and 2 venoms beside it. Rows and columns count from 0.",
    )

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        letter = super().contents(hunt, cell)
        if hunt.has_seen(cell):
            monsters, venoms = self.rules.clues[cell]
            return f"{letter}{monsters}/{venoms}"
        mark = hunt.mark_at(cell)
        return f"{letter}{mark}! " if mark and not hunt.outcome else f"{letter}   "

    def counters(self, hunt: Hunt) -> dict[str, int]:
        counters = basic_counters(hunt) if self.rules.has_tools else {"Score": hunt.score}
        return counters | {"Treasures left": hunt.treasures_left}
