"""Fighters of the player's own choosing, from options and from a file."""

from adventure.core.errors import WrongUsage
from adventure.core.options import Option
from adventure.dice import DiceError, Expression, parse
from adventure.fights.fighters import ENEMIES, HERO, Fighter, Roster
from adventure.fights.limits import MAX_HP, check_fights

FIGHTER_OPTIONS = [
    Option("enemies", "file", "Your own enemies: CSV, JSON or TOML."),
    Option("hp", "number", f"The player's hp. [default: {HERO.hp}]"),
    Option("attack", "dice", f"The player's attack. [default: {HERO.attack}]"),
    Option("defense", "dice", f"The player's defense. [default: {HERO.defense}]"),
]


def roster(
    enemies: str | None = None,
    hp: int | None = None,
    attack: str | None = None,
    defense: str | None = None,
) -> Roster:
    """The usual fighters, changed by any options that were given. `enemies` is a file's path."""
    if hp is not None and not 1 <= hp <= MAX_HP:
        raise WrongUsage(f"--hp must be from 1 to {MAX_HP:,}.")
    hero = HERO._replace(
        hp=hp or HERO.hp,
        attack=dice_option("attack", attack, HERO.attack),
        defense=dice_option("defense", defense, HERO.defense),
    )
    foes: tuple[Fighter, ...] = ENEMIES
    if enemies is not None:
        from adventure.battle.duel.enemyfile import read_enemies  # Only a file needs its parsers.

        foes = read_enemies(enemies)
    check_fights(hero, foes)
    return Roster(hero, foes)


def dice_option(name: str, text: str | None, default: Expression) -> Expression:
    try:
        return default if text is None else parse(text)
    except DiceError as error:
        raise DiceError(f"--{name}: {error}") from None
