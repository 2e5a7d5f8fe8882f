"""What a player at the keyboard can do besides playing on: retry, start anew, or leave."""

from collections.abc import Callable
from typing import NamedTuple

from adventure.ui.display import Cue

KEYS = {"t": "retry", "n": "new", "m": "menu"}
WORDS = {word: word for word in KEYS.values()} | {"restart": "retry", "new game": "new"}
LABELS = {"retry": "retry", "new": "new game", "menu": "menu"}
AIMS = {"retry": "start over", "new": "start a new game"}


class Choices(NamedTuple):
    has_new: bool  # whether another seed would give another game
    has_menu: bool  # which needs a screen
    standing: Callable[[], str]  # the time played and the best so far, for the end screen

    def offered(self, at_end: bool) -> list[str]:
        return ["retry", *["new"] * self.has_new, *["menu"] * (at_end and self.has_menu)]

    def key_help(self, at_end: bool) -> list[tuple[str, str]]:
        keys = {choice: key for key, choice in KEYS.items()}
        return [(keys[c], LABELS[c] if at_end else c) for c in self.offered(at_end)]


def leave(choice: str) -> Cue:
    return Cue("leave", choice)
