"""From options to a battle."""

from typing import Any

from adventure.battle.classic import Battle, Roster
from adventure.battle.fighters import ENEMIES, HERO, fighter
from adventure.dice import DiceError, Expression, parse
from adventure.errors import WrongUsage, refuse_options
from adventure.game import Game, Json


def new_game(seed: str, player: str, rules: str = "classic", **fighters: Any) -> Game[Any]:
    if rules == "classic":
        return Battle(roster(**fighters), seed, player)
    if rules != "campaign":
        raise WrongUsage("The battle's rules are classic or campaign.")
    refuse_options("to the campaign, which has its own fighters", **fighters)
    from adventure.battle.campaign import Campaign
    from adventure.battle.quest import standard_quest

    return Campaign(standard_quest(), seed, player)


def restore(description: Json, seed: str, player: str) -> Game[Any]:
    if description["rules"] == "classic":
        enemies = tuple(fighter(**enemy) for enemy in description["enemies"])
        return Battle(Roster(fighter(**description["hero"]), enemies), seed, player)
    from adventure.battle.campaign import Campaign
    from adventure.battle.quest import read_quest

    return Campaign(read_quest(description), seed, player)


def roster(
    enemies: str | None = None,
    hp: int | None = None,
    attack: str | None = None,
    defense: str | None = None,
) -> Roster:
    if (enemies, hp, attack, defense) == (None, None, None, None):
        return Roster(HERO, ENEMIES)
    from adventure.battle.enemyfile import MAX_HP, read_enemies
    from adventure.battle.limits import check_fights

    if hp is not None and not 1 <= hp <= MAX_HP:
        raise WrongUsage(f"--hp must be from 1 to {MAX_HP:,}.")
    hero = HERO._replace(
        hp=hp or HERO.hp,
        attack=dice_option("attack", attack, HERO.attack),
        defense=dice_option("defense", defense, HERO.defense),
    )
    foes = ENEMIES if enemies is None else read_enemies(enemies)
    check_fights(hero, foes)
    return Roster(hero, foes)


def dice_option(name: str, text: str | None, default: Expression) -> Expression:
    try:
        return default if text is None else parse(text)
    except DiceError as error:
        raise DiceError(f"--{name}: {error}") from None
