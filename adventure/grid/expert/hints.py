"""Hints at the expert level, the proof that was missed after a death, and the praise for a win.

An *insight* is up to three clues, with the set of cells that they prove. A hint tells one in three
stages: where to look, which clues to read, and why they prove a cell.
"""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.core.text import counted
from adventure.grid.board import HAZARDS, Cell
from adventure.grid.expert.cells import each, has, is_subset, set_of, size
from adventure.grid.expert.claims import insight_about, known_in
from adventure.grid.expert.insights import Insight, Kind, insights
from adventure.grid.expert.rivals import is_proved
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.expert.words import KIND_NAMES, explanation, introduction
from adventure.grid.fair.notation import cells_in, command_at, mark_command
from adventure.grid.hunt import Hunt


class Stage(IntEnum):
    WHERE = 1
    WHICH = 2
    WHY = 3


class Focus(NamedTuple):
    """What a hint is about, and how much of it has been told."""

    insight: Insight
    target: Cell  # The player should open or flag this cell.
    stage: Stage


class ExpertAdviser(Adviser[Hunt]):
    def __init__(self, grid: ExpertGrid) -> None:
        self.board = grid.board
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
        safe_cells = [cell for cell in each(insight.cells) if has(self.puzzle.safe, cell)]
        target = min(safe_cells or each(insight.cells))  # A safe cell is preferred to a hazard.
        return Hint(
            self.command_for(state, target),
            self.words(insight, stage),
            focus=Focus(insight, target, stage),
            extras={"cell": list(target), "stage": int(stage)},
            is_new=stage == Stage.WHERE,
        )

    def easiest_insight(self, hunt: Hunt) -> Insight | None:
        """Of the easiest kind, take the one with the fewest cells to think about."""
        right_marks = set_of(cell for cell, mark in hunt.marks if self.board.at(cell) == mark)
        for kind in Kind:
            if found := list(insights(self.puzzle.clues(known_in(hunt)), kind)):
                insight = min(found, key=lambda insight: size(insight.area))
                if not is_subset(insight.cells, right_marks):
                    return insight
                # The player has marked all that it proves, so we look on as if those were flags.
                flags = hunt.flags.union(each(insight.cells))
                return self.easiest_insight(hunt._replace(flags=flags))
        return None

    def command_for(self, hunt: Hunt, cell: Cell) -> str:
        if name := HAZARDS.get(self.board.at(cell)):
            return f"{command_at('flag', cell)} {name}"
        return mark_command(cell, "") if hunt.mark_at(cell) else command_at("open", cell)

    def words(self, insight: Insight, stage: Stage) -> str:
        if stage == Stage.WHERE:
            rows = [row for row, _ in each(insight.area)]
            cols = [col for _, col in each(insight.area)]
            return (
                f"Look round {between('row', rows)}, {between('column', cols)}."
                f" It takes {KIND_NAMES[insight.kind]}. Ask again to see which."
            )
        if stage == Stage.WHICH:
            return f"{introduction(insight.clues)} Ask again for the reasoning."
        return explanation(self.puzzle, insight)

    def missed_insight(self, hunt: Hunt) -> Insight | None:
        """After a death, find what proved the fatal cell, or else what could have been proved."""
        return insight_about(self.puzzle, known_in(hunt), hunt.at) or self.easiest_insight(hunt)

    def lesson(self, state: Hunt, past: Sequence[tuple[Hunt, Step]]) -> list[str]:
        if state.outcome == "won":
            return [self.praise(state, past)]
        insight = self.missed_insight(state)
        if insight is None:
            return []
        if has(insight.cells, state.at):
            return [f"You could have known. {explanation(self.puzzle, insight)}"]
        return [f"You guessed, but there was a sure step. {explanation(self.puzzle, insight)}"]

    def praise(self, hunt: Hunt, past: Sequence[tuple[Hunt, Step]]) -> str:
        kinds = Counter(self.kind_of(step.moves[0], before) for before, step in past)
        hard = kinds[Kind.BOTH_HAZARDS] + kinds[Kind.THREE_CLUES]
        made = f"{counted(kinds[Kind.PAIR] + hard, 'deduction')} ({hard} beyond a simple pair)"
        if hunt.guesses:
            guesses = "1 guess" if hunt.guesses == 1 else f"{hunt.guesses} guesses"
            return f"Well done: {made} and {guesses}. Can you do it with none?"
        return f"Well reasoned! {made} and not one guess."

    def kind_of(self, move: str, before: Hunt) -> Kind | None:
        """Find how hard it was to prove the cell that a move names, if it names one."""
        for cell in cells_in(move):
            if insight := insight_about(self.puzzle, known_in(before), cell):
                return insight.kind
            if is_proved(self.puzzle, known_in(before), cell):
                return Kind.THREE_CLUES  # It took at least that many.
        return None


def between(noun: str, numbers: Sequence[int]) -> str:
    low = min(numbers)
    high = max(numbers)
    return f"{noun} {low}" if low == high else f"{noun}s {low} to {high}"
