"""What the player is told about where they are."""

import re
from collections.abc import Mapping

from adventure.core.lines import Line, as_lines
from adventure.core.text import listed
from adventure.house.facts import inside
from adventure.house.names import capital, normal, the
from adventure.house.narration.texts import told
from adventure.house.prose import paragraphs, run_together
from adventure.house.spellings import DIRECTIONS
from adventure.house.state import Visit
from adventure.house.world import World

TOO_DARK = "It is too dark to see anything here."


def here_line(room: str) -> Line:
    return Line(f"You are currently in {the(room)}.", "room")


def arrival_line(room: str) -> Line:
    return Line(f"You are now in {the(room)}.", "room")


def name_and_exits(name: str, neighbours: Mapping[str, str | None]) -> list[Line]:
    """A room and its exits, as the course exercise prints them."""
    ways = [way for way in DIRECTIONS if neighbours.get(way)]
    lines = [f"{DIRECTIONS[way]}: {neighbours[way]}" for way in ways]
    return [Line(f"Room name: {name}", "heading"), *as_lines(lines), Line("")]


def description(visit: Visit) -> str:
    """The room's own text. An exit may add one text `before` it is passed, and another `after`."""
    texts = [told(visit, visit.room.description)]
    for direction, exit in visit.room.exits.items():
        if exit.before or exit.after:
            texts.append(exit.after if visit.has_passed(direction) else exit.before)
    return run_together(texts)


def surroundings(visit: Visit) -> list[Line]:
    """The room's description, then the things in it, and then the people."""
    if visit.is_dark():
        return [Line(TOO_DARK, "dark")]
    world = visit.world
    text = description(visit)
    here = [item for item in visit.in_sight() if visit.place_of(item) == visit.position.room]
    to_list = [item for item in here if not is_mentioned(world, item, text)]
    things = [world.called(item) for item in to_list if item not in world.people]
    people = [world.called(item) for item in to_list if item in world.people]

    say = paragraphs(text)
    if things:
        say.append(Line(f"You see {listed(things)}.", "items"))
    if world.containers:
        say += contents(visit, here)
    if people:
        verb = "is" if len(people) == 1 else "are"
        say.append(Line(f"{capital(listed(people))} {verb} here.", "items"))
    return say


def is_mentioned(world: World, name: str, description: str) -> bool:
    """Whether a description has named a person or a fixture, so that it need not be listed too.

    Someone who moves about is always listed, since the text may speak only of their chair.
    """
    item = world.items[name]
    if not item.fixed or (item.person and item.person.moves):
        return False
    # No letter may touch the name, nor a ' follow it: "tom" is not in "bottom" or "tom's chair".
    pattern = rf"(?<!\w){re.escape(normal(name))}(?![\w'])"
    return bool(re.search(pattern, normal(description)))


def contents(visit: Visit, things: list[str]) -> list[Line]:
    """A line for each of these that has something in it or on it, and is not shut."""
    world = visit.world
    say = []
    for name in visit.with_contents(things):
        holder = world.containers.get(name)
        items = [world.called(item) for item in visit.items_in(inside(name))]
        if holder and items and visit.holds(holder.when_open):
            where = f"{holder.preposition.title()} {world.called(name)}"
            say.append(Line(f"{where} you see {listed(items)}.", "items"))
    return say


def look(visit: Visit) -> list[Line]:
    return [here_line(visit.position.room), *surroundings(visit)]


def arrival(visit: Visit) -> list[Line]:
    if visit.outcome and visit.world.ending:  # The ending is told in place of the last room's text.
        return [arrival_line(visit.position.room)]
    return [arrival_line(visit.position.room), *surroundings(visit)]
