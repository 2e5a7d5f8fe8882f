"""The keys that every game has, and how they are listed at the foot of the screen.

Some are commands for the game. The others take up an *offer*, such as "retry", which leaves it.
"""

from collections.abc import Iterable

from adventure.core.scene import Choice, Scene

COMMAND_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}
KEYS = COMMAND_KEYS | {"t": "retry", "n": "new", "m": "menu"}
# During play these need two presses, so that one stray key cannot take a game away.
RESTARTS = {"t": "start over", "n": "start a new game"}


def command_for(key: str, scene: Scene) -> str:
    """The command that a key gives, or nothing. A game's own keys come before the shared ones."""
    commands = COMMAND_KEYS | {choice.key: choice.command for choice in scene.choices}
    return commands.get(key, "")


def choices_in_play(scene: Scene, offers: list[str]) -> list[Choice]:
    restarts = [KEYS[key] for key in RESTARTS if KEYS[key] in offers]
    return [*scene.choices, *choices_for(["undo", *restarts, "help", "quit"])]


def choices_for(words: Iterable[str]) -> list[Choice]:
    key_for = {word: key for key, word in KEYS.items()}
    return [Choice(key_for[word], command=word, label=word) for word in words]
