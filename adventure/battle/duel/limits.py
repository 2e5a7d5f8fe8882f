"""Fights that are refused before play starts, because they would never end, or nearly."""

from collections.abc import Sequence

from adventure.battle.blows import blow_odds, steps_to_count
from adventure.battle.fighters import Fighter, blow, blow_range
from adventure.core.errors import Problem
from adventure.core.text import quoted
from adventure.dice import Dice

MAX_ROUNDS = 1_000_000
MAX_DICE_ROLLED = 100_000_000  # This is the limit for one fight.

# A blow's odds are counted exactly if that is quick. Otherwise we roll a sample of blows.
QUICK_STEPS = 800_000
DICE_IN_SAMPLE = 200_000
MIN_BLOWS_IN_SAMPLE = 10


def check_fights(hero: Fighter, enemies: Sequence[Fighter]) -> None:
    for enemy in enemies:
        if not can_wound(hero, enemy) and not can_wound(enemy, hero):
            name = quoted(enemy.name)
            raise Problem(f"The fight with {name} can never end: neither side can do any damage.")
    for enemy in enemies:  # This check is slower, so it comes second.
        dice_per_round = dice_per_blow(hero, enemy) + dice_per_blow(enemy, hero)
        rounds = min(MAX_ROUNDS, MAX_DICE_ROLLED // dice_per_round)
        if not kills_within(rounds, hero, enemy) and not kills_within(rounds, enemy, hero):
            raise Problem(
                f"The fight with {quoted(enemy.name)} would be expected to last over {rounds:,}"
                " rounds, the limit for its dice. Use less hp or stronger attacks."
            )


def can_wound(attacker: Fighter, defender: Fighter) -> bool:
    _, most = blow_range(attacker.attack, defender.defense)
    return most > 0


def dice_per_blow(attacker: Fighter, defender: Fighter) -> int:
    return attacker.attack.effort + defender.defense.effort


def kills_within(rounds: int, attacker: Fighter, defender: Fighter) -> bool:
    """Whether this many average blows would kill the defender."""
    return mean_damage(attacker, defender) * rounds >= defender.hp


def mean_damage(attacker: Fighter, defender: Fighter) -> float:
    """The mean damage of a blow, counting none as more than the defender's whole hp."""
    attack, defense = attacker.attack, defender.defense
    if steps_to_count(attack, defense) < QUICK_STEPS:
        odds = blow_odds(attack, defense)
        return sum(min(harm, defender.hp) * chance for harm, chance in odds.items())
    dice = Dice("limits")  # The seed is fixed, so the same fights are always refused.
    blows = max(MIN_BLOWS_IN_SAMPLE, DICE_IN_SAMPLE // dice_per_blow(attacker, defender))
    return sum(min(blow(attack, defense, dice), defender.hp) for _ in range(blows)) / blows
