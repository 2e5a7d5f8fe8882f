"""What a player at the keyboard can do besides playing on: retry, start anew, or leave."""

from collections.abc import Callable
from typing import Any, NamedTuple

from adventure.core.session import Session
from adventure.core.text import fold, listed

OTHER_WORDS = {"restart": "retry", "new game": "new", "z": "undo", "q": "quit", "exit": "quit"}


class Onward(NamedTuple):
    """The ways on from a game. Each is an *offer*: "retry", "new", "menu", "undo" or "quit"."""

    has_menu: bool
    verdict: Callable[[], list[str]]  # This gives the time, the best so far, and the like.

    def offers(self, session: Session[Any]) -> list[str]:
        """Those that are open now. During play, undo and quit are ordinary commands."""
        offers = ["retry"]
        if session.rules.uses_seed:
            offers.append("new")
        if self.has_menu:
            offers.append("menu")
        if session.outcome and session.can_undo:
            return ["undo", *offers, "quit"]
        if session.outcome:
            return [*offers, "quit"]
        if session.question:
            return []  # Any of these words might be the player's name.
        return offers

    def offer_in(self, line: str, session: Session[Any]) -> str:
        """The offer that a typed line takes up, or nothing."""
        word = OTHER_WORDS.get(fold(line), fold(line))
        return word if word in self.offers(session) else ""

    def question(self, session: Session[Any]) -> str:
        return f"Type {listed(self.offers(session), 'or')}: "
