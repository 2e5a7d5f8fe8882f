"""What a world says about where the player is."""

from adventure.house.position import Position, in_sight, is_dark, is_won
from adventure.house.world import World, the
from adventure.text import listed

NO_WAY = "You can't move in that direction."
TOO_DARK = "It is too dark to see anything here."


def here_line(room: str) -> str:
    return f"You are currently in {the(room)}."


def arrival_line(room: str) -> str:
    return f"You are now in {the(room)}."


def paragraphs(prose: str) -> list[str]:
    return prose.split("\n") if prose else []


def surroundings(world: World, position: Position) -> list[str]:
    if is_dark(world, position):
        return [TOO_DARK]
    say = paragraphs(world.rooms[position.room].description)
    if position.room in world.items_in or position.things.dropped:
        items = in_sight(world, position)
        say += [f"You see {listed(map(the, items))}."] if items else []
    return say


def look(world: World, position: Position) -> list[str]:
    return [here_line(position.room), *surroundings(world, position)]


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
