"""The exact odds of one blow."""

from functools import lru_cache

from adventure.battle.fighters import damage
from adventure.dice import Expression
from adventure.dice.odds import Odds, Plan, plan
from adventure.dice.terms import Chain


def plan_blow(attack: Expression, defense: Expression) -> Plan:
    return plan(Chain(attack.term, (("-", defense.term),)))


@lru_cache(maxsize=256)
def blow_odds(attack: Expression, defense: Expression) -> dict[int, float]:
    """The chance of each damage."""
    ways: dict[int, int] = {}
    for difference, number in plan_blow(attack, defense).run().items():
        harm = damage(difference, 0)
        ways[harm] = ways.get(harm, 0) + number
    return Odds(ways).chances()


@lru_cache(maxsize=1024)
def harm_chances(attack: Expression, defense: Expression) -> list[float]:
    """The chance of 0 damage, of 1, and so on up to the most."""
    odds = blow_odds(attack, defense)
    return [odds.get(harm, 0.0) for harm in range(max(odds) + 1)]
