"""The exact odds of one blow.

An attack of 1d3 against a defense of 2 gives -1, 0 or 1. Damage is never less than 0, so the blow
does no damage two times in three, and 1 damage one time in three.

The odds are remembered, because the battle's hints need the same few again and again. They would
otherwise take six times as long.
"""

from collections import Counter
from functools import lru_cache
from math import inf

from adventure.dice import Expression, cost
from adventure.dice.odds import Odds, odds_of
from adventure.dice.terms import difference


@lru_cache(maxsize=256)
def blow_odds(attack: Expression, defense: Expression) -> dict[int, float]:
    """The chance of each damage that the blow can do: {0: 2/3, 1: 1/3} in the example."""
    attack_minus_defense = odds_of(difference(attack.term, defense.term))
    ways: Counter[int] = Counter()  # This counts the rolls that give each damage.
    for total, count in attack_minus_defense.ways.items():
        ways[max(0, total)] += count
    return Odds(ways).chances()


@lru_cache(maxsize=1024)
def harm_chances(attack: Expression, defense: Expression) -> list[float]:
    """The same odds as a list: the chance of 0 damage, of 1, and so on up to the most."""
    odds = blow_odds(attack, defense)
    return [odds.get(harm, 0.0) for harm in range(max(odds) + 1)]


def steps_to_count(attack: Expression, defense: Expression) -> float:
    """How much work `blow_odds` would take, or infinity if it would refuse the job."""
    estimate = cost.cost_of(difference(attack.term, defense.term))
    return inf if cost.is_too_large(estimate) else estimate.steps
