"""Sets that are cheap to copy with one more member.

Every state of a game has its own set of visited rooms. As frozensets, a walk through 50,000 rooms
would copy a billion names. Here each room has a number and a bit. The bits are kept in pages, and
a new set shares all its pages but one with the old set.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)
PAGE = 2_048  # bits


class Subset(Set[T]):
    """Some of the numbered things. It never changes."""

    def __init__(self, numbers: Mapping[Any, int], pages: tuple[int, ...], size: int) -> None:
        self.numbers, self.pages, self.size = numbers, pages, size

    def plus(self, thing: T) -> "Subset[T]":
        if thing in self:
            return self
        page, bit = divmod(self.numbers[thing], PAGE)
        pages = list(self.pages)
        pages[page] |= 1 << bit
        return Subset(self.numbers, tuple(pages), self.size + 1)

    def __contains__(self, thing: object) -> bool:
        number = self.numbers.get(thing)
        return number is not None and bool(self.pages[number // PAGE] >> number % PAGE & 1)

    def __iter__(self) -> Iterator[T]:
        return (thing for thing in self.numbers if thing in self)

    def __len__(self) -> int:
        return self.size

    def __hash__(self) -> int:
        return hash(self.pages)


def none_of(things: Iterable[T]) -> Subset[T]:
    numbers = {thing: number for number, thing in enumerate(things)}
    return Subset(numbers, (0,) * (len(numbers) // PAGE + 1), 0)
