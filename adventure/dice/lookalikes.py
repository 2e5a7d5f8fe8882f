"""Dice that are valid, but that their author may have meant otherwise."""

import re

from adventure.dice.expression import Expression
from adventure.dice.notation import SPELLING


def doubt(dice: Expression) -> str:
    """A notice, or nothing."""
    text = dice.text.translate(SPELLING).replace(" ", "")
    if (ends := re.fullmatch(r"(\d+)-(\d+)", text)) and dice.max < 0:
        low, high = map(int, ends.groups())
        same_range = f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")
        return f"{dice} is a subtraction, which gives {dice.max}. For a range, write {same_range}."
    if re.search(r"d\d+([+-]\d+)?/\d*d\d", text):
        return f"{dice} is a division. To add up several blows, write +."
    return ""
