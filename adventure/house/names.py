"""The words that world files and players share: the directions, and the names of things.

A name is compared in its `normal` form, which has no capitals, and is put into a sentence by `the`.
"""

import re
from collections.abc import Iterable
from typing import Self

from adventure.core.text import fold

COMPASS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
# The course exercise lists a room's exits with these labels, in this order.
DIRECTIONS = {direction: f"Room to the {direction}" for direction in COMPASS}
DIRECTIONS |= {"up": "Room above", "down": "Room below", "in": "Room inside", "out": "Room outside"}


def direction_spellings() -> dict[str, str]:
    """Each way to write a direction, such as "n" or "north-east", with its usual name."""
    spellings = {"n": "north", "e": "east", "s": "south", "w": "west", "u": "up", "d": "down"}
    spellings |= {"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"}
    for direction in DIRECTIONS:
        for suffix in ("", "ward", "wards"):
            spellings[direction + suffix] = direction
    for first in ("north", "south"):
        for second in ("east", "west"):
            for spelling in (first[0] + second[0], f"{first} {second}", f"{first}-{second}"):
                spellings[spelling] = first + second
    return spellings


HEADINGS = direction_spellings()

# These spell the commands that all the games share. No rule can have one as its phrase.
COMMON = {"help": "help", "help.": "help", "h": "help", "?": "help"}
COMMON |= {"hint": "hint", "hint.": "hint", "hints": "hint"}
COMMON |= {"undo": "undo", "undo.": "undo", "quit": "quit", "quit.": "quit", "q": "quit"}

TITLES = {"mr", "mrs", "ms", "miss", "dr", "st", "prof", "sir", "madame", "aunt", "uncle"}
NO_ARTICLE = {"the", "a", "an", "some", "my", "your", "room", *TITLES}
SPEECH_VERBS = ("talk ", "speak ", "greet ", "ask ", "tell ")
STRAIGHT_QUOTES = str.maketrans("‘’“”„«»", '\'\'"""""')  # noqa: RUF001


class Namesake(str):
    """The name of a room that shares it with others, as in a maze.

    It is shown just as the name is, but it is equal only to the room with the same id.
    """

    id: str

    def __new__(cls, name: str, id: str) -> Self:
        namesake = super().__new__(cls, name)
        namesake.id = id
        return namesake

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        """Tell `pickle` and `copy` how to make this object again."""
        return type(self), (str(self), self.id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Namesake) and self.id == other.id

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.id)


def as_written(room: str) -> str:
    """What a world file has to call a room."""
    return room.id if isinstance(room, Namesake) else room


def cuts_at(words: str, text: str) -> list[tuple[str, str]]:
    """Each way to cut "ship in a bottle in Den" in two at one of the words, such as "in|on"."""
    # The pattern only looks ahead, so that two cuts can share a space, as in "sit in in Den".
    places = re.finditer(f"(?=( (?:{words}) ))", text, re.IGNORECASE)
    return [(text[: found.start()], text[found.end(1) :]) for found in places]


def normal(text: str) -> str:
    """Lower case, with straight quotes. Records rely on this form, so it must never change."""
    text = fold(text)
    return text if text.isascii() else text.translate(STRAIGHT_QUOTES)


def is_take_or_drop(move: str) -> bool:
    return move.startswith(("take ", "drop "))


def capital(text: str) -> str:
    """Start a sentence with these words. Unlike `str.capitalize`, it leaves the other letters."""
    return text[:1].upper() + text[1:]


def the(name: str) -> str:
    """Put "the" before a name, unless it is like "The Troll Room", "Mr. Pip" or "Odile's Study"."""
    first, space, _ = name.partition(" ")
    is_an_owner = first[:1].isupper() and first.endswith(("'s", "’s"))
    replaces_the = is_an_owner or first.lower().removesuffix(".") in NO_ARTICLE
    return name if space and replaces_the else f"the {name}"


def guess_proper_names(
    items: Iterable[str], fixed: set[str], people: Iterable[str], phrases: Iterable[str]
) -> set[str]:
    """The items that take no "the", such as Tom. The `phrases` are the commands of the rules."""
    capitalised = {name for name in items if name[0].isupper()}
    if capitalised <= fixed:  # Only things that cannot be picked up have a capital.
        return capitalised

    # This author gives ordinary things a capital too. So only people count, and whoever a rule
    # talks to: "ask tom about whale" shows that Tom is a name.
    spoken_to: set[str] = set()
    for phrase in phrases:
        if phrase.startswith(SPEECH_VERBS):
            spoken_to.update(phrase.partition(" about ")[0].split())
    listeners = {name for name in fixed if spoken_to.intersection(normal(name).split())}
    return capitalised & listeners.union(people)
