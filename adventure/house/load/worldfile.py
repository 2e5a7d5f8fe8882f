"""A whole world file: finding it, and reading its parts in order."""

import os
from functools import lru_cache
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import counted, tidy
from adventure.house.load.context import Context
from adventure.house.load.declarations import LIMITS, declare_rooms, declare_things, listing
from adventure.house.load.flags import check_flags
from adventure.house.load.keys import TOP_KEYS
from adventure.house.load.parts.counters import read_counters
from adventure.house.load.parts.facts import read_conditions
from adventure.house.load.parts.rooms import ROOM_KEYS, read_room, read_scenery
from adventure.house.load.parts.rules import read_event, read_rule, read_topic
from adventure.house.load.parts.texts import read_plain_text, read_text
from adventure.house.load.parts.things import (
    ITEM_KEYS,
    PERSON_KEYS,
    read_item,
    read_person,
    read_player,
)
from adventure.house.load.places import with_places
from adventure.house.load.shapes.world import usual_shape
from adventure.house.load.tables import Entry, Field, as_list
from adventure.house.world import Goal, Room, Rule, World
from adventure.storage import files
from adventure.storage.datafile import is_json, parse_data

# The classic house is in JSON, which is quicker to start on.
BUNDLED = {"house": "house.json", "manor": "manor.toml", "hotel": "hotel.toml", "halt": "halt.toml"}
PARTS = ("rooms", "items", "rules", "counters", "events", "people", "player", "scenery")
WORLD_KEYS = TOP_KEYS + PARTS
# The worlds of the first two releases had none of these keys.
NEWER_KEYS = {"counters", "status", "events", "people", "player", "chance", "lines", "cycle"}
NEWER_KEYS |= {"contains", "open", "surface", "wearable", "switch", "attack", "defense"}


def load_world(source: str) -> World:
    """`source` is a path, or the name of a built-in world."""
    world, mistakes = read_world(source)
    if mistakes:
        heading = f"{source} has {counted(len(mistakes), 'mistake')}:"
        raise Problem("\n  ".join([heading, *mistakes]))
    return world


def read_world(source: str) -> tuple[World, list[str]]:
    """As much of a world as makes sense, and its mistakes."""
    name = bundled_name(source)
    path = files.bundled("house", "worlds", BUNDLED[name]) if name else source
    return parse_world(files.read_text(path), path)


def bundled_name(source: str) -> str:
    """The built-in world that is meant, if any. "halt" is newer, so a file of that name wins."""
    name = source.lower()
    return name if name in BUNDLED and not (name == "halt" and os.path.isfile(source)) else ""


@lru_cache(maxsize=4)  # A bot may start thousands of games in the manor, which takes 8 ms to read.
def parse_world(text: str, path: str) -> tuple[World, list[str]]:
    stem = tidy(os.path.splitext(os.path.basename(path))[0])
    format = "JSON" if is_json(text, path) else "TOML"
    return build_world(usual_shape(parse_data(text, path), path, format), stem, format)


def build_world(data: Any, default_title: str, format: str = "JSON") -> tuple[World, list[str]]:
    """A world and its mistakes, from data in the documented shape. Advice is for this `format`.

    The three stages must come in this order, since each relies on what the context has been told.
    """
    context = Context(format)
    top = Field(data, "The world", context).table(WORLD_KEYS)

    # First, declare every name.
    room_entries = declare_rooms(listing(top, "rooms", "Room"), ROOM_KEYS)
    item_entries = declare_things(listing(top, "items", "Item"), "Item", ITEM_KEYS)
    people = declare_things(listing(top, "people", "Person"), "Person", PERSON_KEYS)
    player, player_name = read_player(top.get("player", {}))
    counters = read_counters(top.get("counters", {}), player)

    # Second, read the parts, which can now use those names.
    rooms = read_rooms(top, room_entries)
    title = tidy(read_plain_text(top["title"])) or default_title
    author = tidy(read_plain_text(top["author"]))
    intro = read_text(top["intro"])
    ending = read_text(top["ending"])
    start = top["start"].reference("room") or (rooms[0].name if rooms else "")
    items = [read_item(name, table) for name, table in item_entries]
    items += [read_person(name, table) for name, table in people]
    goal = read_goal(top["goal"]) if "goal" in top else None
    rules, events = read_rules_and_events(top, people)
    status = top["status"].references("counter")

    # Third, check that the parts agree.
    check_flags(context, items)
    items = with_places(items, item_entries + people, rules + events)
    if not player and any(item.person and item.person.fighter for item in items):
        top["player"].note("to fight, give [player] its hp, attack and defense.")

    world = World(
        title=title,
        start=start,
        rooms={room.name: room for room in rooms},
        items={item.name: item for item in items},
        rules=rules,
        goal=goal,
        author=author,
        intro=intro,
        ending=ending,
        counters=counters,
        status=status,
        events=tuple(events),
        player=player,
        player_name=player_name or default_player_name(context),
        cycles=tuple(context.cycles),
    )
    return world, context.mistakes


def default_player_name(context: Context) -> str:
    """An older world may show "{player}" as plain text. Only one with a newer key fills it in."""
    return "stranger" if context.keys_used & NEWER_KEYS else ""


def read_rooms(top: Field, entries: list[Entry]) -> list[Room]:
    if not entries:
        top["rooms"].note("a world needs at least one room.")
    scenery = read_scenery(top.get("scenery", {}))
    if len(scenery) * len(entries) > LIMITS["rooms"]:  # Every room gets a copy of each piece.
        raise Problem(f"The world's scenery times its rooms can be at most {LIMITS['rooms']:,}.")
    return [read_room(name, table, scenery) for name, table in entries]


def read_goal(field: Field) -> Goal:
    table = field.part(field.value, "The goal").table(Goal._fields)
    if not (table["carrying"].each() or "room" in table or table["needs"].value):
        field.note('give it a "room", a "carrying" list or "needs".')
    items, room = table["carrying"].references("item"), table["room"].reference("room")
    return Goal(room, items, read_conditions(table["needs"]))


def read_rules_and_events(top: Field, people: list[Entry]) -> tuple[list[Rule], list[Rule]]:
    """They are numbered in one series: the file's rules, then the topics, and then the events."""
    rules: list[Rule] = []
    for field in listing(top, "rules", "Rule"):
        rules.append(read_rule(field, len(rules)))
    for name, table in people:
        for count, data in enumerate(as_list(table.get("topics", []).value), 1):
            field = table.part(data, f"{table.place}, topic {count}")
            rules.append(read_topic(field, len(rules), name))
    events = enumerate(listing(top, "events", "Event"), start=len(rules))
    return rules, [read_event(field, number) for number, field in events]
