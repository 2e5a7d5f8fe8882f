"""Worlds as people tend to write them, brought to the one shape that the other modules read.

    {"Hall": {"desc": "Bare.", "items": ["key"]}}

That becomes a list of rooms, in which the Hall has a "description", and a list of items, in which
the key has a "room". Whatever is not recognised here is passed on as it is, to be reported later.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.core.text import fold, quoted, squeezed
from adventure.house.load.tables import as_list, is_blank, name_of, value_at
from adventure.house.spellings import DIRECTIONS, HEADINGS
from adventure.house.world import Goal


def synonyms(**others: str) -> dict[str, str]:
    """From name="title" this makes {"name": "name", "title": "name"}."""
    return {word: key for key, words in others.items() for word in [key, *words.split()]}


# Keys are compared without spaces, hyphens and underscores.
DESCRIPTION = "desc descr text longdescription"
WORLD_WORDS = synonyms(
    title="name",
    start="location startroom startingroom startlocation startinglocation currentroom",
    intro=f"introduction welcome description {DESCRIPTION}",
    rooms="room locations places map world",
    items="item objects things",
    rules="rule",
)
ROOM_WORDS = HEADINGS | synonyms(
    name="title location room",
    description=DESCRIPTION,
    exits="connections directions neighbors neighbours links",
    items="item objects contents",
)
ITEM_WORDS = synonyms(name="title", description=DESCRIPTION, room="location")
EXIT_WORDS = synonyms(to="room location destination target leadsto", direction="dir")
COURSE_ORDER = ("name", "north", "east", "south", "west", "up", "down")  # A room can be a list.

EXAMPLES = {
    "JSON": '{"rooms": [{"name": "Hall", "north": "Den"}, {"name": "Den", "south": "Hall"}]}',
    "TOML": '[[rooms]]\n  name = "Hall"\n  north = "Den"',
}


class AmbiguousShape(Exception):
    """A shape that could be read in two ways."""


def usual_shape(data: Any, path: str, format: str) -> Any:
    """The file's data in the documented shape. A bare list is taken to be a list of rooms."""
    if isinstance(data, list):
        data = {"rooms": data}
    try:
        return usual_world(data) if isinstance(data, dict) else data
    except AmbiguousShape as why:
        raise Problem(f"{path}: {why} Write it like this:\n  {EXAMPLES[format]}") from None


def usual_world(data: Json) -> Json:
    if not any(holds_rooms(key, value) for key, value in data.items()):
        bare = {key: value for key, value in data.items() if is_bare_room(key, value)}
        if bare:
            data = {key: value for key, value in data.items() if key not in bare} | {"rooms": bare}
    top = renamed(data, WORLD_WORDS, "The world")
    if isinstance(top.get("goal"), str) and not is_blank(top["goal"]):
        top["goal"] = {"room": top["goal"]}
    rooms = entries(top.get("rooms", []), ROOM_WORDS)
    items = entries(top.get("items", []), ITEM_WORDS)
    if rooms is None or items is None:
        return top
    room_names = names_by_id(rooms)
    known_items = {fold(name_of(item.get("id"))): item for item in items}
    known_items |= {fold(name_of(item.get("name"))): item for item in items}
    for room in rooms:
        room |= exits_of(room, room_names)
        items += items_in(room, known_items, room_names)
    for item in items:
        item.pop("id", None)
    return top | {"rooms": rooms, "items": items}


def holds_rooms(key: str, value: Any) -> bool:
    """Whether this is the list of rooms, and not a room that happens to be called "Map"."""
    pairs = value.items() if isinstance(value, dict) else ()
    are_rooms = all(isinstance(room, dict) and squeezed(name) != "exits" for name, room in pairs)
    return WORLD_WORDS.get(squeezed(key)) == "rooms" and are_rooms


def is_bare_room(key: str, value: Any) -> bool:
    """With no list of rooms, each table at the top is a room, even one that is called "Start"."""
    if not isinstance(value, dict) or WORLD_WORDS.get(squeezed(key)) in ("items", "rules"):
        return False
    return fold(key) != "goal" or not any(fold(inner) in Goal._fields for inner in value)


def renamed(table: Json, words: Mapping[str, str], place: str) -> Json:
    """The table with the usual word for each of its keys."""
    result: Json = {}
    for typed, value in table.items():
        key = words.get(typed) or words.get(squeezed(typed), typed)
        if key not in result or is_blank(result[key]):
            result[key] = value
        elif typed != key and fold(typed) == key:
            result[typed] = value  # "Name" beside "name" is reported later, as given twice.
        elif not is_blank(value):
            raise AmbiguousShape(f"{place} has {key} twice, the second time as {quoted(typed)}.")
    return result


