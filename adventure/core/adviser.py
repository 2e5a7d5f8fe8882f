"""Hints and lessons. They stand beside the rules, and never change a game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from adventure.core.past import Step
from adventure.core.rules import State


class Hint(NamedTuple):
    move: str | None  # This is None if there is no move to suggest.
    why: str
    chances: Mapping[str, float] | None = None  # The chance of winning after each move.
    focus: Any = None  # For the game's own view, such as the cells of a board to light up.
    extras: Mapping[str, Any] = {}  # These keys are added to the hint that a bot is sent.
    is_new: bool = True  # This is False if it only continues the previous hint.


class Adviser(Generic[State]):
    """An adviser that gives no hints and no lesson. A game that has them subclasses it."""

    def preparation(self) -> Iterator[float]:
        """Slow work that hints and lessons need, in short steps. Each gives the share now done.

        The screen takes these steps while the player thinks. The rest are taken when needed.
        """
        return iter(())

    def hint(self, state: State) -> Hint:
        return Hint(None, "There is nothing to hint in this game.")

    def next_hint(self, state: State, last: Hint | None) -> Hint:
        """The hint that follows `last`. Override it if each hint builds on the one before."""
        return self.hint(state)

    def lesson(self, state: State, past: Sequence[tuple[State, Step]]) -> list[str]:
        """What to learn from a finished game, given each step and the state before it."""
        return []
