"""The ways in which people list the items in a room. Each of these puts a key and a map there:

"key, map"
["key", {"name": "map", "desc": "Torn."}]
{"key": "Small.", "map": "Torn."}
"""

from collections.abc import Mapping
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import fold, quoted
from adventure.house.load.shapes.ids import RoomNames
from adventure.house.load.shapes.synonyms import ITEM_WORDS, AmbiguousShape, entries
from adventure.house.load.tables import as_list, is_blank, name_of


def with_rooms_items(items: list[Json], rooms: list[Json], names: RoomNames) -> list[Json]:
    """The world's own items, followed by any that only a room lists. Each is given its "room"."""
    items = [dict(item) for item in items]  # These copies will be changed.
    known = {word_for(item.get("id")): item for item in items}
    known |= {word_for(item.get("name")): item for item in items}
    for room in rooms:
        here = names.get(word_for(room.get("id")), room.get("name"))
        for table in items_listed(room.get("items"), known):
            name = word_for(table.get("name"))
            is_only_a_name = set(table) == {"name"}
            if name and name in known and is_only_a_name:  # It refers to one of the world's own.
                put_in(known[name], here, names)
            else:
                put_in(table, here, names)
                items.append(table)
    return items


def word_for(value: Any) -> str:
    """A name or an id, in the form in which they are compared."""
    return fold(name_of(value))


def items_listed(listed: Any, known: Mapping[str, Json]) -> list[Json]:
    """A table for each item that a room lists, in any of the three ways above."""
    if is_blank(listed) or listed in ("None", "none"):
        return []
    tables: list[Json] | dict[str, Json]
    if isinstance(listed, str) and fold(listed) not in known:  # A known name may have a comma.
        tables = [{"name": name} for name in listed.split(",")]
    elif isinstance(listed, dict) and "name" not in map(fold, listed):
        tables = {name: as_table(value, "description") for name, value in listed.items()}
    else:
        tables = [as_table(value, "name") for value in as_list(listed)]
    return entries(tables, ITEM_WORDS) or []


def put_in(item: Json, room: Any, names: RoomNames) -> None:
    """Give the item this room. If it names a room of its own, that must be the same one."""
    if "room" not in item:
        item["room"] = room
    own_room = word_for(item["room"])
    if own_room in names and names[own_room] != room:  # An unknown room is reported later.
        raise AmbiguousShape(f"The item {quoted(item.get('name'))} lies in two rooms.")


def as_table(value: Any, key: str) -> Json:
    return value if isinstance(value, dict) else {key: value}
