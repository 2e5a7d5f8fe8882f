"""The state of a game of the grid."""

from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.grid.board import MONSTER, SWORD, VENOM, Cell

HIDDEN = "?"


class Hunt(NamedTuple):
    at: Cell
    seen: tuple[str, ...]  # The board as the player knows it, with one string for each row.
    treasures_left: int
    # The row and column of each cell seen, in order. As bytes, they are quick to copy at each step.
    order: bytes = b""
    swords: int = 0
    potions: int = 0
    score: int = 0
    outcome: Outcome | None = None
    marks: frozenset[tuple[Cell, str]] = frozenset()  # The player's notes, under the fair rules.

    def has_seen(self, cell: Cell) -> bool:
        return self.seen[cell[0]][cell[1]] != HIDDEN

    def mark_at(self, cell: Cell) -> str:
        """MONSTER, VENOM or nothing."""
        if (cell, MONSTER) in self.marks:
            return MONSTER
        return VENOM if (cell, VENOM) in self.marks else ""

    def cells_seen(self) -> list[Cell]:
        return list(zip(self.order[::2], self.order[1::2], strict=True))

    def held(self, tool: str) -> int:
        return self.swords if tool == SWORD else self.potions

    def given(self, tool: str, number: int) -> "Hunt":
        if tool == SWORD:
            return self._replace(swords=self.swords + number)
        return self._replace(potions=self.potions + number)

    def showing(self, letter: str) -> "Hunt":
        """With this letter in the player's cell. The other rows are shared, not copied."""
        (row, col), rows = self.at, self.seen
        changed = rows[row][:col] + letter + rows[row][col + 1 :]
        return self._replace(seen=(*rows[:row], changed, *rows[row + 1 :]))
