"""The house's entry in the table of games: its option, and the world that it chooses."""

import json
from functools import lru_cache

from adventure.core.errors import Problem
from adventure.core.games import Game, Printout
from adventure.core.options import Option, refuse_options
from adventure.core.rules import Json
from adventure.core.text import tidy
from adventure.house.hints.adviser import HouseAdviser
from adventure.house.load.worldfile import BUNDLED, build_world, bundled_name, load_world
from adventure.house.rules import House
from adventure.house.tour import tour_lines
from adventure.house.view.plain import HousePlain
from adventure.house.view.scene import house_scene
from adventure.house.world import World

WORLD = Option("world", "file", "[default: house]", list(BUNDLED))


def new_rules(seed: str, world: str = "house") -> House:
    return compiled(load_world(world), bundled_name(world))


@lru_cache(maxsize=4)
def compiled(world: World, bundled_as: str) -> House:
    """Games in one world share their rules, since a bot may start thousands."""
    return House(world, bundled_as)


def restore(description: Json) -> House:
    """The rules that a record describes. A dict cannot be a cache's key, so its text is used."""
    return rules_from_json(json.dumps(description))


@lru_cache(maxsize=4)
def rules_from_json(text: str) -> House:
    """A teacher may check many records of one world, which is then read only once."""
    description = json.loads(text)
    world, mistakes = build_world(description["world"], "")
    if mistakes:
        raise Problem(mistakes[0])
    return House(world, tidy(description["bundled_as"]))


def tour(house: House) -> list[str]:
    refuse_options("to other worlds than the classic house", tour=not house.is_exercise)
    return list(tour_lines())


GAME = Game(
    "Walk through the classic house, an adventure or your own world.",
    new_rules,
    restore,
    options=[WORLD],
    example="--world halt",
    printout=Printout("tour", "Print the classic house's tour instead of playing.", tour),
    adviser=HouseAdviser,
    plain=HousePlain,
    view=house_scene,
)
