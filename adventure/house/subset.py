"""Sets that are cheap to copy with one more member.

Every state of a game has its own set of visited rooms. As frozensets, a walk through 50,000 rooms
would copy a billion names. Here each room has a number, and the set is one bit for each.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)


class Subset(Set[T]):
    """Some of the numbered things. It never changes."""

    def __init__(self, numbers: Mapping[Any, int], bits: int = 0) -> None:
        self.numbers, self.bits = numbers, bits

    def plus(self, thing: T) -> "Subset[T]":
        return self if thing in self else Subset(self.numbers, self.bits | 1 << self.numbers[thing])

    def __contains__(self, thing: object) -> bool:
        return thing in self.numbers and bool(self.bits >> self.numbers[thing] & 1)

    def __iter__(self) -> Iterator[T]:
        return (thing for thing in self.numbers if thing in self)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __hash__(self) -> int:
        return hash(self.bits)


def none_of(things: Iterable[T]) -> Subset[T]:
    return Subset({thing: number for number, thing in enumerate(things)})
