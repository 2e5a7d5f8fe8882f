"""Gear, enemies, heroes and ranks, as they are read from the three files of data."""

import re
from functools import cache
from typing import Any, NamedTuple

from adventure.core.rules import Json
from adventure.storage.datafile import parse_data
from adventure.storage.files import bundled, read_text

FACES = (1, 2, 3, 4, 5, 6)
# An effect is a verb and perhaps an amount: "stun", "block 4", "hit die" or "hit 2×die+5".
EFFECT = re.compile(
    r"(?P<verb>\w+) ?"  # hit
    r"((?P<times>\d+)×)?"  # 2×
    r"(?P<counter>[a-z]*)"  # die
    r"\+?(?P<plus>\d*)"  # +5
)


class Effect(NamedTuple):
    """Its amount is `times` × `counter` + `plus`. A counter is a number in the fight."""

    verb: str
    times: int
    counter: str
    plus: int


Action = tuple[Effect, ...]


class Gear(NamedTuple):
    name: str
    is_upgraded: bool
    takes: str  # This says which dice fit, such as "4-6" or "> last".
    does: Action
    uses: int = 1  # It takes this many dice in a round,
    once: bool = False  # or, if this is set, in a whole fight.
    load: int = 0  # It acts only when its dice add up to this.
    is_trinket: bool = False  # It needs no slot, and acts whenever a die that fits is placed.


class Enemy(NamedTuple):
    name: str
    hp: int
    does: tuple[Action, ...]
    about: str = ""
    hot: str = ""  # These dice, such as "5-6", burn the hero who places them.
    fury: int = 3  # Its blows gain this much each time that its actions start again.
    armour: int = 0  # This is taken off each hit.
    thorns: int = 0  # Each hit costs the hero this much.
    greed: int = 0  # It heals this much for each die that the hero leaves unplaced.
    is_nimble: bool = False  # The first hit of each round does half.
    is_wary: bool = False  # It jams a piece in every round.
    # A boss takes on these traits too, once it is at half hp. Each is a field and its value.
    cornered: tuple[tuple[str, Any], ...] = ()


class Hero(NamedTuple):
    name: str
    hp: int
    gear: tuple[Gear, ...]
    knack: str  # This names the one rule that is the hero's own.
    about: str
    trinkets: tuple[Gear, ...] = ()

    @property
    def belongings(self) -> tuple[Gear, ...]:
        return self.gear + self.trinkets


class Terms(NamedTuple):
    """The numbers that a rank can make worse."""

    recovery: int  # Every win heals this much.
    rest: int  # A rest heals this much.
    wound: int  # This is taken off the hero's hp.
    extra_fury: int
    extra_hp: int  # These two are percentages.
    extra_boss: int


@cache
def data_of(name: str) -> Json:
    path = bundled("battle", "gauntlet", f"{name}.toml")
    data: Json = parse_data(read_text(path), path)
    return data


def read_action(text: str) -> Action:
    effects = []
    for words in text.split(", "):
        found = EFFECT.fullmatch(words)
        if not found:
            raise ValueError(f"{words} is not an effect.")
        times, plus = int(found["times"] or 1), int(found["plus"] or 0)
        effects.append(Effect(found["verb"], times, found["counter"], plus))
    return tuple(effects)


@cache
def fits(takes: str, die: int, last: int) -> bool:
    """`last` is the die that was placed before this one in the round, or 0 if there was none."""
    if takes[0].isdigit():
        return int(takes[0]) <= die <= int(takes[-1])
    tests = {
        "any": True,
        "even": die % 2 == 0,
        "odd": die % 2 == 1,
        "= last": die == last,
        "> last": die > last > 0,
        "< last": die < last,
    }
    return tests[takes]


@cache
def gear_called(name: str, is_upgraded: bool = False) -> Gear:
    entry = dict(data_of("gear")[name])
    better = entry.pop("better")
    if is_upgraded:
        entry |= better
    entry["does"] = read_action(entry["does"])
    return Gear(name, is_upgraded, **entry)


def read_enemy(name: str, entry: Json) -> Enemy:
    entry = entry | {"does": tuple(map(read_action, entry["does"]))}
    entry["cornered"] = tuple(entry.get("cornered", {}).items())
    return Enemy(name, **entry)


@cache
def enemies_in(section: str) -> tuple[Enemy, ...]:
    """The section is "enemies" or "bosses"."""
    return tuple(read_enemy(name, entry) for name, entry in data_of("enemies")[section].items())


def hero_called(name: str) -> Hero:
    entry = data_of("run")["heroes"][name]
    gear = tuple(gear_called(piece) for piece in entry["gear"])
    return Hero(name, entry["hp"], gear, entry["knack"], entry["about"])


def loot_names() -> list[str]:
    """All the gear that can be found, which is all that no hero starts with."""
    heroes = data_of("run")["heroes"].values()
    starting = {name for hero in heroes for name in hero["gear"]}
    return [name for name in data_of("gear") if name not in starting]


def terms_at(rank: int) -> Terms:
    terms: Json = {}
    for rung in data_of("run")["ranks"][: rank + 1]:
        terms |= rung["terms"]
    return Terms(**terms)
