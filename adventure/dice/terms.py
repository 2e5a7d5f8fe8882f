"""The parts of a dice expression, and how each is rolled."""

import operator
from collections.abc import Callable, Iterator
from math import floor
from typing import NamedTuple

from adventure.core.errors import WrongUsage

Random = Callable[[], float]
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class DiceError(WrongUsage):
    """A mistake in an expression, or odds that would take too long to count."""


class Pool(NamedTuple):
    """Dice of one kind, of which the highest or lowest few may be kept."""

    text: str
    dice: int
    sides: int
    first: int  # The lowest face is 1, or -1 on Fate dice.
    keep: int
    highest: bool

    @property
    def kept(self) -> slice:
        """Where the dice that count lie, once sorted."""
        return slice(self.dice - self.keep, None) if self.highest else slice(self.keep)


class Chain(NamedTuple):
    """Terms of one precedence, worked from left to right."""

    head: "Term"
    rest: tuple[tuple[str, "Term"], ...]


class Wrapped(NamedTuple):
    """A term with brackets round it, a minus before it or a label after it."""

    before: str
    inner: "Term"
    after: str

    @property
    def sign(self) -> int:
        return -1 if self.before == "-" else 1


Term = int | Pool | Chain | Wrapped


def bounds(term: Term) -> tuple[int, int]:
    """The lowest and the highest total."""
    match term:
        case int():
            return term, term
        case Pool():
            return term.keep * term.first, term.keep * (term.first + term.sides - 1)
        case Wrapped():
            return combined_bounds(bounds(term.inner), "*", (term.sign, term.sign))
    span = bounds(term.head)
    for symbol, operand in term.rest:
        span = combined_bounds(span, symbol, bounds(operand))
    return span


def combined_bounds(left: tuple[int, int], symbol: str, right: tuple[int, int]) -> tuple[int, int]:
    corners = [OPERATORS[symbol](a, b) for a in left for b in right]
    return min(corners), max(corners)


def roll(term: Term, random: Random, thrown: list[list[int]] | None = None) -> int:
    """The total of one roll. If `thrown` is given, each pool's faces are added to it."""
    if isinstance(term, Pool):
        _, dice, sides, first, keep, _ = term
        faces = []
        for _ in range(dice):
            faces.append(floor(random() * sides) + first)
        if thrown is not None:
            thrown.append(faces)
        return sum(faces if keep == dice else sorted(faces)[term.kept])
    if isinstance(term, int):
        return term
    if isinstance(term, Wrapped):
        return term.sign * roll(term.inner, random, thrown)
    total = roll(term.head, random, thrown)
    for symbol, operand in term.rest:
        total = OPERATORS[symbol](total, roll(operand, random, thrown))
    return total


def written(term: Term, thrown: Iterator[list[int]]) -> str:
    """A roll with every die written out. Dropped dice stand in brackets."""
    match term:
        case int():
            return str(term)
        case Pool():
            faces = next(thrown)
            kept = set(sorted(range(term.dice), key=faces.__getitem__)[term.kept])
            shown = [str(face) if i in kept else f"({face})" for i, face in enumerate(faces)]
            return f"{term.text} {{{' '.join(shown)}}}"
        case Wrapped():
            return term.before + written(term.inner, thrown) + term.after
    text = written(term.head, thrown)
    for symbol, operand in term.rest:
        text += f" {symbol} {written(operand, thrown)}"
    return text
