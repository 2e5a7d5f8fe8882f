"""Dice for states that never change.

A random generator is 2.5 KB and changes with every roll, so a state cannot hold one. It holds a
bookmark instead: a seed's stream of numbers, and how many of them have been used.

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
    """All the numbers that a seed gives, a page at a time."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        # A generator cannot run backwards, so one is kept for the top of each page reached.
        self.tops = {0: Random(seed)}
        self.latest: tuple[int, Sequence[float]] = -1, ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stream) and self.seed == other.seed

    def __hash__(self) -> int:
        return hash(self.seed)

    def page(self, number: int) -> Sequence[float]:
        latest, numbers = self.latest
        if number != latest:
            generator = copy(self.tops[number])
            numbers = array("d", [generator.random() for _ in range(PAGE)])
            self.tops[number + 1], self.latest = generator, (number, numbers)
        return numbers


class Bookmark(NamedTuple):
    stream: Stream
    used: int = 0

    def open(self) -> "OpenDice":
        return OpenDice(self)


def first_bookmark(seed: str) -> Bookmark:
    return Bookmark(Stream(seed))


def redrawn_bookmark(seed: str) -> Bookmark:
    """For a copy of a game. It rolls otherwise even if the game itself has this seed."""
    return first_bookmark(f"redrawn\n{seed}")  # No game's seed has a line break.


class Reader:
    """Gives a stream's numbers one after another, and keeps count."""

    def __init__(self, bookmark: Bookmark) -> None:
        self.stream, self.used = bookmark
        self.page = self.stream.page(self.used // PAGE)

    def random(self) -> float:
        place = self.used % PAGE
        if not place:
            self.page = self.stream.page(self.used // PAGE)
        self.used += 1
        return self.page[place]


class OpenDice(Dice):
    """Rolls just as `Dice(seed)` would once the bookmark's numbers had been used."""

    generator: Reader

    def __init__(self, bookmark: Bookmark) -> None:
        self.seed, self.generator = bookmark.stream.seed, Reader(bookmark)

    def bookmark(self) -> Bookmark:
        return Bookmark(self.generator.stream, self.generator.used)
