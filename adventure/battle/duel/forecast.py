"""The exact odds of a classic fight.

A *wound* is a blow that does damage. The two sides' blows are independent, so first work out, for
each side alone, how many wounds it needs to kill. Then *race* the two counts. Rounds in which
nobody is hurt cost no work at all.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, pow, sqrt
from operator import mul
from typing import NamedTuple

from adventure.battle.blows import blow_odds, steps_to_count
from adventure.battle.duel.sums import add_up
from adventure.battle.fighters import Fighter, blow_range
from adventure.core.errors import Problem
from adventure.core.text import quoted

NEGLIGIBLE = 2**-62  # A float could not show this chance beside 1.
SLIM, FINER = 1e-9, 2**-300  # A small fight with a slim chance is worked out again, finer.
SMALL_FIGHT = 200_000  # A fight is small if it takes no more steps than this.
MAX_BLOW_STEPS = 10_000_000  # The limit for counting the dice of all the fights.
MAX_RACE_STEPS = 400_000_000  # The limit for running `race` on them all.


class Forecast(NamedTuple):
    win: float
    loss: float  # It is kept apart, because 1 - win would round a small risk to nothing.
    rounds: float
    can_win: bool = True  # It is true even if the chance is too slim to have been counted.


class Side(NamedTuple):
    """What one fighter can do to the other."""

    target_hp: int
    lands: float  # The chance that a blow wounds.
    wounds: dict[int, float]  # The chance of each damage, given that it wounds.


def forecasts(hero: Fighter, enemies: Sequence[Fighter]) -> list[Forecast]:
    """Or a refusal, before any racing starts, if the whole job is too large."""
    steps = 0.0
    for enemy in enemies:
        steps += blow_steps(hero, enemy) + blow_steps(enemy, hero)
        check_size(steps, MAX_BLOW_STEPS, enemy)
    races, steps = [], 0.0
    for enemy in enemies:
        races.append((side(hero, enemy), side(enemy, hero)))
        steps += race_steps(*races[-1])
        check_size(steps, MAX_RACE_STEPS, enemy)
    results = []
    for enemy, (ours, theirs) in zip(enemies, races, strict=True):
        result = race(ours, theirs, NEGLIGIBLE)
        if result.win < SLIM and race_steps(ours, theirs) < SMALL_FIGHT:
            result = race(ours, theirs, FINER)
        results.append(result._replace(can_win=can_win(hero, enemy)))
    return results


def can_win(hero: Fighter, enemy: Fighter) -> bool:
    """With the best throw every time."""
    _, best = blow_range(hero.attack, enemy.defense)
    least, _ = blow_range(enemy.attack, hero.defense)
    return best > 0 and (ceil(enemy.hp / best) - 1) * least < hero.hp


def side(attacker: Fighter, defender: Fighter) -> Side:
    odds = blow_odds(attacker.attack, defender.defense)
    chances = {h: p for h, p in odds.items() if h and p}
    lands, wounds = sum(chances.values()), dict[int, float]()
    for harm, chance in chances.items():
        if chance / lands > NEGLIGIBLE:
            harm = min(harm, defender.hp)
            wounds[harm] = wounds.get(harm, 0) + chance / lands
    can_miss = 0 in odds  # A sum of floats may pass 1.
    return Side(defender.hp, min(1.0, lands) if can_miss else 1.0, wounds)


def kills(side: Side, negligible: float) -> list[float]:
    """The chance that the kill comes with the first wound, the second, and so on."""
    if not side.wounds:
        return [1.0]  # No blow lands, so this is never used.
    least, most = min(side.wounds), max(side.wounds)
    wound = [side.wounds.get(harm, 0.0) for harm in range(least, most + 1)]
    # While the target lives, totals[i] is the chance that it has taken lowest + i damage.
    totals, lowest, chances = [1.0], 0, []
    while True:
        totals, lowest = add_up(totals, wound), lowest + least
        living = max(0, side.target_hp - lowest)
        chances.append(sum(totals[living:]))
        likely = [i for i, chance in enumerate(totals[:living]) if chance > negligible]
        if not likely:
            return chances
        totals, lowest = totals[likely[0] : likely[-1] + 1], lowest + likely[0]


def survival(kills: list[float]) -> list[float]:
    """The chance of outliving no wounds, one wound, and so on."""
    return list(accumulate(reversed(kills)))[::-1]


def race(ours: Side, theirs: Side, negligible: float) -> Forecast:
    """Walk a table of wounds dealt against wounds taken, a row at a time."""
    a, b = ours.lands, theirs.lands
    action = a + b - a * b  # The chance that a round hurts anybody.
    only_ours, only_theirs, both = a * (1 - b) / action, b * (1 - a) / action, a * b / action
    we_kill, they_kill = kills(ours, negligible), kills(theirs, negligible)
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
    # The smaller of the two is the more exact, so the other is taken from it.
    win, loss = (1 - loss, loss) if loss < win else (win, 1 - win)
    return Forecast(win, loss, rounds)


# The limits. A step is one multiplication or addition.


def check_size(steps: float, limit: int, enemy: Fighter) -> None:
    if steps > limit:
        raise Problem(
            f"The odds are too large to work out in {limit:,} steps, by the time they reach"
            f" {quoted(enemy.name)}. Use less hp, smaller dice or fewer enemies."
        )


def blow_steps(attacker: Fighter, defender: Fighter) -> float:
    return steps_to_count(attacker.attack, defender.defense)


def race_steps(ours: Side, theirs: Side) -> float:
    squares = most_wounds(ours) * most_wounds(theirs)  # `race` fills a table of this size.
    return 10 * squares + kill_steps(ours) + kill_steps(theirs)


def kill_steps(side: Side) -> float:
    wounds = most_wounds(side)
    width = max(side.wounds, default=0) - min(side.wounds, default=0)
    likely_totals = min(side.target_hp, 6 * width * sqrt(wounds) + 1)
    # `add_up` has a cost of its own, and takes less than a step for each pair of a wide wound.
    return wounds * (400 + likely_totals * (pow(width, 0.7) + 5))


def most_wounds(side: Side) -> float:
    """About how many wounds the slowest kill that is not negligible needs."""
    if not side.wounds:
        return 1
    mean = sum(harm * chance for harm, chance in side.wounds.items())
    spread = sqrt(sum((harm / mean - 1) ** 2 * chance for harm, chance in side.wounds.items()))
    usual = side.target_hp / mean
    return min(side.target_hp, usual + (9 * sqrt(usual) + 40) * spread)
