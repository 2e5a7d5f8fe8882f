"""Fighters, their blows, and a fight to the death with the lines that tell it.

In a *blow*, one fighter rolls its attack and the other its defense. The damage is the difference,
but never less than 0, and it comes off the defender's *hp* (hit points). At 0 hp a fighter is dead.
"""

from collections.abc import Iterator
from typing import NamedTuple

from adventure.core.lines import Line, as_lines
from adventure.dice import Dice, Expression, parse


class Fighter(NamedTuple):
    name: str
    attack: Expression
    defense: Expression
    hp: int


class Roster(NamedTuple):
    hero: Fighter
    enemies: tuple[Fighter, ...]


def fighter(name: str, attack: str, defense: str, hp: int) -> Fighter:
    return Fighter(name, parse(attack), parse(defense), hp)


def as_data(who: Fighter) -> dict[str, str | int]:
    """A fighter as a record keeps it. Passing these to `fighter` makes it again."""
    return {"name": who.name, "attack": who.attack.text, "defense": who.defense.text, "hp": who.hp}


HERO = fighter("Hero", attack="2d5", defense="1d3", hp=200)
ENEMIES = (
    fighter("vampire", "1d5", "1d3", 50),
    fighter("goblin", "1d3", "1d1", 30),
    fighter("ghost", "1d5", "1d5", 50),
    fighter("dracula", "2d5", "1d4", 200),
)


def damage(attack: int, defense: int) -> int:
    return max(0, attack - defense)


def blow(attack: Expression, defense: Expression, dice: Dice) -> int:
    return damage(attack.roll(dice), defense.roll(dice))


def blow_range(attack: Expression, defense: Expression) -> tuple[int, int]:
    """The least and the most damage that a blow can do."""
    return damage(attack.min, defense.max), damage(attack.max, defense.min)


def encounter_line(name: str, enemy: str) -> Line:
    return Line(f"{name} encounters a random {enemy}. Battle starts")


def blow_line(attacker: str, harm: int, defender: str) -> Line:
    """A line such as "Ada does 3 damage to goblin". The number is stressed, unless it is 0."""
    start = f"{attacker} does "
    stress = (len(start), len(f"{start}{harm}")) if harm else None
    return Line(f"{start}{harm} damage to {defender}", "blow", stress)


def death_lines(name: str) -> list[Line]:
    return as_lines([f"Oh no! {name}", "Player is dead!"], "danger")


def victory_line(enemy: str) -> Line:
    return Line(f"The {enemy} has died, hurray!", "gain")


class Round(NamedTuple):
    """The damage that the player dealt and took, and the hp that each side then had."""

    dealt: int
    taken: int
    hp: int
    enemy_hp: int


def fight(player: Fighter, enemy: Fighter, dice: Dice) -> Iterator[Round]:
    """Yield each round. The player strikes first, and a dead enemy does not strike back."""
    hp = player.hp
    enemy_hp = enemy.hp
    while hp > 0 and enemy_hp > 0:
        dealt = blow(player.attack, enemy.defense, dice)
        enemy_hp -= dealt
        taken = blow(enemy.attack, player.defense, dice) if enemy_hp > 0 else 0
        hp -= taken
        yield Round(dealt, taken, hp, enemy_hp)


def round_lines(name: str, enemy: str, result: Round) -> list[Line]:
    first = blow_line(name, result.dealt, enemy)
    if result.enemy_hp <= 0:
        return [first, victory_line(enemy)]
    second = blow_line(enemy, result.taken, name)
    if result.hp <= 0:
        return [first, second, *death_lines(name)]
    tallies = [f"{name} hp: {result.hp}", f"{enemy} hp: {result.enemy_hp}"]
    return [first, second, *as_lines(tallies, "tally")]
