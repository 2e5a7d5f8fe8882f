"""What a world says about where the player is."""

from adventure.house.position import Position, is_won
from adventure.house.visit import Visit
from adventure.house.world import World, paragraphs, the
from adventure.text import listed

NO_WAY = "You can't move in that direction."
TOO_DARK = "It is too dark to see anything here."


def here_line(room: str) -> str:
    return f"You are currently in {the(room)}."


def arrival_line(room: str) -> str:
    return f"You are now in {the(room)}."


def surroundings(visit: Visit) -> list[str]:
    if visit.is_dark():
        return [TOO_DARK]
    say = paragraphs(visit.description())
    if items := visit.in_sight():
        say.append(f"You see {listed(map(the, items))}.")
    return say


def look(visit: Visit) -> list[str]:
    return [here_line(visit.position.room), *surroundings(visit)]


def arrival(visit: Visit) -> list[str]:
    """The last room makes way for the ending, if there is one."""
    is_finale = visit.world.ending and is_won(visit.world, visit.position)
    return [arrival_line(visit.position.room), *(() if is_finale else surroundings(visit))]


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
