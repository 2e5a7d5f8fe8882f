"""Sets that are cheap to copy with one more member.

Every state of a game has its own set of visited rooms. As frozensets, a walk through 50,000 rooms
would copy a billion names. Here each room has a number, and the set has one bit for each. The bits
are kept in pages, so that a copy can share every page but the one that has changed.
With Hall, Den and Attic numbered 0, 1 and 2, the set of Hall and Attic is the one page 0b101.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)
PAGE_BITS = 2_048  # A page is one whole number, with this many bits.


class Subset(Collection[T]):
    """Some of the numbered things. It never changes."""

    def __init__(self, numbers: Mapping[Any, int], pages: tuple[int, ...]) -> None:
        self.numbers = numbers
        self.pages = pages

    def plus(self, thing: T) -> "Subset[T]":
        """A thing that has no number is not kept track of, so adding it changes nothing."""
        if thing not in self.numbers or thing in self:
            return self
        page, bit = divmod(self.numbers[thing], PAGE_BITS)
        pages = list(self.pages)
        pages[page] = with_bit(pages[page], bit)
        return Subset(self.numbers, tuple(pages))

    def __contains__(self, thing: object) -> bool:
        if thing not in self.numbers:
            return False
        page, bit = divmod(self.numbers[thing], PAGE_BITS)
        return has_bit(self.pages[page], bit)

    def __iter__(self) -> Iterator[T]:
        return (thing for thing in self.numbers if thing in self)

    def __len__(self) -> int:
        return sum(page.bit_count() for page in self.pages)

    def __eq__(self, other: object) -> bool:
        """Only sets that come from the same `none_of` are ever compared."""
        return isinstance(other, Subset) and self.pages == other.pages

    def __hash__(self) -> int:
        return hash(self.pages)


def with_bit(page: int, bit: int) -> int:
    return page | (1 << bit)


def has_bit(page: int, bit: int) -> bool:
    return (page >> bit) & 1 == 1


def none_of(things: Iterable[T]) -> Subset[T]:
    """An empty set, to which any of these things can be added."""
    numbers = {thing: number for number, thing in enumerate(things)}
    return Subset(numbers, (0,) * (len(numbers) // PAGE_BITS + 1))
