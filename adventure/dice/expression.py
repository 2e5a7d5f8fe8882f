"""A parsed dice expression."""

from adventure.dice import terms
from adventure.dice.odds import Odds, odds_of
from adventure.dice.source import Dice


class Expression:
    def __init__(self, text: str, term: terms.Term, effort: int) -> None:
        self.text = text
        self.term = term
        self.effort = effort  # The dice and terms in one roll. Limits are measured in these.
        self.min, self.max = terms.bounds(term)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"parse({self.text!r})"

    def __str__(self) -> str:
        return self.text

    def roll(self, dice: Dice) -> int:
        return terms.roll(self.term, dice.generator.random)

    def show(self, dice: Dice) -> tuple[str, int]:
        """The same roll with every die written out, and its total."""
        thrown: list[list[int]] = []
        total = terms.roll(self.term, dice.generator.random, thrown)
        return terms.written(self.term, iter(thrown)), total

    def odds(self) -> Odds:
        return odds_of(self.term)
