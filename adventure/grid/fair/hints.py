"""Hints in the fair grid, and the lesson after a death there.

A hint points at a wrong mark if it can find one, and otherwise at the nearest safe cell. It works
only from what the player has seen, so it never gives away anything that they could not deduce.
"""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.grid.board import DIRECTIONS, HAZARDS, Cell, distance
from adventure.grid.fair.clues import SAFE, Clue
from adventure.grid.fair.deduction import Depth, Knowledge
from adventure.grid.fair.notation import cell_name, mark_command
from adventure.grid.fair.proofs import clues_that, named, proof, why_safe
from adventure.grid.fair.rules import FairGrid
from adventure.grid.fair.walks import shortest_way
from adventure.grid.hunt import Hunt


class Focus(NamedTuple):
    """What a hint points at on the screen, and what it says there."""

    target: Cell
    is_safe: bool  # If the target is not safe, it has a wrong mark.
    clues: Sequence[Cell]
    words: str


class FairAdviser(Adviser[Hunt]):
    def __init__(self, grid: FairGrid) -> None:
        self.board = grid.board

    def hint(self, state: Hunt) -> Hint:
        return self.wrong_mark(state) or self.safe_step(state)

    def wrong_mark(self, hunt: Hunt) -> Hint | None:
        """Find a mark that the clues rule out, or else one of several that cannot all be right."""
        if not hunt.marks:
            return None
        knowledge = Knowledge(self.board, hunt.cells_seen())
        knowledge.read_everything()
        for cell, hazard in sorted(hunt.marks):
            if not knowledge.may_hold(cell, hazard):
                clues = proof(knowledge, cell, hazard)
                fault = f"is wrong: {clues_that('rule', clues)} out a {HAZARDS[hazard]} there"
                return hint_to_unmark(cell, fault, clues)

        # Suppose that the marks are right, one more at a time, until a clue cannot be met.
        for cell, hazard in sorted(hunt.marks):
            broken_clue = knowledge.suppose(cell, hazard)
            if broken_clue is not None:
                fault = f"and your other marks cannot all be right: see {named([broken_clue])}"
                return hint_to_unmark(cell, fault, [broken_clue])
        return None

    def safe_step(self, hunt: Hunt) -> Hint:
        """Give the first step towards the nearest safe cell, and say why that cell is safe."""
        knowledge = Knowledge(self.board, hunt.cells_seen())
        safe = knowledge.safe_cells(Depth.EVERYTHING)
        way = shortest_way(self.board, hunt, safe)
        if way is None:
            return Hint(None, "No hidden cell can be proved safe from these clues. You must guess.")
        reason, clues = why_safe(knowledge, way.end)
        words = f"{cell_name(way.end)} is safe: {reason}."
        focus = Focus(way.end, is_safe=True, clues=[clue.at for clue in clues], words=words)
        move = way.moves[0]
        advice = f"Go {DIRECTIONS[move]}. {words}"
        return Hint(move, advice, focus=focus, extras={"cell": list(way.end)})

    def lesson(self, state: Hunt, past: Sequence[tuple[Hunt, Step]]) -> list[str]:
        """After a death, say whether the player could have known, and where a safe step was."""
        if state.outcome != "died":
            return []
        knowledge = Knowledge(self.board, state.cells_seen())
        safe = knowledge.safe_cells(Depth.EVERYTHING)
        knowledge.read_everything()
        if knowledge.may_hold(state.at, SAFE):
            verdict = "The clues did not show whether that cell was deadly."
        else:
            clues = proof(knowledge, state.at, SAFE)
            verdict = f"You could have known that cell was deadly, from {named(clues)}."
        if not safe:
            return [f"{verdict} No step was provably safe."]
        nearest = min(sorted(safe), key=lambda cell: distance(cell, state.at))
        return [f"{verdict} {cell_name(nearest)} was provably safe."]


def hint_to_unmark(cell: Cell, fault: str, clues: Sequence[Clue]) -> Hint:
    words = f"Your mark at {cell_name(cell).lower()} {fault}."
    focus = Focus(cell, is_safe=False, clues=[clue.at for clue in clues], words=words)
    return Hint(mark_command(cell, ""), words, focus=focus, extras={"cell": list(cell)})
