"""All that has been found so far in one world file, which its different parts must agree on."""

from collections.abc import Collection

from adventure.core.text import MAX_NAME, fold, nearest, quoted
from adventure.house.names import normal

MAX_COMPARISONS = 200_000  # "Did you mean" is slow among thousands of names, so it stops here.


class Context:
    def __init__(self, format: str) -> None:
        self.format = format  # Advice is given for "JSON" or for "TOML".
        self.mistakes: list[str] = []
        self.comparisons = 0

        # The names are declared first, so that an exit can lead to a room further on in the file.
        self.names: dict[str, dict[str, str]] = {"room": {}, "item": {}, "counter": {}}
        self.room_ids: dict[str, str] = {}
        self.namesakes: dict[str, list[str]] = {}  # These rooms share each name, as in a maze.
        # Each person has the items that they may hold. A container has None, since it takes any.
        self.holders: dict[str, list[str] | None] = {}

        # These are noted while the rest is read, and are used at the end.
        self.keys_used: set[str] = set()
        self.tested_flags: dict[str, str] = {}  # Each flag has the place where it is first tested.
        self.set_flags: list[str] = []
        self.cycles: list[tuple[str, ...]] = []  # Each is some texts that are told in turn.

    def note(self, place: str, mistake: str) -> None:
        self.mistakes.append(f"{place}: {mistake}")

    def add_name(self, kind: str, name: str) -> None:
        """It is found whichever kind of quotes it is written with, unless another has that name."""
        self.names[kind][fold(name)] = name
        self.names[kind].setdefault(normal(name), name)

    def named(self, kind: str, name: str) -> str:
        """The name of a room, an item or a counter as it was declared, or nothing."""
        return self.names[kind].get(fold(name)) or self.names[kind].get(normal(name), "")

    def guess(self, word: str, choices: Collection[str]) -> str:
        """A sentence to add to a mistake, or nothing."""
        self.comparisons += len(choices)
        if self.comparisons > MAX_COMPARISONS:
            return ""
        longer = (choice for choice in choices if fold(word) in fold(choice).split())
        guess = nearest(word[:MAX_NAME], choices) or next(longer, None)
        return f" Did you mean {quoted(guess)}?" if guess else ""
