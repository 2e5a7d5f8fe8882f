"""The exact odds of a classic fight.

The two sides' blows are independent. So work out, for each side alone, how many wounds it needs
to kill, and then race the two counts. Rounds in which nobody is hurt cost no work at all.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from operator import mul
from typing import NamedTuple

from adventure.battle.fighters import Fighter, damage
from adventure.dice import DiceError, Expression
from adventure.dice.odds import MAX_SECONDS, Odds, Plan, plan
from adventure.dice.terms import Chain
from adventure.errors import Problem
from adventure.text import quoted

PRECISION = 62  # bits after the point: finer than a float can show beside 1
ONE = 2**PRECISION
SLOT = 128  # bits for each chance, with room for a product of two


class Forecast(NamedTuple):
    win: float
    loss: float  # kept apart, because 1 - win would round a small risk to nothing
    rounds: float


class Assault(NamedTuple):
    """One side's blows at the other."""

    hp: int
    lands: float  # the chance that a blow wounds
    wounds: dict[int, float]  # the chance of each damage, given that it does

    @property
    def longest(self) -> float:
        """About how many wounds the slowest kill worth counting needs."""
        if not self.wounds:
            return 1
        mean = sum(harm * chance for harm, chance in self.wounds.items())
        spread = sqrt(sum((harm / mean - 1) ** 2 * chance for harm, chance in self.wounds.items()))
        usual = self.hp / mean
        return min(self.hp, usual + (9 * sqrt(usual) + 40) * spread)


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


def assault(attacker: Fighter, defender: Fighter) -> Assault:
    chances = {h: p for h, p in blow_odds(attacker.attack, defender.defense).items() if h and p}
    lands, wounds = sum(chances.values()), dict[int, float]()
    for harm, chance in chances.items():
        if chance / lands > 1 / ONE:
            harm = min(harm, defender.hp)
            wounds[harm] = wounds.get(harm, 0) + chance / lands
    return Assault(defender.hp, lands, wounds)


def forecasts(hero: Fighter, enemies: Sequence[Fighter]) -> list[Forecast]:
    """Or a refusal, before any racing starts, if the whole job would take too long."""
    races, seconds = [], 0.0
    for enemy in enemies:
        try:
            seconds += plan_blow(hero.attack, enemy.defense).seconds
            seconds += plan_blow(enemy.attack, hero.defense).seconds
        except DiceError:
            seconds = float("inf")
        # The race cannot be estimated until the blows are counted, so they get a tenth of the time.
        check_time(10 * seconds, enemy)
    for enemy in enemies:
        races.append((assault(hero, enemy), assault(enemy, hero)))
        seconds += race_seconds(*races[-1])
        check_time(seconds, enemy)
    return [race(ours, theirs) for ours, theirs in races]


def check_time(seconds: float, enemy: Fighter) -> None:
    if seconds > MAX_SECONDS:
        raise Problem(
            f"The odds are too large to work out in about {MAX_SECONDS} seconds, by the time they"
            f" reach {quoted(enemy.name)}. Use less hp, smaller dice or fewer enemies."
        )


def race_seconds(ours: Assault, theirs: Assault) -> float:
    """An estimate, for an ordinary machine."""
    seconds = 2e-4 + ours.longest * theirs.longest * 2.5e-7
    for side in ours, theirs:
        reach = max(side.wounds, default=0) - min(side.wounds, default=0)
        band = min(side.hp, 6 * reach * sqrt(side.longest) + 1)
        seconds += side.hp * 1e-5 + side.longest * band * (reach**0.7 + 5) * 2.5e-8
    return seconds


def kills(side: Assault) -> list[float]:
    """The chance that the kill comes with the first wound, the second, and so on.

    The chances of each total of damage are packed side by side into one long integer, in fixed
    point. Multiplying two such integers adds a wound to every total at once.
    """
    if not side.wounds:
        return [1.0]  # never reached, since no blow lands
    least, most = min(side.wounds), max(side.wounds)
    wound = pack([round(side.wounds.get(harm, 0) * ONE) for harm in range(least, most + 1)])
    whole_parts = pack([2 * ONE - 1] * (side.hp + most))
    totals, hp, chances = ONE, side.hp, []  # hp is what is left after the lowest total
    while totals:
        totals = (totals * wound >> PRECISION) & whole_parts
        hp = max(0, hp - least)
        dead = totals >> hp * SLOT
        chances.append(dead % (2**SLOT - 1) / ONE)  # the sum of the slots, as in casting out nines
        totals -= dead << hp * SLOT
        vanished = max(0, (totals & -totals).bit_length() - 1) // SLOT  # the empty lowest slots
        totals, hp = totals >> vanished * SLOT, hp - vanished
    return chances


def pack(numbers: list[int]) -> int:
    return int.from_bytes(b"".join(n.to_bytes(SLOT // 8, "little") for n in numbers), "little")


def survival(kills: list[float]) -> list[float]:
    """The chance of outliving no wounds, one wound, and so on."""
    left, tails = 0.0, []
    for chance in reversed(kills):
        left += chance
        tails.append(left)
    return tails[::-1]


def race(ours: Assault, theirs: Assault) -> Forecast:
    a, b = ours.lands, theirs.lands
    action = a + b - a * b  # the chance that a round hurts anybody
    only_ours, only_theirs, both = a * (1 - b) / action, b * (1 - a) / action, a * b / action
    we_kill, they_kill = kills(ours), kills(theirs)
    we_live, they_live = survival(they_kill), [*survival(we_kill), 0.0]
    win = loss = rounds = 0.0
    arriving = [1.0] + [0.0] * (len(they_kill) - 1)
    for dealt, killing in enumerate(we_kill):
        # The chance of ever standing at this many wounds dealt, for each number taken.
        passing, chance = [], 0.0
        for fresh in arriving:
            chance = fresh + chance * only_theirs
            passing.append(chance)
        alive, dying = sum(map(mul, passing, we_live)), sum(map(mul, passing, they_kill))
        win += alive * (only_ours + both) * killing
        loss += dying * (only_theirs * they_live[dealt] + both * they_live[dealt + 1])
        rounds += alive * they_live[dealt] / action
        behind = [0.0, *passing]
        arriving = [x * only_ours + y * both for x, y in zip(passing, behind, strict=False)]
    # Each side of the race is summed on its own, so take the larger from the smaller.
    win, loss = (1 - loss, loss) if loss < win else (win, 1 - win)
    return Forecast(win, loss, rounds)
