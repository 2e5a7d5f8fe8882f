"""The state of a treasure hunt: where the player is, and what they have seen and found.

A state never changes. Each move makes a new one, so undo only has to go back to the old one.
A *hazard* is a monster or a venom. A *tool* is a sword or a potion, and is spent to survive one.
"""

from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.grid.board import HAZARDS, SWORD, Cell

HIDDEN = "?"


class Hunt(NamedTuple):
    at: Cell
    seen: tuple[str, ...]  # The board as the player knows it, with one string for each row.
    treasures_left: int
    # These are the cells seen, in order: (0, 1) and then (2, 3) is bytes([0, 1, 2, 3]).
    # Undo keeps every state. Over the largest board, bytes take 100 MB and tuples 400 MB.
    visits: bytes = b""
    swords: int = 0
    potions: int = 0
    score: int = 0
    outcome: Outcome | None = None
    marks: frozenset[tuple[Cell, str]] = frozenset()  # The player believes in a hazard at each.

    # Only the expert level uses these.
    flags: frozenset[Cell] = frozenset()  # These cells have been proved to hold hazards.
    guesses: int = 0
    is_manual: bool = False  # The player has turned off the automatic moves.

    def has_seen(self, cell: Cell) -> bool:
        row, col = cell
        return self.seen[row][col] != HIDDEN

    def is_known(self, cell: Cell) -> bool:
        return self.has_seen(cell) or cell in self.flags

    def cells_seen(self) -> list[Cell]:
        return list(zip(self.visits[0::2], self.visits[1::2], strict=True))

    def mark_at(self, cell: Cell) -> str:
        """Return the hazard that the player has marked here, or "" if there is no mark."""
        for hazard in HAZARDS:
            if (cell, hazard) in self.marks:
                return hazard
        return ""

    def with_mark(self, cell: Cell, hazard: str) -> "Hunt":
        """The same state with this mark on a cell, or with none if the hazard is ""."""
        marks = self.marks - {(cell, self.mark_at(cell))}
        if hazard:
            marks |= {(cell, hazard)}
        return self._replace(marks=marks)

    def held(self, tool: str) -> int:
        return self.swords if tool == SWORD else self.potions

    def given(self, tool: str, number: int) -> "Hunt":
        """The same state with more swords or potions, or with fewer if the number is negative."""
        if tool == SWORD:
            return self._replace(swords=self.swords + number)
        return self._replace(potions=self.potions + number)

    def showing(self, letter: str) -> "Hunt":
        """The same state, with this letter shown in the player's cell."""
        row, col = self.at
        rows = list(self.seen)
        rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
        return self._replace(seen=tuple(rows))
