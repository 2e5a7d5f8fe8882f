"""Dice for states that never change.

A `Random` object changes with every roll, and a copy for each of a million moves would take
gigabytes. So a state holds a bookmark: a seed's stream of numbers, and how many have been used.

    dice = state.dice.open()                        # ordinary Dice, at the bookmark
    harm = attack.roll(dice)
    state = state._replace(dice=dice.bookmark())    # the old state still has the old bookmark
"""

from array import array
from collections.abc import Sequence
from copy import copy
from random import Random
from typing import NamedTuple

from adventure.dice.source import Dice

PAGE = 2_048  # A page has this many numbers.


class Stream:
    """All the numbers that `Random(seed)` gives, in pages that can be read again.

    One fight can use 100 million numbers, which are too many to keep. So we keep only the latest
    page, and for every other page a `Random` object that can make it again.
    """

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.generator_for_page = {0: Random(seed)}
        self.kept_pages: dict[int, Sequence[float]] = {}  # Only the latest page is ever in here.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stream) and self.seed == other.seed

    def __hash__(self) -> int:
        return hash(self.seed)

    def number_at(self, place: int) -> float:
        page_number = place // PAGE
        page = self.kept_pages.get(page_number) or self.make_page(page_number)
        return page[place % PAGE]

    def make_page(self, page_number: int) -> Sequence[float]:
        """Make a page's numbers. The page before it must have been made at some time."""
        generator = copy(self.generator_for_page[page_number])
        numbers = [generator.random() for _ in range(PAGE)]
        page = array("d", numbers)  # An array of floats ("d") takes a quarter of a list's memory.
        self.generator_for_page[page_number + 1] = generator
        self.kept_pages = {page_number: page}
        return page


class Bookmark(NamedTuple):
    stream: Stream
    used: int = 0

    def open(self) -> "OpenDice":
        return OpenDice(self)


def first_bookmark(seed: str) -> Bookmark:
    return Bookmark(Stream(seed))


def redrawn_bookmark(seed: str) -> Bookmark:
    """A bookmark for a bot's copy of a game. Its seed differs, so the bot cannot look ahead."""
    return first_bookmark(f"redrawn\n{seed}")  # No game's seed has a line break.


class OpenDice(Dice):
    """Rolls just as `Dice(seed)` would once the bookmark's numbers had been used."""

    def __init__(self, bookmark: Bookmark) -> None:
        self.stream = bookmark.stream
        self.used = bookmark.used
        self.seed = self.stream.seed

    def random(self) -> float:
        self.used += 1
        return self.stream.number_at(self.used - 1)

    def bookmark(self) -> Bookmark:
        return Bookmark(self.stream, self.used)
