"""The ways in which an action with dice can turn out.

The game and the checker both ask `branches`. The game passes in dice that are really rolled, and so
gets one branch. The checker passes in every way that they could fall, and gets them all.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from adventure.dice import Dice, Expression, parse
from adventure.fights.aftermath import hp_chances_when_hurt
from adventure.fights.fighters import Fighter, Round, fight
from adventure.house.engine.action import Action
from adventure.house.engine.combat import fighters
from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import COMPARISONS, HP, Fact, Facts, counter_fact
from adventure.house.world import Chance


class Branch(NamedTuple):
    """One way in which an action turns out."""

    chance: float
    effects: Facts  # These have numbers in place of their dice.
    has_failed: bool = False


class Luck:
    """The checker's luck. Each method gives all that could come of some dice, with its chance."""

    def totals(self, dice: Expression) -> Mapping[int, float]:
        return chances_of(dice)

    def hp_after(self, hero: Fighter, enemy: Fighter, full_hp: int) -> Mapping[int, float]:
        return hp_chances_when_hurt(hero, enemy, full_hp)


class RolledLuck(Luck):
    """The game's luck. Each method rolls the dice, and gives the one result a chance of 1."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.rounds: list[Round] = []  # A fight's rounds are kept, to be told to the player.

    def totals(self, dice: Expression) -> Mapping[int, float]:
        return {dice.roll(self.dice): 1.0}

    def hp_after(self, hero: Fighter, enemy: Fighter, full_hp: int) -> Mapping[int, float]:
        self.rounds = list(fight(hero, enemy, self.dice))
        return {max(0, self.rounds[-1].hp): 1.0}


@lru_cache(maxsize=256)
def chances_of(dice: Expression) -> Mapping[int, float]:
    return dice.odds().chances()


def branches(variables: Variables, position: Position, action: Action, luck: Luck) -> list[Branch]:
    if action.is_fight:
        hero, enemy = fighters(variables, position, action.thing)
        chances = luck.hp_after(hero, enemy, variables.world.counters[HP].max)
        return [after_fight(action, hp, chance) for hp, chance in chances.items()]
    if action.rule and action.rule.chance:
        passes, fails = chances_to_pass(action.rule.chance, luck)
        [on_failure] = action.instead
        ways = [Branch(passes, action.effects), Branch(fails, on_failure, has_failed=True)]
    elif action.instead:  # Someone who wanders is as likely to go to one room as to another.
        places = [action.effects, *action.instead]
        rolls = luck.totals(parse(f"1d{len(places)}"))
        ways = [Branch(chance, places[roll - 1]) for roll, chance in rolls.items()]
    else:
        ways = [Branch(1.0, action.effects)]
    possible = [way for way in ways if way.chance > 0]
    return [branch for way in possible for branch in with_numbers(way, luck)]


def after_fight(action: Action, hp: int, chance: float) -> Branch:
    effects = action.effects if hp else action.instead[0]  # With no hp left, the fight is lost.
    return Branch(chance, (counter_fact(HP, "=", hp), *effects), has_failed=not hp)


def chances_to_pass(test: Chance, luck: Luck) -> tuple[float, float]:
    """The chance of passing, and the chance of failing."""
    passes = 0.0
    fails = 0.0
    for total, chance in luck.totals(test.dice).items():
        if COMPARISONS[test.sign](total, test.number):
            passes += chance
        else:
            fails += chance
    return passes, fails


def with_numbers(branch: Branch, luck: Luck) -> list[Branch]:
    """Turn a branch with "hp - 1d2" into one with "hp - 1" and one with "hp - 2"."""
    results = [branch._replace(effects=())]
    for effect in branch.effects:
        rolls = possible_rolls(effect, luck)
        results = [
            result._replace(chance=result.chance * chance, effects=(*result.effects, fact))
            for result in results
            for fact, chance in rolls.items()
        ]
    return results


def possible_rolls(effect: Fact, luck: Luck) -> dict[Fact, float]:
    if not effect.has_dice:
        return {effect: 1.0}
    totals = luck.totals(effect.amount).items()
    return {counter_fact(effect.counter, effect.sign, total): chance for total, chance in totals}
