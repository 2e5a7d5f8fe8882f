"""A dice expression, ready to be rolled or to have its odds counted."""

from adventure.dice import rolling
from adventure.dice.odds import Odds, odds_of
from adventure.dice.source import Dice
from adventure.dice.terms import Term, bounds


class Expression:
    """What `parse` makes of text such as "2d6+3". Two are equal if they have the same text."""

    def __init__(self, text: str, term: Term, effort: int) -> None:
        self.text = text
        self.term = term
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
        return rolling.roll(self.term, dice, thrown=[])

    def show(self, dice: Dice) -> tuple[str, int]:
        """Roll once, and return every die written out and the total: ("2d6 {3 5} + 3", 11)."""
        thrown: list[rolling.Faces] = []
        total = rolling.roll(self.term, dice, thrown)
        return rolling.written(self.term, iter(thrown)), total

    def odds(self) -> Odds:
        """The exact odds of every total. Raises DiceError if they are too large to count."""
        return odds_of(self.term)
