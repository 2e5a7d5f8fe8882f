"""The parts of a dice expression, and the lowest and highest totals that each can give.

An expression is a tree of *terms*. A term is a number, a Pool of dice, or a Chain of other terms.
"2d6+3" is a Chain that starts with the Pool 2d6, and goes on with ("+", 3). "-1d4" is 0 - 1d4.
"""

import operator
from collections.abc import Callable
from itertools import product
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


Term = int | Pool | Chain
Bounds = tuple[int, int]  # The lowest total and the highest.


def difference(left: Term, right: Term) -> Chain:
    return Chain(left, (("-", right),))


def bounds(term: Term) -> Bounds:
    """The lowest and the highest total: (5, 15) for 2d6+3."""
    match term:
        case int():
            return term, term
        case Pool():
            highest_face = term.lowest_face + term.sides - 1
            return term.keep * term.lowest_face, term.keep * highest_face
        case Chain():
            so_far = bounds(term.first)
            for symbol, operand in term.rest:
                so_far = combined_bounds(so_far, symbol, bounds(operand))
            return so_far


def combined_bounds(left: Bounds, symbol: str, right: Bounds) -> Bounds:
    """The bounds after one operation. Each comes from an end of the left and one of the right."""
    combine = OPERATORS[symbol]
    results = [combine(left_end, right_end) for left_end, right_end in product(left, right)]
    return min(results), max(results)
