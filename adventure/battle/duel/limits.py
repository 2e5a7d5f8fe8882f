"""Fights that are refused before play starts, because they would never end, or nearly."""

from collections.abc import Sequence

from adventure.battle.blows import blow_odds, steps_to_count
from adventure.battle.fighters import Fighter, blow, blow_range
from adventure.core.errors import Problem
from adventure.core.text import quoted
from adventure.dice import Dice

MAX_ROUNDS = 1_000_000
MAX_DICE_ROLLED = 100_000_000  # This is the limit for one fight.
QUICK = 800_000  # Counting is quick if it takes no more steps than this.


def check_fights(hero: Fighter, enemies: Sequence[Fighter]) -> None:
    for enemy in enemies:
        sides = [(hero, enemy), (enemy, hero)]
        if not any(blow_range(a.attack, b.defense)[1] for a, b in sides):
            name = quoted(enemy.name)
            raise Problem(f"The fight with {name} can never end: neither side can do any damage.")
    for enemy in enemies:  # This check is slower, so it comes second.
        sides = [(hero, enemy), (enemy, hero)]
        effort = sum(a.attack.effort + b.defense.effort for a, b in sides)
        rounds = min(MAX_ROUNDS, MAX_DICE_ROLLED // effort)
        if all(mean_wound(a, b) * rounds < b.hp for a, b in sides):
            raise Problem(
                f"The fight with {quoted(enemy.name)} would be expected to last over {rounds:,}"
                " rounds, the limit for its dice. Use less hp or stronger attacks."
            )


def mean_wound(attacker: Fighter, defender: Fighter) -> float:
    """Exact where that is quick. Huge dice get a fixed trial, which is enough for a limit."""
    attack, defense = attacker.attack, defender.defense
    if steps_to_count(attack, defense) < QUICK:
        return sum(min(harm, defender.hp) * p for harm, p in blow_odds(attack, defense).items())
    dice, trials = Dice("limits"), max(10, 200_000 // (attack.effort + defense.effort))
    return sum(min(blow(attack, defense, dice), defender.hp) for _ in range(trials)) / trials
