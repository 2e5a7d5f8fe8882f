"""Warnings about fighters that may have been copied from a game with other rules."""

import re

from adventure.core.text import quoted
from adventure.dice.lookalikes import doubt
from adventure.fights.fighters import Roster

ROLL_TO_HIT = r"(1?d20)? ?\+ ?\d+"  # This matches d20+4, or just +4.
MAX_NOTICES = 3  # Any more than this are likely to be of the same kind.


def doubts(roster: Roster) -> list[str]:
    """Notices about dice that may not do what their author meant."""
    notices = []
    for name, attack, defense, _ in [roster.hero, *roster.enemies]:
        for field, dice in [("attack", attack), ("defense", defense)]:
            notice = doubt(dice)
            if notice:
                notices.append(f"{quoted(name)}, {field}: {notice}")
        if re.fullmatch(ROLL_TO_HIT, attack.text):
            notice = f"{attack} is the damage of a blow, not a roll to hit."
            notices.append(f"{quoted(name)}, attack: {notice}")
    return notices[:MAX_NOTICES]
