"""The words that world files and players share: the directions, and the names of things.

A name is compared in its `normal` form, which has no capitals, and is put into a sentence by `the`.
"""

import re
from itertools import product
from typing import Self

from adventure.core.text import fold

COMPASS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
# Each direction has its label in a room's block, and they are in that block's order.
DIRECTIONS = {direction: f"Room to the {direction}" for direction in COMPASS}
DIRECTIONS |= {"up": "Room above", "down": "Room below", "in": "Room inside", "out": "Room outside"}
# Each way to write a direction is mapped to its usual name.
HEADINGS = {way[0]: way for way in ("north", "east", "south", "west", "up", "down")}
HEADINGS |= {"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"}
for way in DIRECTIONS:
    HEADINGS |= dict.fromkeys([way, f"{way}ward", f"{way}wards"], way)
for first, second in product(("north", "south"), ("east", "west")):
    spellings = first[0] + second[0], f"{first} {second}", f"{first}-{second}"
    HEADINGS |= dict.fromkeys(spellings, first + second)
# These are the commands that all the games share. No rule can have one as its phrase.
COMMON = {word: word for word in ("help", "hint", "undo", "quit")}
COMMON |= {f"{word}.": word for word in COMMON}
COMMON |= {"q": "quit", "?": "help", "h": "help", "hints": "hint"}

TITLES = {"mr", "mrs", "ms", "miss", "dr", "st", "prof", "sir", "madame", "aunt", "uncle"}
NO_ARTICLE = {"the", "a", "an", "some", "my", "your", "room", *TITLES}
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
    first = name.partition(" ")[0]
    is_owned = first[:1].isupper() and first.endswith(("'s", "’s"))
    stands_alone = first != name and (is_owned or first.lower().removesuffix(".") in NO_ARTICLE)
    return name if stands_alone else f"the {name}"
