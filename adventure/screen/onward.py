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
        """The offers that are open now. During play, undo and quit are ordinary commands."""
        has_ended = bool(session.outcome)
        if session.question and not has_ended:
            return []  # Any of these words might be the player's name.
        is_open = {
            "undo": has_ended and session.can_undo,
            "retry": True,
            "new": session.rules.uses_seed,
            "menu": self.has_menu,
            "quit": has_ended,
        }
        return [offer for offer in is_open if is_open[offer]]

    def offer_in(self, line: str, session: Session[Any]) -> str | None:
        """The offer that a typed line takes up, if any."""
        word = OTHER_WORDS.get(fold(line), fold(line))
        return word if word in self.offers(session) else None

    def question(self, session: Session[Any]) -> str:
        return f"Type {listed(self.offers(session), 'or')}: "
