"""Sets that are cheap to copy with one more member.

Every state has its own set of visited rooms. As frozensets, a walk through 50,000 rooms would copy
a billion names. Here each room has a number, and the set is one integer with a bit for each.
A position keeps its items and flags as bare integers of that kind, which are quick to compare.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Set
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def numbered(things: Iterable[T]) -> dict[T, int]:
    return {thing: number for number, thing in enumerate(things)}


def has(bits: int, number: int) -> bool:
    return bool(bits >> number & 1)


def members(bits: int) -> list[int]:
    """The numbers in a set, lowest first."""
    if not bits & (bits - 1):  # it has one member, or none
        return [bits.bit_length() - 1] if bits else []
    return [number for number, bit in enumerate(reversed(f"{bits:b}")) if bit == "1"]


class Subset(Set[T]):
    """Some of the numbered things. It never changes."""

    def __init__(self, numbers: Mapping[T, int], bits: int = 0) -> None:
        self.numbers, self.bits = numbers, bits

    def plus(self, thing: T) -> "Subset[T]":
        bits = self.bits | 1 << self.numbers[thing]
        return self if bits == self.bits else Subset(self.numbers, bits)

    def __contains__(self, thing: object) -> bool:
        number = self.numbers.get(thing)  # type: ignore[arg-type]
        return number is not None and has(self.bits, number)

    def __iter__(self) -> Iterator[T]:
        lowest_first = reversed(f"{self.bits:b}")
        return (thing for thing, bit in zip(self.numbers, lowest_first, strict=False) if bit == "1")

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __hash__(self) -> int:
        return hash(self.bits)
