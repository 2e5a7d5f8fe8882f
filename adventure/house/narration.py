"""What a world says about where the player is."""

from functools import lru_cache

from adventure.house.position import Position, in_sight, is_dark, is_won
from adventure.house.world import Room, World, paragraphs, the
from adventure.text import listed

NO_WAY = "You can't move in that direction."
TOO_DARK = "It is too dark to see anything here."

Passed = frozenset[str]  # the directions in which this room has been left


def here_line(room: str) -> str:
    return f"You are currently in {the(room)}."


def arrival_line(room: str) -> str:
    return f"You are now in {the(room)}."


def description(room: Room, passed: Passed) -> str:
    exits = room.exits.items()
    news = (exit.after if d in passed else exit.before for d, exit in exits)
    return " ".join(filter(None, [room.description, *news]))


def surroundings(world: World, position: Position, passed: Passed) -> list[str]:
    if is_dark(world, position):
        return [TOO_DARK]
    say = paragraphs(description(world.rooms[position.room], passed))
    if items := in_sight(world, position):
        say.append(f"You see {listed(map(the, items))}.")
    return say


def look(world: World, position: Position, passed: Passed) -> list[str]:
    return [here_line(position.room), *surroundings(world, position, passed)]


@lru_cache(maxsize=256)  # bots walk the same rooms over and over
def arrival(world: World, position: Position, passed: Passed) -> tuple[str, ...]:
    if world.ending and is_won(world, position):
        return (arrival_line(position.room),)  # the last room makes way for the ending
    return arrival_line(position.room), *surroundings(world, position, passed)


def purpose(world: World) -> list[str]:
    goal = world.goal
    if world.intro or not goal:
        return paragraphs(world.intro)
    items = goal.carrying and listed(map(the, goal.carrying))
    if items and goal.room:
        return [f"Your goal: bring {items} to {the(goal.room)}."]
    return [f"Your goal: find {items}." if items else f"Your goal: reach {the(goal.room)}."]


def ending(world: World, position: Position) -> list[str]:
    return [*paragraphs(world.ending), "You win!"] if is_won(world, position) else []
