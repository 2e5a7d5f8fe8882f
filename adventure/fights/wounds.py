"""How many wounds one fighter needs to kill another. A *wound* is a blow that does damage.

Suppose that the target has 3 hp, and that a wound does 1 or 2 damage with even chances. After one
wound the damage is 1 or 2, so the target lives. After two it is 2, 3, 3 or 4, so the second wound
kills three times in four. Otherwise the third does. The *kill chances* are [0, 0.75, 0.25].
"""

from collections import defaultdict
from typing import NamedTuple

from adventure.fights.blows import blow_odds
from adventure.fights.fighters import Fighter
from adventure.fights.sums import add_up

NEGLIGIBLE = 2**-62  # Adding a chance this small to 1 would make no difference to a float.


class Side(NamedTuple):
    """What one fighter can do to the other."""

    target_hp: int
    lands: float  # The chance that a blow wounds.
    wounds: dict[int, float]  # The chance of each damage, given that the blow wounds.


def side_of(attacker: Fighter, defender: Fighter) -> Side:
    odds = blow_odds(attacker.attack, defender.defense)
    wounding = {harm: chance for harm, chance in odds.items() if harm > 0 and chance > 0}
    lands = sum(wounding.values())
    wounds: dict[int, float] = defaultdict(float)
    for harm, chance in wounding.items():
        if chance / lands > NEGLIGIBLE:
            wounds[min(harm, defender.hp)] += chance / lands  # All fatal wounds count alike.
    # A sum of floats can be slightly off, but this one must be 1 if every blow wounds.
    always_wounds = min(odds) > 0
    return Side(defender.hp, 1.0 if always_wounds else min(lands, 1.0), dict(wounds))


def kill_chances(side: Side, negligible: float) -> list[float]:
    """The chance that the kill comes with the first wound, with the second, and so on."""
    if not side.wounds:
        return [1.0]  # No blow ever lands, so any list will do.
    least = min(side.wounds)
    most = max(side.wounds)
    one_wound = [side.wounds.get(harm, 0.0) for harm in range(least, most + 1)]
    # These are the chances that the damage so far is `lowest`, `lowest` + 1, and so on.
    totals = [1.0]
    lowest = 0
    kills = []
    while True:
        totals = add_up(totals, one_wound)
        lowest += least
        first_fatal = max(0, side.target_hp - lowest)
        kills.append(sum(totals[first_fatal:]))
        # Go on with the totals that the target survives, less negligible ones at either end.
        likely = [place for place, chance in enumerate(totals[:first_fatal]) if chance > negligible]
        if not likely:
            return kills
        totals = totals[likely[0] : likely[-1] + 1]
        lowest += likely[0]


def survival_chances(kills: list[float]) -> list[float]:
    """The chance of outliving no wounds, one, and so on. The example gives [1, 1, 0.25, 0]."""
    survival = [0.0]
    for kill in reversed(kills):
        survival.append(survival[-1] + kill)
    return survival[::-1]
