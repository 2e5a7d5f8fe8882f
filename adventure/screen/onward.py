"""What a player can do instead of making a move: "retry", "new", "menu", "undo" or "quit".

Each of these words is called an *offer*. Which offers are open depends on how the game stands.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from adventure.core.session import Session
from adventure.core.text import fold, listed

SYNONYMS = {"restart": "retry", "new game": "new", "z": "undo", "q": "quit", "exit": "quit"}


class Onward(NamedTuple):
    has_menu: bool
    verdict: Callable[[], list[str]]  # This gives an ending's last lines, such as the time taken.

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
        word = SYNONYMS.get(fold(line), fold(line))
        return word if word in self.offers(session) else None

    def question(self, session: Session[Any]) -> str:
        return f"Type {listed(self.offers(session), 'or')}: "
