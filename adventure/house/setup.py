"""From options to a game in a world."""

from adventure.errors import Problem
from adventure.game import Json
from adventure.house.rules import House
from adventure.house.worldfile import BUNDLED, build_world, load_world
from adventure.text import tidy

TOUR = (
    "look south west north south up look east east west south north north south look west look"
    " down north west north"
)


def new_game(seed: str, player: str, world: str = "house") -> House:
    loaded = load_world(world)
    loaded.bundled_as = world.lower() if world.lower() in BUNDLED else ""
    return House(loaded, seed, player)


def restore(description: Json, seed: str, player: str) -> House:
    world, mistakes = build_world(description["world"], "")
    if mistakes:
        raise Problem(mistakes[0])
    world.bundled_as = tidy(description["bundled_as"])
    return House(world, seed, player)


def tour() -> list[str]:
    house = new_game("", "")
    return [line for command in ["rooms", *TOUR.split()] for line in house.answer(command).say]
