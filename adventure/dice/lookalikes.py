"""Dice that are valid, but that their author may have meant otherwise."""

import re

from adventure.dice.expression import Expression
from adventure.dice.scanner import standard_spelling

LIKE_A_RANGE = r"(?P<low>\d+)-(?P<high>\d+)"  # 2-12
LIKE_TWO_BLOWS = r"d\d+([+-]\d+)?/\d*d\d"  # 1d6/1d6, or 1d6+1/1d4


def doubt(dice: Expression) -> str:
    """A notice that says what these dice really do, or "" if there is no reason for one."""
    text = standard_spelling(dice.text).replace(" ", "")
    ends = re.fullmatch(LIKE_A_RANGE, text)
    if ends and dice.max < 0:
        meant = dice_for_range(int(ends["low"]), int(ends["high"]))
        return f"{dice} is a subtraction, which gives {dice.max}. For a range, write {meant}."
    if re.search(LIKE_TWO_BLOWS, text):
        return f"{dice} is a division. To add up several blows, write +."
    return ""


def dice_for_range(low: int, high: int) -> str:
    """The notation that rolls from low to high: "1d11+1" for 2 to 12."""
    die = f"1d{high - low + 1}"
    bonus = low - 1
    return f"{die}{bonus:+}" if bonus else die
