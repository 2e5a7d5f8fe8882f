"""A dice expression such as "2d6+3", ready to be rolled or to have its odds counted."""

from math import floor

from adventure.dice.odds import Odds, odds_of
from adventure.dice.source import Dice
from adventure.dice.terms import OPERATORS, Chain, Pool, Term, bounds

Faces = list[int]  # What the dice of one pool show, in the order in which they were rolled.


class Expression:
    """What `parse` makes of some text. Two are equal if they have the same text."""

    def __init__(self, text: str, term: Term, pieces: list[str | Pool], effort: int) -> None:
        self.text = text
        self.term = term  # A term is a number, a Pool of like dice, or a Chain of other terms.
        self.pieces = pieces  # `show` writes these out. For "2d6+3": a Pool, " + " and "3".
        self.effort = effort  # This counts the dice and terms in one roll, as a measure of work.
        self.min, self.max = bounds(term)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"parse({self.text!r})"

    def __str__(self) -> str:
        return self.text

    def roll(self, dice: Dice) -> int:
        """Roll once, and return the total."""
        return roll_term(self.term, dice, thrown=[])

    def show(self, dice: Dice) -> tuple[str, int]:
        """Roll once, and return every die written out and the total: ("2d6 {3 5} + 3", 11)."""
        thrown: list[Faces] = []
        total = roll_term(self.term, dice, thrown)
        text = ""
        for piece in self.pieces:
            text += written(piece, thrown.pop(0)) if isinstance(piece, Pool) else piece
        return text, total

    def odds(self) -> Odds:
        """The exact odds of every total. Raises DiceError if they are too large to count."""
        return odds_of(self.term)


def roll_term(term: Term, dice: Dice, thrown: list[Faces]) -> int:
    """Roll a term and return its total. The faces of each pool are appended to `thrown`."""
    match term:
        case Pool():
            sides = term.sides
            lowest_face = term.lowest_face
            faces = [lowest_face + floor(dice.random() * sides) for _ in range(term.dice)]
            thrown.append(faces)
            if term.keep == term.dice:
                return sum(faces)
            return sum(kept(term, sorted(faces)))
        case int():
            return term
        case Chain():
            total = roll_term(term.first, dice, thrown)
            for symbol, operand in term.rest:
                total = OPERATORS[symbol](total, roll_term(operand, dice, thrown))
            return total


def kept(pool: Pool, lowest_first: list[int]) -> list[int]:
    """The end of a sorted list of dice that counts towards the pool's total."""
    if pool.keeps_highest:
        return lowest_first[pool.dice - pool.keep :]
    return lowest_first[: pool.keep]


def written(pool: Pool, faces: Faces) -> str:
    """A pool and its faces, with dropped dice in brackets: "4d6kh3 {5 6 6 (2)}"."""
    places_by_face = sorted(range(pool.dice), key=lambda place: faces[place])
    shown = [f"({face})" for face in faces]  # The kept dice then lose their brackets.
    for place in kept(pool, places_by_face):
        shown[place] = str(faces[place])
    return pool.text + " {" + " ".join(shown) + "}"
