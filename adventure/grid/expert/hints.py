"""Hints at the expert level, the proof that was missed after a death, and the praise for a win.

A hint comes in three steps: where to look, which clues to read, and what they prove.
"""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.core.text import counted
from adventure.grid.board import HAZARDS, Cell
from adventure.grid.expert.cells import BIT, Cells, each, set_of
from adventure.grid.expert.claims import cells_in, insight_about, move_to
from adventure.grid.expert.insights import Insight, Kind, insights
from adventure.grid.expert.rivals import is_proved
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.expert.words import KIND_NAMES, explanation, introduction
from adventure.grid.fair.rules import mark_command
from adventure.grid.hunt import Hunt


class Stage(IntEnum):
    WHERE = 1
    WHICH = 2
    WHY = 3


class Focus(NamedTuple):
    """What a hint is about, and how much of it has been told."""

    insight: Insight
    stage: Stage


class ExpertAdviser(Adviser[Hunt]):
    def __init__(self, grid: ExpertGrid) -> None:
        self.grid = grid
        self.puzzle = grid.puzzle

    def hint(self, state: Hunt) -> Hint:
        return self.next_hint(state, None)

    def next_hint(self, state: Hunt, last: Hint | None) -> Hint:
        """A bot gets the move at once. A person sees only the words."""
        insight = self.easiest_insight(state)
        if insight is None:  # No board that we deal comes to this, but a record can be edited.
            return super().hint(state)
        stage = Stage.WHERE
        if last and last.focus.insight == insight:
            stage = Stage(min(last.focus.stage + 1, Stage.WHY))
        cell = target(self.puzzle.safe, insight.cells)
        words, focus = self.words(insight, stage), Focus(insight, stage)
        extras = {"cell": list(cell), "stage": int(stage)}
        is_new = stage == Stage.WHERE
        return Hint(self.claim(state, cell), words, focus=focus, extras=extras, is_new=is_new)

    def easiest_insight(self, hunt: Hunt) -> Insight | None:
        """Of the easiest kind, take the one with the fewest cells to think about."""
        right_marks = set_of(cell for cell, mark in hunt.marks if self.grid.board.at(cell) == mark)
        known = hunt.known
        for kind in Kind:
            found = insights(self.puzzle.clues(known), kind)
            if insight := min(found, key=lambda one: area(one).bit_count(), default=None):
                if insight.cells & ~right_marks:
                    return insight
                # The player has marked all that it proves, so we look beyond it.
                return self.easiest_insight(hunt._replace(known=known | insight.cells))
        return None

    def claim(self, hunt: Hunt, cell: Cell) -> str:
        if hazard := HAZARDS.get(self.grid.board.at(cell)):
            return f"{move_to('flag', cell)} {hazard}"
        return mark_command(cell, "") if hunt.mark_at(cell) else move_to("open", cell)

    def words(self, insight: Insight, stage: Stage) -> str:
        if stage == Stage.WHERE:
            rows, cols = zip(*each(area(insight)), strict=True)
            return (
                f"Look round {between('row', rows)}, {between('column', cols)}."
                f" It takes {KIND_NAMES[insight.kind]}. Ask again to see which."
            )
        if stage == Stage.WHICH:
            return f"{introduction(insight.clues)} Ask again for the reasoning."
        return f"{introduction(insight.clues)} {explanation(self.puzzle, insight)}"

    def missed_insight(self, hunt: Hunt) -> Insight | None:
        """After a death, find what proved the fatal cell, or else what could have been proved."""
        return insight_about(self.puzzle, hunt.known, hunt.at) or self.easiest_insight(hunt)

    def lesson(self, state: Hunt, past: Sequence[tuple[Hunt, Step]]) -> list[str]:
        if state.outcome == "won":
            return [self.praise(state, past)]
        insight = self.missed_insight(state)
        if insight is None:
            return []
        is_about_it = insight.cells & BIT[state.at]
        verdict = (
            "You could have known." if is_about_it else "You guessed, but there was a sure step."
        )
        return [f"{verdict} {self.words(insight, Stage.WHY)}"]

    def praise(self, hunt: Hunt, past: Sequence[tuple[Hunt, Step]]) -> str:
        kinds = Counter(self.kind_of(before, step) for before, step in past)
        hard = kinds[Kind.BOTH_HAZARDS] + kinds[Kind.THREE_CLUES]
        made = f"{counted(kinds[Kind.PAIR] + hard, 'deduction')} ({hard} beyond a simple pair)"
        if hunt.guesses:
            guesses = "1 guess" if hunt.guesses == 1 else f"{hunt.guesses} guesses"
            return f"Well done: {made} and {guesses}. Can you do it with none?"
        return f"Well reasoned! {made} and not one guess."

    def kind_of(self, before: Hunt, step: Step) -> Kind | None:
        """Find how hard a step's claim was, if it made one."""
        for cell in cells_in(step.moves[0].partition(" ")[2]):
            if insight := insight_about(self.puzzle, before.known, cell):
                return insight.kind
            if is_proved(self.puzzle, before.known, BIT[cell]):
                return Kind.THREE_CLUES  # It took at least that many.
        return None


def target(safe: Cells, proved: Cells) -> Cell:
    """Choose the cell to claim, which is a safe one if there is any."""
    return each(proved & safe or proved)[0]


def area(insight: Insight) -> Cells:
    cells = 0
    for clue in insight.clues:
        cells |= clue.cells
    return cells


def between(noun: str, numbers: Sequence[int]) -> str:
    low, high = min(numbers), max(numbers)
    return f"{noun} {low}" if low == high else f"{noun}s {low} to {high}"
