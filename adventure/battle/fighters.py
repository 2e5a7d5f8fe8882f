"""Fighters, and the one rule of damage that every battle uses."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from adventure.core.lines import Line, as_lines
from adventure.dice import Dice, Expression, parse, rolling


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


def as_data(value: Any) -> Any:
    """A roster, or any part of one, as a record keeps it."""
    if hasattr(value, "_asdict"):
        return {key: as_data(member) for key, member in value._asdict().items()}
    if isinstance(value, tuple):
        return [as_data(member) for member in value]
    return value.text if isinstance(value, Expression) else value


HERO = fighter("Hero", "2d5", "1d3", 200)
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


class Blow(NamedTuple):
    """With the dice as they fell, such as "[4][3]+2". A side that rolled nothing has no text."""

    harm: int
    attack: str
    defense: str


def shown_blow(attack: Expression, defense: Expression, dice: Dice) -> Blow:
    (attacking, high), (defending, low) = shown_roll(attack, dice), shown_roll(defense, dice)
    return Blow(damage(high, low), attacking, defending)


def shown_roll(roll: Expression, dice: Dice) -> tuple[str, int]:
    thrown: list[list[int]] = []
    total = rolling.roll(roll.term, dice, thrown)
    faces = [face for pool in thrown for face in pool]
    text, bonus = "".join(f"[{face}]" for face in faces), total - sum(faces)
    return (f"{text}{bonus:+}".lstrip("+") if bonus else text), total


def blow_range(attack: Expression, defense: Expression) -> tuple[int, int]:
    return damage(attack.min, defense.max), damage(attack.max, defense.min)


def blow_line(attacker: str, harm: int, defender: str) -> Line:
    start = f"{attacker} does "
    stress = (len(start), len(f"{start}{harm}")) if harm else None
    return Line(f"{start}{harm} damage to {defender}", "blow", stress)


def death_lines(name: str) -> list[Line]:
    return as_lines([f"Oh no! {name}", "Player is dead!"], "danger")


def victory_line(enemy: str) -> Line:
    return Line(f"The {enemy} has died, hurray!", "gain")


class Round(NamedTuple):
    dealt: int
    taken: int
    hp: int
    enemy_hp: int


def fight(player: Fighter, enemy: Fighter, dice: Dice) -> Iterator[Round]:
    """To the death. The player strikes first, and a dead enemy does not strike back."""
    hp, enemy_hp = player.hp, enemy.hp
    while hp > 0 and enemy_hp > 0:
        dealt = blow(player.attack, enemy.defense, dice)
        enemy_hp -= dealt
        taken = blow(enemy.attack, player.defense, dice) if enemy_hp > 0 else 0
        hp -= taken
        yield Round(dealt, taken, hp, enemy_hp)


def round_lines(name: str, enemy: str, round: Round) -> list[Line]:
    first = blow_line(name, round.dealt, enemy)
    if round.enemy_hp <= 0:
        return [first, victory_line(enemy)]
    second = blow_line(enemy, round.taken, name)
    if round.hp <= 0:
        return [first, second, *death_lines(name)]
    tallies = [f"{name} hp: {round.hp}", f"{enemy} hp: {round.enemy_hp}"]
    return [first, second, *as_lines(tallies, "tally")]
