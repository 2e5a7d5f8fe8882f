"""The parts of a dice expression, and the lowest and highest totals that each can give.

An expression is a tree of *terms*. "2d6+3" is a Chain that starts with the Pool 2d6, and goes on
with ("+", 3).
"""

import operator
from collections.abc import Callable
from typing import NamedTuple

from adventure.core.errors import WrongUsage

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class DiceError(WrongUsage):
    """A mistake in an expression, or odds that would take too long to count."""


class Pool(NamedTuple):
    """Dice of one kind, of which the highest or lowest few may be kept: 4d6kh3."""

    text: str
    dice: int
    sides: int
    lowest_face: int  # This is 1, or -1 on Fate dice.
    keep: int  # How many of the dice count towards the total.
    keeps_highest: bool


class Chain(NamedTuple):
    """Terms that are combined from left to right: 1d6 + 2 - 1d4."""

    first: "Term"
    rest: tuple[tuple[str, "Term"], ...]  # Each is an operator's symbol and the term after it.


class Negative(NamedTuple):
    """A term with a minus before it: -1d4."""

    inner: "Term"


class Wrapped(NamedTuple):
    """A term with text round it that does not change its total: (1d6), or 1d6[fire]."""

    before: str
    inner: "Term"
    after: str


Term = int | Pool | Chain | Negative | Wrapped
Bounds = tuple[int, int]


def bounds(term: Term) -> Bounds:
    """The lowest and the highest total: (5, 15) for 2d6+3."""
    match term:
        case int():
            return term, term
        case Pool():
            highest_face = term.lowest_face + term.sides - 1
            return term.keep * term.lowest_face, term.keep * highest_face
        case Negative():
            low, high = bounds(term.inner)
            return -high, -low
        case Wrapped():
            return bounds(term.inner)
        case Chain():
            so_far = bounds(term.first)
            for symbol, operand in term.rest:
                so_far = combined_bounds(so_far, symbol, bounds(operand))
            return so_far


def combined_bounds(left: Bounds, symbol: str, right: Bounds) -> Bounds:
    """The bounds after one operation. Each comes from an end of the left and one of the right."""
    combine = OPERATORS[symbol]
    results = [combine(left_end, right_end) for left_end in left for right_end in right]
    return min(results), max(results)


def unwrapped(term: Term) -> Term:
    """A term without the brackets and labels round it."""
    while isinstance(term, Wrapped):
        term = term.inner
    return term
