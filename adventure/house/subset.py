"""Sets that are cheap to copy with one more member.

Every state of a game has its own set of visited rooms. As frozensets, a walk through 50,000 rooms
would copy a billion names. Here each room has a number, and the set has one bit for each. The bits
are kept in pages, so that a copy can share every page but the one that has changed.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)
PAGE = 2_048  # A page is one whole number, with this many bits.


class Subset(Set[T]):
    """Some of the numbered things. It never changes."""

    def __init__(self, numbers: Mapping[Any, int], pages: tuple[int, ...]) -> None:
        self.numbers, self.pages = numbers, pages

    def plus(self, thing: T) -> "Subset[T]":
        """A thing that has no number is not kept track of, so adding it changes nothing."""
        if thing not in self.numbers or thing in self:
            return self
        page, bit = divmod(self.numbers[thing], PAGE)
        pages = list(self.pages)
        pages[page] |= 1 << bit
        return Subset(self.numbers, tuple(pages))

    def __contains__(self, thing: object) -> bool:
        if thing not in self.numbers:
            return False
        page, bit = divmod(self.numbers[thing], PAGE)
        return bool(self.pages[page] >> bit & 1)

    def __iter__(self) -> Iterator[T]:
        return (thing for thing in self.numbers if thing in self)

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.pages))

    def __hash__(self) -> int:
        return hash(self.pages)


def none_of(things: Iterable[T]) -> Subset[T]:
    numbers = {thing: number for number, thing in enumerate(things)}
    return Subset(numbers, (0,) * (len(numbers) // PAGE + 1))