def entries(data: Any, words: Mapping[str, str]) -> list[Json] | None:
    """Rooms or items, from a list or from a table by name. None if they are neither."""
    pairs = data.items() if isinstance(data, dict) else [(None, entry) for entry in as_list(data)]
    tables = []
    for number, (key, entry) in enumerate(pairs, 1):
        if words is ROOM_WORDS and isinstance(entry, list) and len(entry) == len(COURSE_ORDER):
            entry = dict(zip(COURSE_ORDER, entry, strict=True))
        if not isinstance(entry, dict):
            return None
        table = renamed(entry, words, quoted(key or entry.get("name", f"entry {number}")))
        if key is not None:
            table.setdefault("id", key)
        if "id" in table and is_blank(table.get("name")):
            table["name"] = table["id"]
        tables.append(table)
    return tables


def names_by_id(rooms: list[Json]) -> dict[str, Any]:
    """Each name and id, with its room's name. A room that shares its name goes by its id."""
    shared = shared_names(rooms)
    names = {fold(name_of(room.get("name"))): room.get("name") for room in rooms}
    names = {key: name for key, name in names.items() if key not in shared}
    ids: dict[str, Any] = {}
    for room in [room for room in rooms if "id" in room]:
        id = fold(name_of(room["id"]))
        name = room["id"] if fold(name_in(room)) in shared else room.get("name")
        ids.setdefault(id, name)
        if names.get(id, name) != name or ids[id] != name:
            raise AmbiguousShape(f"{quoted(id)} stands for two rooms.")
    return {key: name for key, name in (names | ids).items() if key}


def name_in(table: Any) -> str:
    return name_of(value_at(table, "name"))


def shared_names(rooms: list[Any]) -> set[str]:
    """The names that several rooms have, each of them with an id."""
    tables = [room for room in rooms if isinstance(room, dict)]
    counts = Counter(fold(name_in(room)) for room in tables if name_of(room.get("id")))
    shared = {name for name, count in counts.items() if count > 1}
    if not shared:
        return shared
    return shared - {fold(name_in(one)) for one in tables if not name_of(one.get("id"))}


def exits_of(room: Json, names: Mapping[str, Any]) -> Json:
    """The room's exits by direction. This takes its key "exits" out."""
    place = f"Room {quoted(room.get('name', ''))}"
    exits = {direction: room[direction] for direction in DIRECTIONS if direction in room}
    for direction, exit in by_direction(room.pop("exits", None) or {}, place).items():
        if fold(direction) not in DIRECTIONS:
            what = f"an exit {quoted(direction)}, which is not a direction"
            raise AmbiguousShape(f"{place} has {what}. Use the compass, up, down, in or out.")
        if exits.setdefault(fold(direction), exit) != exit:
            raise AmbiguousShape(f"{place} has two exits {direction}.")
    return {direction: usual_exit(exit, names, place) for direction, exit in exits.items()}


def by_direction(exits: Any, place: str) -> Json:
    """A table of exits, from a table or from a list such as [{"dir": "n", "to": "Den"}]."""
    if isinstance(exits, list) and all(isinstance(way, dict) for way in exits):
        ways = [renamed(way, EXIT_WORDS, place) for way in exits]
        table = {str(way.pop("direction", "")): way for way in ways}
        if len(table) == len(ways) and "" not in table:
            exits = table
    if not isinstance(exits, dict):
        what = "one direction, and the room that it leads to"
        raise AmbiguousShape(f"{place} must give each exit {what}.")
    return renamed(exits, HEADINGS, place)


def usual_exit(exit: Any, names: Mapping[str, Any], place: str) -> Any:
    if not isinstance(exit, dict):
        return destination(exit, names, place)
    exit = renamed(exit, EXIT_WORDS, place)
    return exit | {"to": destination(exit["to"], names, place)} if "to" in exit else exit


def destination(to: Any, names: Mapping[str, Any], place: str) -> Any:
    """A number must be a room's name or id, since rooms could be counted from 0 or from 1."""
    if type(to) is not int or str(to) in names:
        return to
    if to < 0:
        return None  # Many programs write -1 for "no exit".
    raise AmbiguousShape(f"{place} has an exit to {to}, and no room has that name or id.")


def items_in(room: Json, known: Mapping[str, Json], names: Mapping[str, Any]) -> list[Json]:
    """The items that a room lists and that have no entry yet. This takes its key "items" out."""
    listed = room.pop("items", None)
    if is_blank(listed) or listed in ("None", "none"):
        return []
    if isinstance(listed, str) and fold(listed) not in known:
        listed = listed.split(",")
    if isinstance(listed, dict) and "name" not in map(fold, listed):  # It is a table by name.
        listed = {name: as_table(value, "description") for name, value in listed.items()}
    else:
        listed = [as_table(value, "name") for value in as_list(listed)]
    here = names.get(fold(name_of(room.get("id"))), room.get("name"))
    new = []
    for item in entries(listed, ITEM_WORDS) or []:
        is_only_a_name = set(item) == {"name"} and name_of(item["name"])
        entry = known.get(fold(name_of(item["name"])), item) if is_only_a_name else item
        entry.setdefault("room", here)
        if names.get(fold(name_of(entry["room"])), here) != here:
            raise AmbiguousShape(f"The item {quoted(entry.get('name'))} lies in two rooms.")
        if entry is item:
            new.append(item)
    return new


def as_table(value: Any, key: str) -> Json:
    return value if isinstance(value, dict) else {key: value}
