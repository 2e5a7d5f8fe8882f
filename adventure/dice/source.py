"""The seeded source of all randomness.

Python promises only that `random()` gives the same numbers in every version, so everything is
built on it, one number a die. Changing how numbers are used would change every seed and record.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from adventure.core.options import fresh_seed

T = TypeVar("T")


class Dice:
    """A stream of rolls. The same seed gives the same stream, for ever."""

    def __init__(self, seed: str | int | None = None) -> None:
        # The seed is always text, because Random would treat the number -5 as 5.
        self.seed = fresh_seed() if seed is None else str(seed)
        self.generator = Random(self.seed)

    def random(self) -> float:
        """The next number, from 0 up to but not including 1."""
        return self.generator.random()

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit - 1."""
        return int(self.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """A new list in random order, made by the Fisher-Yates shuffle."""
        deck = list(things)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)  # Any of the things left can be swapped into this place.
            deck[last], deck[other] = deck[other], deck[last]
        return deck
