"""Dice that all the games share: parse once, roll with a seeded source, get the exact odds.

>>> ability = parse("4d6kh3")
>>> ability.roll(Dice("7")) in range(3, 19)
True
>>> ability.odds().mean
Fraction(15869, 1296)
"""

from adventure.dice.expression import DiceError, Expression
from adventure.dice.notation import parse
from adventure.dice.source import Dice

__all__ = ["Dice", "DiceError", "Expression", "parse"]
