"""Hints and lessons. They stand beside the rules, and never change a game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple

from adventure.core.rules import State


class Hint(NamedTuple):
    move: str | None
    why: str
    chances: Mapping[str, float] | None = None  # of winning after each move, where known
    focus: Any = None  # what it points at, for the game's own screen or its next hint
    extras: Mapping[str, Any] = {}  # more keys for bots


class Adviser(Generic[State]):
    """This one has nothing to say. A game that has more subclasses it."""

    def preparation(self) -> Iterator[float]:
        """Slow work that hints and lessons need, in short steps. Each gives the share now done.

        A display takes these steps to show progress. Any that are left are taken when needed.
        """
        return iter(())

    def hint(self, state: State) -> Hint:
        return Hint(None, "There is nothing to hint in this game.")

    def next_hint(self, state: State, last: Hint | None) -> Hint:
        """For a game whose hints build on the one before."""
        return self.hint(state)

    def lesson(self, state: State, past: Iterable[tuple[State, str]]) -> list[str]:
        """What to learn from a finished game. `past` has each move, with the state before it."""
        return []
