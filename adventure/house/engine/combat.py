"""Who stands on each side of a fight. The fight itself is the classic battle's."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from adventure.core.errors import Problem
from adventure.dice import Expression, parse
from adventure.fights.fighters import Fighter
from adventure.fights.limits import check_fights
from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import HP
from adventure.house.world import World


def fighters(variables: Variables, position: Position, enemy: str) -> tuple[Fighter, Fighter]:
    """The player as they are now, with the weapons and armour (*gear*) in use, and the enemy."""
    world = variables.world
    gear = [item.name for item in world.gear if variables.hold(position, (item.in_use,))]
    return hero_with(world, gear, variables.count(position, HP)), world.enemies[enemy]


def hero_with(world: World, gear: Collection[str], hp: int) -> Fighter:
    """The best weapon is added to the player's attack, and the best armour to their defense."""
    assert world.player
    items = [item for item in world.gear if item.name in gear]
    attack = plus_best(world.player.attack, [item.attack for item in items if item.attack])
    defense = plus_best(world.player.defense, [item.defense for item in items if item.defense])
    return Fighter("", attack, defense, hp)


def plus_best(own: Expression, extras: list[Expression]) -> Expression:
    if not extras:
        return own
    return parse(f"({own})+({max(extras, key=mean)})")


def is_gear_all_gain(world: World) -> bool:
    """Whether more gear is never worse. 1d20 has a higher mean than 10, but can roll less."""
    weapons = [item.attack for item in world.gear if item.attack]
    armour = [item.defense for item in world.gear if item.defense]
    for dice in weapons, armour:
        ranked = [parse("0"), *sorted(dice, key=mean)]
        if not all(is_never_worse(better, worse) for worse, better in pairwise(ranked)):
            return False
    return True


@lru_cache(maxsize=256)
def is_never_worse(better: Expression, worse: Expression) -> bool:
    high = better.odds()
    low = worse.odds()
    return all(high.at_least(total) >= low.at_least(total) for total in low.ways)


@lru_cache(maxsize=256)
def mean(dice: Expression) -> float:
    return float(dice.odds().mean)


@lru_cache(maxsize=256)
def can_end(hero: Fighter, enemy: Fighter) -> bool:
    """A fight in which neither side can hurt the other, or hardly ever, is not begun."""
    try:
        check_fights(hero, [enemy])
    except Problem:
        return False
    return True
