"""Fighters that can be played, but that may have been copied from a game with other rules."""

import re
from collections.abc import Iterator
from itertools import islice

from adventure.battle.fighters import Roster
from adventure.core.text import quoted
from adventure.dice.lookalikes import doubt

TO_HIT = r"(1?d20)? ?\+ ?\d+"
MOST = 3  # Any more notices than this are likely to be of the same kind.


def doubts(roster: Roster) -> list[str]:
    return list(islice(all_doubts(roster), MOST))


def all_doubts(roster: Roster) -> Iterator[str]:
    for name, attack, defense, _ in roster.hero, *roster.enemies:
        for field, dice in ("attack", attack), ("defense", defense):
            if notice := doubt(dice):
                yield f"{quoted(name)}, {field}: {notice}"
        if re.fullmatch(TO_HIT, attack.text):
            yield f"{quoted(name)}, attack: {attack} is the damage of a blow, not a roll to hit."
