"""Dice that all the games share: parse once, roll with a seeded source, get the exact odds."""

from adventure.dice.expression import Expression
from adventure.dice.notation import parse
from adventure.dice.source import Dice
from adventure.dice.terms import DiceError

__all__ = ["Dice", "DiceError", "Expression", "parse"]
