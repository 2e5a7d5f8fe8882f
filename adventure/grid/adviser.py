"""Hints in the fair grid, and a lesson after a death there."""

from collections.abc import Iterable

from adventure.core.adviser import Adviser, Hint
from adventure.grid.hints import Counts, advise, explain_death
from adventure.grid.rules import Grid, Hunt


def make(grid: Grid) -> Adviser[Hunt]:
    return GridAdviser(grid)


class GridAdviser(Adviser[Hunt]):
    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def hint(self, state: Hunt) -> Hint:
        if not self.grid.variant.clues:
            rules = self.grid.name
            return Hint(None, f"The {rules} rules have nothing to hint. The fair rules do.")
        return advise(state.seen, self.clues_seen(state), state.at)

    def lesson(self, state: Hunt, past: Iterable[tuple[Hunt, str]]) -> list[str]:
        if not self.grid.variant.clues or state.outcome != "died":
            return []
        return [explain_death(state.seen, self.clues_seen(state), state.at)]

    def clues_seen(self, state: Hunt) -> Counts:
        return {cell: self.grid.clues[cell] for cell in state.cells_seen()}
