"""Hints and lessons. They stand beside the rules, and never change a game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from adventure.core.past import Step
from adventure.core.rules import State


class Hint(NamedTuple):
    move: str | None
    why: str
    chances: Mapping[str, float] | None = None  # The chance of winning after each move.
    focus: Any = None  # What it points at, for the game's own view or its next hint.
    extras: Mapping[str, Any] = {}  # More keys for bots.
    is_new: bool = True  # It is not just a further step of the hint before.


class Adviser(Generic[State]):
    """This one has nothing to say. A game that has more subclasses it."""

    def preparation(self) -> Iterator[float]:
        """Slow work that hints and lessons need, in short steps. Each gives the share now done.

        The screen takes these steps while the player thinks. The rest are taken when needed.
        """
        return iter(())

    def hint(self, state: State) -> Hint:
        return Hint(None, "There is nothing to hint in this game.")

    def next_hint(self, state: State, last: Hint | None) -> Hint:
        """For a game whose hints build on the one before."""
        return self.hint(state)

    def lesson(self, state: State, past: Sequence[tuple[State, Step]]) -> list[str]:
        """What to learn from a finished game, given each step and the state before it."""
        return []
