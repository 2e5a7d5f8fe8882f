"""Fights that are refused before play starts, because they would never end, or nearly.

A whole fight is played as one move. With a billion hp a side, the game would seem to hang.
"""

from collections.abc import Sequence

from adventure.core.errors import Problem
from adventure.core.text import quoted
from adventure.dice import Dice
from adventure.fights.blows import blow_odds, steps_to_count
from adventure.fights.fighters import Fighter, blow, blow_range

MAX_HP = 1_000_000_000
MAX_ROUNDS = 1_000_000
MAX_DICE_ROLLED = 100_000_000  # This is the limit for one fight.

# A blow's odds are counted exactly if that is quick. Those of d1000000000 cannot be counted at all,
# so for such dice we roll a sample of blows.
QUICK_STEPS = 800_000  # A step is about one addition or multiplication.
DICE_IN_SAMPLE = 200_000
MIN_BLOWS_IN_SAMPLE = 10


def check_fights(hero: Fighter, enemies: Sequence[Fighter]) -> None:
    """Raise a Problem if a fight with any of the enemies would be endless or too long."""
    for enemy in enemies:
        check_can_end(hero, enemy)
    for enemy in enemies:  # This check is slower, so it comes second.
        check_length(hero, enemy)


def check_can_end(hero: Fighter, enemy: Fighter) -> None:
    _, most_dealt = blow_range(hero.attack, enemy.defense)
    _, most_taken = blow_range(enemy.attack, hero.defense)
    if most_dealt == 0 and most_taken == 0:
        name = quoted(enemy.name)
        raise Problem(f"The fight with {name} can never end: neither side can do any damage.")


def check_length(hero: Fighter, enemy: Fighter) -> None:
    """Refuse a fight if, with average blows, both would be alive after the most rounds allowed."""
    dice_per_round = dice_per_blow(hero, enemy) + dice_per_blow(enemy, hero)
    rounds = min(MAX_ROUNDS, MAX_DICE_ROLLED // dice_per_round)
    if mean_damage(hero, enemy) * rounds < enemy.hp and mean_damage(enemy, hero) * rounds < hero.hp:
        raise Problem(
            f"The fight with {quoted(enemy.name)} would be expected to last over {rounds:,}"
            " rounds, the limit for its dice. Use less hp or stronger attacks."
        )


def dice_per_blow(attacker: Fighter, defender: Fighter) -> int:
    return attacker.attack.effort + defender.defense.effort


def mean_damage(attacker: Fighter, defender: Fighter) -> float:
    """The mean damage of a blow, if each counts for at most the defender's whole hp."""
    attack = attacker.attack
    defense = defender.defense
    if steps_to_count(attack, defense) < QUICK_STEPS:
        odds = blow_odds(attack, defense)
        return sum(min(harm, defender.hp) * chance for harm, chance in odds.items())
    dice = Dice("limits")  # The seed is fixed, so the same fights are always refused.
    blows = max(MIN_BLOWS_IN_SAMPLE, DICE_IN_SAMPLE // dice_per_blow(attacker, defender))
    total = 0
    for _ in range(blows):
        total += min(blow(attack, defense, dice), defender.hp)
    return total / blows
