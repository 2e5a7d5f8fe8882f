"""The keys that every game on a page has, besides its own."""

from collections.abc import Sequence

from adventure.core.scene import Choice

COMMON_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}
# During play these two must be pressed twice, so that one stray key cannot take a game away.
RESTART_KEYS = {"t": "retry", "n": "new"}
ALL_KEYS = COMMON_KEYS | RESTART_KEYS | {"m": "menu"}
AIMS = {"t": "start over", "n": "start a new game"}


def choices_for(words: Sequence[str]) -> list[Choice]:
    key_for = {word: key for key, word in ALL_KEYS.items()}
    return [Choice(key_for[word], word, word) for word in words]


def choices_in_play(offers: Sequence[str]) -> list[Choice]:
    """A game that has hints lists that key itself."""
    restarts = [word for word in RESTART_KEYS.values() if word in offers]
    return choices_for(["undo", *restarts, "help", "quit"])


def confirmation(key: str) -> str:
    return f"Press {key} again to {AIMS[key]}."
