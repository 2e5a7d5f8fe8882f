"""The exact odds of a fight to the death, in which the hero strikes first in every round.

The two fighters' blows do not affect each other. So wounds.py first works out, for each fighter
alone, how many *wounds* (blows that do damage) it needs to kill. Then race.py finds who gets there
first. This file puts the two together, once workload.py has checked that the job is not too large.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from adventure.fights import workload
from adventure.fights.fighters import Fighter, blow_range
from adventure.fights.race import race
from adventure.fights.wounds import NEGLIGIBLE as NEGLIGIBLE
from adventure.fights.wounds import side_of

# To save time, chances below NEGLIGIBLE are left out. They could matter to a slim chance of
# winning, so a small fight that has one is worked out again, down to FINER_NEGLIGIBLE.
SMALL_FIGHT_STEPS = 200_000
SLIM_CHANCE = 1e-9
FINER_NEGLIGIBLE = 2**-300


class Forecast(NamedTuple):
    win: float
    loss: float  # This is kept apart, because 1 - win would round a small risk to nothing.
    rounds: float  # The mean length of the fight.
    can_win: bool  # This is true even if the chance is too slim to have been counted.


def forecasts(hero: Fighter, enemies: Sequence[Fighter]) -> list[Forecast]:
    """A forecast for each enemy. Raises Problem at once if the whole job is too large."""
    workload.check_size(hero, enemies)
    return [forecast(hero, enemy) for enemy in enemies]


def forecast(hero: Fighter, enemy: Fighter) -> Forecast:
    ours = side_of(hero, enemy)
    theirs = side_of(enemy, hero)
    result = race(ours, theirs, NEGLIGIBLE)
    if result.win < SLIM_CHANCE and workload.race_steps(ours, theirs) < SMALL_FIGHT_STEPS:
        result = race(ours, theirs, FINER_NEGLIGIBLE)
    return Forecast(result.win, result.loss, result.rounds, can_win(hero, enemy))


def can_win(hero: Fighter, enemy: Fighter) -> bool:
    """Whether the hero would win if every throw went as well as it could."""
    _, most_dealt = blow_range(hero.attack, enemy.defense)
    least_taken, _ = blow_range(enemy.attack, hero.defense)
    if most_dealt == 0:
        return False
    rounds = ceil(enemy.hp / most_dealt)
    return (rounds - 1) * least_taken < hero.hp  # The enemy does not strike in the last round.
