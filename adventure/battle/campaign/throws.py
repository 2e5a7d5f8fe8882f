"""Blows whose dice are shown to the player as they fell."""

from typing import NamedTuple

from adventure.battle.fighters import damage
from adventure.dice import Dice, Expression, rolling


class Blow(NamedTuple):
    harm: int
    attack: str  # The dice as they fell, such as "[4][3]+2", or "" for a plain 0.
    defense: str


def shown_blow(attack: Expression, defense: Expression, dice: Dice) -> Blow:
    attack_text, attack_total = shown_roll(attack, dice)
    defense_text, defense_total = shown_roll(defense, dice)
    return Blow(damage(attack_total, defense_total), attack_text, defense_text)


def shown_roll(expression: Expression, dice: Dice) -> tuple[str, int]:
    """Roll once, and return the text and the total. 2d4+2 might give ("[4][3]+2", 9)."""
    pools: list[rolling.Faces] = []
    total = rolling.roll(expression.term, dice, pools)
    faces = []
    for pool in pools:
        faces += pool
    text = "".join(f"[{face}]" for face in faces)
    bonus = total - sum(faces)
    if bonus:
        text += f"{bonus:+}" if faces else str(bonus)
    return text, total
