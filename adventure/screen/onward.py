"""What a player at the keyboard can do besides playing on: retry, start anew, or leave."""

from collections.abc import Callable
from typing import Any, NamedTuple

from adventure.core.session import Session
from adventure.core.text import fold, listed

OTHER_WORDS = {"restart": "retry", "new game": "new", "z": "undo", "q": "quit", "exit": "quit"}


class Onward(NamedTuple):
    """A course exercise has none of this, since it stops at its ending."""

    has_menu: bool
    standing: Callable[[], str]  # This gives the time played and the best score so far.

    def ways(self, session: Session[Any]) -> list[str]:
        """The ways to leave this game for another."""
        ways = ["retry"]
        if session.rules.uses_seed:
            ways.append("new")
        if self.has_menu:
            ways.append("menu")
        return ways

    def offers(self, session: Session[Any]) -> list[str]:
        """The words that are taken out of a game's hands: all of them, once it has ended."""
        if session.outcome:
            undo = ["undo"] if session.can_undo else []
            return [*undo, *self.ways(session), "quit"]
        return [] if session.question else self.ways(session)

    def typed(self, session: Session[Any], line: str) -> str:
        """The offer that a line takes up, or nothing."""
        word = OTHER_WORDS.get(fold(line), fold(line))
        return word if word in self.offers(session) else ""

    def question(self, session: Session[Any]) -> str:
        return f"Type {listed(self.offers(session), 'or')}: "
