"""Hints in the fair grid, and a lesson after a death there."""

from collections.abc import Sequence

from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.grid.fair.hints import Counts, advise, explain_death, wrong_mark
from adventure.grid.fair.rules import FairGrid
from adventure.grid.hunt import Hunt
from adventure.grid.rules import Grid


def adviser_for(grid: Grid) -> Adviser[Hunt]:
    return FairAdviser(grid) if isinstance(grid, FairGrid) else CourseAdviser(grid.name)


class CourseAdviser(Adviser[Hunt]):
    def __init__(self, name: str) -> None:
        self.name = name

    def hint(self, state: Hunt) -> Hint:
        return Hint(None, f"The {self.name} rules have nothing to hint. The fair rules do.")


class FairAdviser(Adviser[Hunt]):
    def __init__(self, grid: FairGrid) -> None:
        self.grid = grid

    def hint(self, state: Hunt) -> Hint:
        clues = self.clues_seen(state)
        correction = wrong_mark(state.seen, clues, dict(state.marks)) if state.marks else None
        return correction or advise(state.seen, clues, state.at)

    def lesson(self, state: Hunt, past: Sequence[tuple[Hunt, Step]]) -> list[str]:
        if state.outcome != "died":
            return []
        return [explain_death(state.seen, self.clues_seen(state), state.at)]

    def clues_seen(self, state: Hunt) -> Counts:
        return {cell: self.grid.clues[cell] for cell in state.cells_seen()}
