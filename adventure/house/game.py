"""From options to a game in a world."""

from adventure.core import options
from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.core.text import tidy
from adventure.house.rules import House
from adventure.house.worldfile import BUNDLED, build_world, load_world

OPTIONS = {"world": options.path}


def new_rules(seed: str, world: str = "house") -> House:
    return House(load_world(world), world.lower() if world.lower() in BUNDLED else "")


def restore(description: Json) -> House:
    world, mistakes = build_world(description["world"], "")
    if mistakes:
        raise Problem(mistakes[0])
    return House(world, tidy(description["bundled_as"]))
