"""The parts of a dice expression, and how each is rolled."""

import operator
from collections.abc import Callable
from math import floor
from typing import NamedTuple

Random = Callable[[], float]
Roller = Callable[[Random], int]
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Pool(NamedTuple):
    """Dice of one kind, of which the highest or lowest few may be kept."""

    text: str
    dice: int
    sides: int
    first: int  # the lowest face: 1, or -1 on Fate dice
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


def roller(term: Term) -> Roller:
    """A function that rolls the term. All decisions are made here, once, to keep rolls quick."""
    match term:
        case int():
            return lambda random: term
        case Pool():
            return pool_roller(term)
        case Wrapped():
            inner = roller(term.inner)
            return inner if term.sign > 0 else lambda random: -inner(random)
        case Chain(head, [(symbol, int(number))]):  # such as 1d20+5, the commonest of all
            first, combine = roller(head), OPERATORS[symbol]
            return lambda random: combine(first(random), number)
    first = roller(term.head)
    rest = [(OPERATORS[symbol], roller(operand)) for symbol, operand in term.rest]

    def roll_chain(random: Random) -> int:
        total = first(random)
        for combine, roll in rest:
            total = combine(total, roll(random))
        return total

    return roll_chain


def pool_roller(pool: Pool) -> Roller:
    dice, sides, kept, base = range(pool.dice), float(pool.sides), pool.kept, pool.keep * pool.first

    def roll_all(random: Random) -> int:
        total = base
        for _ in dice:
            total += floor(random() * sides)
        return total

    def roll_and_keep(random: Random) -> int:
        draws = []
        for _ in dice:
            draws.append(random())
        draws.sort()
        total = base
        for draw in draws[kept]:
            total += floor(draw * sides)
        return total

    return roll_all if pool.keep == pool.dice else roll_and_keep


def show(term: Term, random: Random) -> tuple[str, int]:
    """Roll as `roller` does, and also write out every die. Dropped dice stand in brackets."""
    match term:
        case int():
            return str(term), term
        case Pool():
            faces = [floor(random() * term.sides) + term.first for _ in range(term.dice)]
            kept = set(sorted(range(term.dice), key=faces.__getitem__)[term.kept])
            shown = [str(face) if i in kept else f"({face})" for i, face in enumerate(faces)]
            return f"{term.text} {{{' '.join(shown)}}}", sum(faces[i] for i in kept)
        case Wrapped():
            text, total = show(term.inner, random)
            return term.before + text + term.after, term.sign * total
    text, total = show(term.head, random)
    for symbol, operand in term.rest:
        more, value = show(operand, random)
        text, total = f"{text} {symbol} {more}", OPERATORS[symbol](total, value)
    return text, total
