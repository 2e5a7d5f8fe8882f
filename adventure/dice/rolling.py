"""Rolling the terms of an expression, and writing out how the dice fell."""

from collections.abc import Iterator
from math import floor

from adventure.dice.source import Dice
from adventure.dice.terms import OPERATORS, Chain, Negative, Pool, Term, Wrapped

Faces = list[int]  # What the dice of one pool show, in the order in which they were rolled.


def roll(term: Term, dice: Dice, thrown: list[Faces]) -> int:
    """Roll a term and return its total. The faces of each pool are appended to `thrown`."""
    match term:
        case Pool():
            random = dice.generator.random
            sides, lowest_face = term.sides, term.lowest_face
            faces = [lowest_face + floor(random() * sides) for _ in range(term.dice)]
            thrown.append(faces)
            if term.keep < term.dice:
                return sum(kept(term, sorted(faces)))
            return sum(faces)
        case int():
            return term
        case Chain():
            total = roll(term.first, dice, thrown)
            for symbol, operand in term.rest:
                total = OPERATORS[symbol](total, roll(operand, dice, thrown))
            return total
        case Negative():
            return -roll(term.inner, dice, thrown)
        case Wrapped():
            return roll(term.inner, dice, thrown)


def kept(pool: Pool, lowest_first: list[int]) -> list[int]:
    """The end of a sorted list of dice that counts towards the pool's total."""
    if pool.keeps_highest:
        return lowest_first[pool.dice - pool.keep :]
    return lowest_first[: pool.keep]


def written(term: Term, thrown: Iterator[Faces]) -> str:
    """A term with the faces that `roll` gave it, such as "2d6 {3 5} + 1"."""
    match term:
        case Pool():
            return written_pool(term, next(thrown))
        case int():
            return str(term)
        case Chain():
            text = written(term.first, thrown)
            for symbol, operand in term.rest:
                text += f" {symbol} {written(operand, thrown)}"
            return text
        case Negative():
            return "-" + written(term.inner, thrown)
        case Wrapped():
            return term.before + written(term.inner, thrown) + term.after


def written_pool(pool: Pool, faces: Faces) -> str:
    """A pool and its faces, with dropped dice in brackets: "4d6kh3 {5 6 6 (2)}"."""
    places_by_face = sorted(range(pool.dice), key=lambda place: faces[place])
    shown = [f"({face})" for face in faces]
    for place in kept(pool, places_by_face):
        shown[place] = str(faces[place])
    return pool.text + " {" + " ".join(shown) + "}"
