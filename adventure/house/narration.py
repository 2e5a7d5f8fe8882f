"""What a world says about where the player is."""

from collections.abc import Collection
from functools import lru_cache

from adventure.core.lines import Line
from adventure.core.text import listed
from adventure.house.facts import Prose
from adventure.house.position import Position, all_hold, is_dark, lying
from adventure.house.world import World, paragraphs, the

NO_WAY = "You can't move in that direction."
TOO_DARK = "It is too dark to see anything here."
STAYS = "You had better leave that where it is."

Passed = Collection[str]  # the directions in which this room has been left


def here_line(room: str) -> Line:
    return Line(f"You are currently in {the(room)}.", "room")


@lru_cache(maxsize=4_096)
def arrival_line(room: str) -> Line:
    return Line(f"You are now in {the(room)}.", "room")


def handled_line(verb: str, items: list[str]) -> Line:
    return Line(f"You {verb} {listed(map(the, items))}.", "gain" if verb == "take" else "text")


def told(world: World, position: Position, prose: Prose) -> str:
    if len(prose) == 1 and not prose[0].when:  # as most are
        return prose[0].text
    return " ".join(text for text, when in prose if all_hold(world, position, when))


def description(world: World, position: Position, passed: Passed) -> str:
    room = world.rooms[position.room]
    text = told(world, position, room.description)
    for direction, exit in room.exits.items():
        if news := exit.after if direction in passed else exit.before:
            text = f"{text} {news}".lstrip()
    return text


def surroundings(world: World, position: Position, passed: Passed) -> list[Line]:
    if is_dark(world, position):
        return [Line(TOO_DARK, "dark")]
    say = paragraphs(description(world, position, passed))
    if items := lying(world, position):
        say.append(Line(f"You see {listed(map(the, items))}.", "items"))
    return say


def purpose(world: World) -> list[Line]:
    goal = world.goal
    if world.intro or not goal or goal.needs:  # the names of flags are not for players
        return paragraphs(world.intro)
    items = goal.carrying and listed(map(the, goal.carrying))
    if items and goal.room:
        return [Line(f"Your goal: bring {items} to {the(goal.room)}.")]
    return [Line(f"Your goal: find {items}." if items else f"Your goal: reach {the(goal.room)}.")]
