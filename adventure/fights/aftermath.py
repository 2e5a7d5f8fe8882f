"""The exact odds of how much hp the hero has left after a fight to the death.

A *wound* is a blow that does damage. race.py gives the chance of winning after taking no wounds,
one wound, and so on. Here we work out how much damage that many wounds can add up to. In a world
of the house game, the hero carries that damage into the next fight.
"""

from collections import defaultdict
from functools import lru_cache
from math import nextafter

from adventure.fights.fighters import Fighter
from adventure.fights.race import race, wins_by_wounds
from adventure.fights.sums import add_up
from adventure.fights.wounds import side_of

ALMOST_CERTAIN = nextafter(1, 0)  # This is the largest float below 1.


def win_chance(hero: Fighter, enemy: Fighter) -> float:
    """The chance that the hero wins. It is exactly 1 only if there is no risk at all."""
    chances = hp_chances(hero, enemy)
    if 0 not in chances:
        return 1.0
    win = sum(chance for hp, chance in chances.items() if hp > 0)
    return min(win, ALMOST_CERTAIN)


def hp_chances_when_hurt(hero: Fighter, enemy: Fighter, full_hp: int) -> dict[int, float]:
    """The same as `hp_chances`, but the slow sums are shared by every hp up to `full_hp`.

    A hurt hero takes the same blows as a fresh one, and only dies of them sooner.
    """
    already_lost = full_hp - hero.hp
    chances: dict[int, float] = defaultdict(float)
    for hp, chance in hp_chances(hero._replace(hp=full_hp), enemy).items():
        chances[max(0, hp - already_lost)] += chance
    return chances


@lru_cache(maxsize=1_024)
def hp_chances(hero: Fighter, enemy: Fighter) -> dict[int, float]:
    """The chance of each hp that the hero can be left with. 0 means that the fight is lost."""
    ours = side_of(hero, enemy)
    theirs = side_of(enemy, hero)
    most_harm = max(theirs.wounds, default=0)
    one_wound = [theirs.wounds.get(harm, 0.0) for harm in range(most_harm + 1)]
    chances: dict[int, float] = defaultdict(float)
    chances[0] = race(ours, theirs, negligible=0).loss
    damages = [1.0]  # damages[n] is the chance that the wounds so far add up to n.
    for win in wins_by_wounds(ours, theirs):
        for damage, chance in enumerate(damages):
            chances[hero.hp - damage] += win * chance
        damages = add_up(damages, one_wound)[: hero.hp]  # Any more damage would be fatal.
    return {hp: chance for hp, chance in chances.items() if chance}
