"""Dealing the roads of a run. A *road* is an enemy, and the loot that beating it offers.

A run has eight *stops*. The last has only the boss. Each of the others has an ordinary road, and a
*fierce* one with a stronger enemy and upgraded loot. Enemies grow from stop to stop.
"""

from typing import NamedTuple

from adventure.battle.gauntlet import catalogue
from adventure.battle.gauntlet.catalogue import Difficulty, Enemy, Gear, Hero, gear_called
from adventure.battle.gauntlet.effects import BLOWS, Effect
from adventure.dice import Dice

BOSS_STOP = 8
ROADS_A_STOP = 2
TRINKET_STOP = 3  # From this stop on, each road's loot has a trinket.
TWIST_STOP = 5  # From this stop on, ordinary enemies have an extra trait, as fierce ones do.
USUAL_PERCENT = 100
FIERCE_PERCENT = 112  # A fierce enemy has this percentage of the usual hp and blows.


class Road(NamedTuple):
    enemy: Enemy
    loot: tuple[Gear, ...] = ()
    is_fierce: bool = False


def dice_for(seed: str, stop: int, purpose: str) -> Dice:
    """Each roll and each deal has dice of its own, so earlier choices cannot change it."""
    return Dice(f"{seed}\nstop {stop}\n{purpose}")


def deal_boss(seed: str, difficulty: Difficulty) -> Enemy:
    boss = Dice(f"{seed}\nboss").choice(catalogue.BOSSES)
    return grown(boss, BOSS_STOP, difficulty, USUAL_PERCENT + difficulty.extra_boss)


def deal_roads(seed: str, stop: int, difficulty: Difficulty, hero: Hero) -> tuple[Road, Road]:
    # Every stop shuffles the enemies alike and takes the next two, so that none comes twice.
    enemies = Dice(f"{seed}\nenemies").shuffled(catalogue.ENEMIES)
    already_dealt = ROADS_A_STOP * (stop - 1)
    ordinary = grown(enemies[already_dealt], stop, difficulty, USUAL_PERCENT)
    fierce = grown(enemies[already_dealt + 1], stop, difficulty, FIERCE_PERCENT)
    if stop >= TWIST_STOP:
        ordinary = twisted(ordinary, dice_for(seed, stop, ordinary.name))
    fierce = twisted(fierce, dice_for(seed, stop, fierce.name))
    ordinary_loot, fierce_loot = deal_loot(seed, stop, hero)
    upgraded = tuple(gear_called(new.name, is_upgraded=True) for new in fierce_loot)
    return Road(ordinary, ordinary_loot), Road(fierce, upgraded, is_fierce=True)


def deal_loot(seed: str, stop: int, hero: Hero) -> list[tuple[Gear, Gear]]:
    """Two things for each road that the hero lacks: a piece, and a trinket or another piece."""
    owned = [piece.name for piece in hero.belongings]
    loot = dice_for(seed, stop, "loot").shuffled(catalogue.LOOT)
    pieces = [new for new in loot if new.name not in owned and not new.is_trinket]
    trinkets = [new for new in loot if new.name not in owned and new.is_trinket]
    extras = trinkets if stop >= TRINKET_STOP else pieces[ROADS_A_STOP:]
    return [(pieces[road], extras[road]) for road in range(ROADS_A_STOP)]


def twisted(enemy: Enemy, dice: Dice) -> Enemy:
    """Give an enemy a *twist*, such as {"armour": 2}, of a kind that it lacks."""
    traits = {field for field, value in enemy._asdict().items() if value}
    lacking = [twist for twist in catalogue.TWISTS if traits.isdisjoint(twist)]
    return enemy._replace(**dice.choice(lacking))


def grown(enemy: Enemy, stop: int, difficulty: Difficulty, percent: int) -> Enemy:
    """An enemy at the size that it has at this stop, and then at a percentage of that."""
    sizes = catalogue.STOPS[stop - 1]
    hp_percent = sizes["hp"] * (percent + difficulty.extra_hp) // 100
    blow_percent = sizes["blows"] * percent // 100

    def grown_effect(effect: Effect) -> Effect:
        """Blows grow at their own rate. Any other amount, such as a guard, grows as hp does."""
        growth = blow_percent if effect.verb in BLOWS else hp_percent
        return effect._replace(plus=effect.plus * growth // 100)

    return enemy._replace(
        hp=enemy.hp * hp_percent // 100,
        does=tuple(tuple(map(grown_effect, action)) for action in enemy.does),
        fury=enemy.fury * blow_percent // 100 + difficulty.extra_fury,
    )
