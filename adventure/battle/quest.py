"""The campaign's numbers, and the parts of a round that involve no dice.

The game and the coach both use these, so they cannot disagree about what a move costs.
"""

from functools import cache
from typing import NamedTuple

from adventure.core.rules import Json
from adventure.dice import Expression, parse
from adventure.store.datafile import parse_data
from adventure.store.files import bundled, read_text

ATTACK, POTION = "attack", "potion"


class Move(NamedTuple):
    name: str
    attack: Expression
    defense: Expression
    cost: int = 0  # in stamina


class Intent(NamedTuple):
    name: str
    weight: int
    attack: Expression
    defense: Expression
    tell: str


class Enemy(NamedTuple):
    name: str
    hp: int
    about: str
    intents: tuple[Intent, ...]


class Hero(NamedTuple):
    hp: int
    stamina: int
    potions: int


class Quest(NamedTuple):
    hp: int
    stamina: int
    potions: int
    potion_heals: int
    moves: tuple[Move, ...]
    enemies: tuple[Enemy, ...]

    def obstacle(self, move: Move, hero: Hero) -> str:
        """Why the move cannot be made, if it cannot."""
        if move.cost > hero.stamina:
            return f"You need {move.cost} stamina to {move.name}. An attack that wounds regains 1."
        if move.name == POTION and not hero.potions:
            return "You have no potion left."
        if move.name == POTION and hero.hp == self.hp:
            return "You are at full hp, so a potion would be wasted."
        return ""

    def pay(self, move: Move, hero: Hero) -> Hero:
        if move.name == POTION:
            hero = Hero(min(self.hp, hero.hp + self.potion_heals), hero.stamina, hero.potions - 1)
        return hero._replace(stamina=hero.stamina - move.cost)

    def after_wounding(self, move: Move, hero: Hero) -> Hero:
        """Stamina comes only with a wound. So nobody can stall, and no run goes in circles."""
        return hero._replace(stamina=min(self.stamina, hero.stamina + (move.name == ATTACK)))


def read_quest(data: Json) -> Quest:
    def with_dice(table: Json) -> Json:
        return table | {"attack": parse(table["attack"]), "defense": parse(table["defense"])}

    moves = tuple(Move(**with_dice(move)) for move in data["moves"])
    enemies = tuple(
        Enemy(**enemy | {"intents": tuple(Intent(**with_dice(i)) for i in enemy["intents"])})
        for enemy in data["enemies"]
    )
    return Quest(data["hp"], data["stamina"], data["potions"], data["potion_heals"], moves, enemies)


@cache
def standard_quest() -> Quest:
    path = bundled("battle", "campaign.toml")
    return read_quest(parse_data(read_text(path), path))
