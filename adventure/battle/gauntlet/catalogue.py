"""Gear, enemies, heroes and ranks, as they are read from the three files of data."""

import re
from functools import cache
from typing import NamedTuple

from adventure.core.rules import Json
from adventure.storage.datafile import parse_data
from adventure.storage.files import bundled, read_text

FACES = (1, 2, 3, 4, 5, 6)
NAMED_FACES = {"even": (2, 4, 6), "odd": (1, 3, 5)}
# An effect is a verb and perhaps an amount: "stun", "block 4", "hit die" or "hit 2×die+5".
EFFECT = re.compile(r"(?P<verb>\w+) ?((?P<times>\d+)×)?(?P<counter>[a-z]*)\+?(?P<plus>\d*)")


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
    faces: tuple[int, ...]
    takes: str
    does: Action
    uses: int = 1
    once: bool = False
    load: int = 0


class Enemy(NamedTuple):
    name: str
    hp: int
    does: tuple[Action, ...]
    about: str = ""
    hot: tuple[int, ...] = ()
    fury: int = 3
    armour: int = 0
    thorns: int = 0


class Hero(NamedTuple):
    name: str
    hp: int
    gear: tuple[Gear, ...]
    knack: str  # This names the one rule that is the hero's own.
    about: str


class Terms(NamedTuple):
    """The numbers that a rank can make worse."""

    recovery: int  # Every win heals this much.
    rest: int
    wound: int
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
        assert found, f"{words} is not an effect."
        times, plus = int(found["times"] or 1), int(found["plus"] or 0)
        effects.append(Effect(found["verb"], times, found["counter"], plus))
    return tuple(effects)


def read_faces(takes: str) -> tuple[int, ...]:
    if takes[0].isdigit():
        return tuple(range(int(takes[0]), int(takes[-1]) + 1))
    return NAMED_FACES.get(takes, FACES)


@cache
def gear_called(name: str, is_upgraded: bool = False) -> Gear:
    entry = dict(data_of("gear")[name])
    better = entry.pop("better")
    if is_upgraded:
        entry |= better
    entry["does"] = read_action(entry["does"])
    return Gear(name, is_upgraded, read_faces(entry["takes"]), **entry)


def read_enemy(name: str, entry: Json) -> Enemy:
    entry = entry | {"does": tuple(map(read_action, entry["does"]))}
    entry["hot"] = tuple(entry.get("hot", ()))
    return Enemy(name, **entry)


@cache
def enemies_in(section: str) -> tuple[Enemy, ...]:
    """The section is "enemies" or "bosses"."""
    return tuple(read_enemy(name, entry) for name, entry in data_of("enemies")[section].items())


def hero_called(name: str) -> Hero:
    entry = data_of("run")["heroes"][name]
    return Hero(name, **entry | {"gear": tuple(map(gear_called, entry["gear"]))})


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
