"""All the gear, enemies, heroes and ranks, which are read from the three TOML files beside this."""

import tomllib
from typing import Any, NamedTuple

from adventure.battle.gauntlet.effects import BLOWS, Action, read_action
from adventure.core.rules import Json
from adventure.storage.files import bundled, read_text


class Gear(NamedTuple):
    """One *piece* of gear, such as a sword. The hero uses it by placing a die on it."""

    name: str
    is_upgraded: bool
    takes: str  # This says which dice fit, such as "4-6" or "> last".
    does: Action  # This is a list of effects, such as "block 4, hit 3".
    uses: int = 1  # It takes this many dice in a round.
    once: bool = False  # It works only once in a whole fight.
    load: int = 0  # It acts only when the dice placed on it add up to this.
    is_trinket: bool = False  # It takes no die, but acts whenever one that fits is placed.

    @property
    def label(self) -> str:
        return f"{self.name}+" if self.is_upgraded else self.name


class Hero(NamedTuple):
    name: str
    hp: int
    gear: tuple[Gear, ...]  # A piece's place in here is called its *slot*.
    knack: str  # This names the one rule that is the hero's own: "brace", "pocket" or "echo".
    about: str
    trinkets: tuple[Gear, ...] = ()

    @property
    def belongings(self) -> tuple[Gear, ...]:
        return self.gear + self.trinkets

    def slot_of(self, name: str) -> int:
        return [piece.name for piece in self.gear].index(name)


class Enemy(NamedTuple):
    name: str
    hp: int
    does: tuple[Action, ...]  # It goes through these in order, one a round, and then starts again.
    about: str = ""
    fury: int = 3  # Its blows gain this much each time that its actions start again.
    # The rest are its *traits*.
    hot: str = ""  # These dice, such as "5-6", burn the hero who places them.
    armour: int = 0  # This is taken off each hit.
    thorns: int = 0  # Each hit costs the hero this much.
    greed: int = 0  # It heals this much for each die that the hero leaves unplaced.
    is_nimble: bool = False  # The first hit of each round does half.
    is_wary: bool = False  # It jams a piece in every round.
    # A boss gains more traits at half hp. Each is a field and its value, such as ("armour", 2).
    cornered: tuple[tuple[str, Any], ...] = ()

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").title()

    def action_in(self, round_number: int) -> Action:
        """The action for a round. Its blows gain the fury for each lap of all the actions."""
        laps, step = divmod(round_number - 1, len(self.does))
        action = []
        for effect in self.does[step]:
            if effect.verb in BLOWS:
                effect = effect._replace(plus=effect.plus + laps * self.fury)
            action.append(effect)
        return tuple(action)


class Difficulty(NamedTuple):
    """The numbers that a higher *rank*, or level of difficulty, can make worse."""

    recovery: int  # Every win heals this much.
    rest: int  # A rest heals this much.
    wound: int  # This is taken off the hero's hp.
    extra_fury: int
    extra_hp: int  # Every enemy has this many percent more hp.
    extra_boss: int  # The boss is this many percent stronger.


def read_data(name: str) -> Json:
    return tomllib.loads(read_text(bundled("battle", "gauntlet", f"{name}.toml")))


def gear_called(name: str, is_upgraded: bool = False) -> Gear:
    entry = dict(GEAR_DATA[name])
    upgrade = entry.pop("better")
    if is_upgraded:
        entry |= upgrade
    entry["does"] = read_action(entry["does"])
    return Gear(name, is_upgraded, **entry)


def read_hero(name: str, entry: Json) -> Hero:
    gear = tuple(gear_called(piece) for piece in entry["gear"])
    return Hero(name, entry["hp"], gear, entry["knack"], entry["about"])


def read_enemy(name: str, entry: Json) -> Enemy:
    fields = dict(entry)
    fields["does"] = tuple(read_action(action) for action in entry["does"])
    fields["cornered"] = tuple(entry.get("cornered", {}).items())
    return Enemy(name, **fields)


def difficulty_at(rank: int) -> Difficulty:
    """Each rank changes some of the numbers of the rank below it."""
    numbers: Json = {}
    for entry in RANKS[: rank + 1]:
        numbers |= entry["terms"]
    return Difficulty(**numbers)


def findable_gear() -> list[Gear]:
    """All the gear that no hero starts with."""
    names = list(GEAR_DATA)
    for hero in HEROES.values():
        for piece in hero.gear:
            names.remove(piece.name)
    return [gear_called(name) for name in names]


GEAR_DATA = read_data("gear")
ENEMY_DATA = read_data("enemies")
RUN_DATA = read_data("run")
HEROES = {name: read_hero(name, entry) for name, entry in RUN_DATA["heroes"].items()}
ENEMIES = [read_enemy(name, entry) for name, entry in ENEMY_DATA["enemies"].items()]
BOSSES = [read_enemy(name, entry) for name, entry in ENEMY_DATA["bosses"].items()]
LOOT = findable_gear()
TWISTS: list[Json] = ENEMY_DATA["twists"]  # Each is an extra trait, such as {"armour": 2}.
STOPS: list[dict[str, int]] = RUN_DATA["stops"]  # These size the enemy and roll of each fight.
RANKS: list[Json] = RUN_DATA["ranks"]
