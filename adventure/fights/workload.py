"""Estimates of the work in a forecast, so that too large a job is refused before it starts.

A fight at a billion hp is as easy to ask for as one at 200, but its forecast would never finish.
Work is counted in *steps*, not in seconds, so that every machine refuses the same jobs. A step is
about one multiplication or addition. The constants are rough, measured figures.

A *wound* is a blow that does damage, and a `Side` holds the chances of one fighter's wounds.
A forecast has three jobs, and here is their size for wounds of 1d6 against 350 hp:

1. Find the chance of each amount of damage from one blow. blows.py estimates that itself.
2. For each side, find the chance that 1, 2, 3... wounds will kill. That usually takes 100 wounds,
   and hardly ever over 160. After each, the damage so far has many possible *totals*. A 1d6
   has a *width* of 6 - 1 = 5, so there could be 800 totals. But luck evens out, so the likely ones
   grow only with the square root of the number of wounds. None above the 350 hp is kept.
3. Run the *race* to see who kills first. It fills a table with a *cell* for each pair of counts
   of wounds, so here it has about 160 x 160 cells.
"""

from collections.abc import Sequence
from math import sqrt

from adventure.core.errors import Problem
from adventure.core.text import quoted
from adventure.fights.blows import steps_to_count
from adventure.fights.fighters import Fighter
from adventure.fights.wounds import Side, side_of

MAX_BLOW_STEPS = 10_000_000
MAX_RACE_STEPS = 400_000_000

STEPS_PER_CELL = 10
STEPS_PER_WOUND = 400  # Adding a wound costs this much, however few totals there are.
STEPS_PER_TOTAL = 5  # Each total costs this much more, and some more again for a wide wound.
WIDTH_EXPONENT = 0.7  # A wound that is ten times as wide takes only five times the work.
LIKELY_WIDTHS = 6  # The totals of n wounds cover about this many widths, times the root of n.
DEVIATIONS = 9  # A result this many standard deviations from the mean is negligible.
SPARE_DEVIATIONS = 40  # Short fights vary more, so this many deviations of one wound are added.


def check_size(hero: Fighter, enemies: Sequence[Fighter]) -> None:
    """Raise Problem if the forecast would take too long."""
    steps_for_blows = 0.0
    for enemy in enemies:
        steps_for_blows += steps_to_count(hero.attack, enemy.defense)
        steps_for_blows += steps_to_count(enemy.attack, hero.defense)
        check_limit(steps_for_blows, MAX_BLOW_STEPS, enemy)
    steps_for_races = 0.0
    for enemy in enemies:  # `side_of` does job 1, so its size had to be checked first.
        steps_for_races += race_steps(side_of(hero, enemy), side_of(enemy, hero))
        check_limit(steps_for_races, MAX_RACE_STEPS, enemy)


def check_limit(steps: float, limit: int, latest: Fighter) -> None:
    if steps > limit:
        raise Problem(
            f"The odds are too large to work out in {limit:,} steps, by the time they reach"
            f" {quoted(latest.name)}. Use less hp, smaller dice or fewer enemies."
        )


def race_steps(ours: Side, theirs: Side) -> float:
    """The work of jobs 2 and 3 for one fight."""
    cells = most_wounds(ours) * most_wounds(theirs)
    return STEPS_PER_CELL * cells + kill_steps(ours) + kill_steps(theirs)


def kill_steps(side: Side) -> float:
    """The work of job 2, which adds each wound in turn to every likely total."""
    wounds = most_wounds(side)
    width = max(side.wounds, default=0) - min(side.wounds, default=0)
    likely_totals = min(side.target_hp, LIKELY_WIDTHS * width * sqrt(wounds) + 1)
    steps_per_total = float(width**WIDTH_EXPONENT) + STEPS_PER_TOTAL
    return wounds * (STEPS_PER_WOUND + likely_totals * steps_per_total)


def most_wounds(side: Side) -> float:
    """About how many wounds an unlucky fighter needs: the usual number, and a safe margin."""
    if not side.wounds:
        return 1
    mean = sum(harm * chance for harm, chance in side.wounds.items())
    usual = side.target_hp / mean
    margin = (DEVIATIONS * sqrt(usual) + SPARE_DEVIATIONS) * relative_deviation(side, mean)
    return min(side.target_hp, usual + margin)


def relative_deviation(side: Side, mean: float) -> float:
    """The standard deviation of one wound, as a share of its mean. For 1d6 it is about a half."""
    variance = sum((harm / mean - 1) ** 2 * chance for harm, chance in side.wounds.items())
    return sqrt(variance)
