"""Bringing a whole world to the documented shape. Here is one way in which people write it:

    {"Hall": {"desc": "Bare.", "items": ["key"]}}

That becomes a list of rooms, in which the Hall has a "description", and a list of items, in which
the key has a "room". Whatever is not recognised here is passed on as it is, to be reported later.
"""

from typing import Any

from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.core.text import fold, squeezed
from adventure.house.load.shapes.exits import exits_of
from adventure.house.load.shapes.ids import room_names
from adventure.house.load.shapes.items import with_rooms_items
from adventure.house.load.shapes.synonyms import (
    ITEM_WORDS,
    WORLD_WORDS,
    AmbiguousShape,
    entries,
    renamed,
    room_entries,
)
from adventure.house.load.tables import is_blank
from adventure.house.world import Goal

EXAMPLES = {
    "JSON": '{"rooms": [{"name": "Hall", "north": "Den"}, {"name": "Den", "south": "Hall"}]}',
    "TOML": '[[rooms]]\n  name = "Hall"\n  north = "Den"',
}


def usual_shape(data: Any, path: str, format: str) -> Any:
    """The file's data in the documented shape. A bare list is taken to be a list of rooms."""
    if isinstance(data, list):
        data = {"rooms": data}
    try:
        return usual_world(data) if isinstance(data, dict) else data
    except AmbiguousShape as why:
        raise Problem(f"{path}: {why} Write it like this:\n  {EXAMPLES[format]}") from None


def usual_world(data: Json) -> Json:
    top = renamed(with_rooms_gathered(data), WORLD_WORDS, "The world")
    if isinstance(top.get("goal"), str) and not is_blank(top["goal"]):  # It is a room's name.
        top["goal"] = {"room": top["goal"]}
    rooms = room_entries(top.get("rooms", []))
    items = entries(top.get("items", []), ITEM_WORDS)
    if rooms is None or items is None:
        return top
    names = room_names(rooms)
    top["rooms"] = [without(room, "exits", "items") | exits_of(room, names) for room in rooms]
    top["items"] = [without(item, "id") for item in with_rooms_items(items, rooms, names)]
    return top


def with_rooms_gathered(data: Json) -> Json:
    """With no list of rooms, each table at the top is a room, even one that is called "Start"."""
    if any(holds_rooms(key, value) for key, value in data.items()):
        return data
    rooms = {key: value for key, value in data.items() if is_bare_room(key, value)}
    return without(data, *rooms) | {"rooms": rooms} if rooms else data


def holds_rooms(key: str, value: Any) -> bool:
    """Whether this is the list of rooms. "Map" is a word for that, but a room may be called so."""
    if WORLD_WORDS.get(squeezed(key)) != "rooms":
        return False
    if not isinstance(value, dict):
        return True
    has_exits = any(squeezed(inner) == "exits" for inner in value)  # So it is one room.
    return not has_exits and all(isinstance(room, dict) for room in value.values())


def is_bare_room(key: str, value: Any) -> bool:
    if not isinstance(value, dict) or WORLD_WORDS.get(squeezed(key)) in ("items", "rules"):
        return False
    # A room may be called "Goal", but it would not have a goal's keys, such as "carrying".
    is_the_goal = fold(key) == "goal" and any(fold(inner) in Goal._fields for inner in value)
    return not is_the_goal


def without(table: Json, *keys: str) -> Json:
    unwanted = set(keys)
    return {key: value for key, value in table.items() if key not in unwanted}
