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
    known = {fold(name_of(item.get("id"))): item for item in items}
    known |= {fold(name_of(item.get("name"))): item for item in items}
    for room in rooms:
        here = names.get(fold(name_of(room.get("id"))), room.get("name"))
        for listed in items_listed(room.get("items"), known):
            name = fold(name_of(listed.get("name")))
            is_only_a_name = set(listed) == {"name"}
            if name and name in known and is_only_a_name:  # It refers to one of the world's own.
                put_in(known[name], here, names)
            else:
                put_in(listed, here, names)
                items.append(listed)
    return items


def items_listed(listed: Any, known: Mapping[str, Json]) -> list[Json]:
    """A table for each item that a room lists."""
    if is_blank(listed) or listed in ("None", "none"):
        return []
    if isinstance(listed, dict) and "name" not in map(fold, listed):  # It is a table by name.
        by_name = {name: as_table(value, "description") for name, value in listed.items()}
        return entries(by_name, ITEM_WORDS) or []
    has_commas = isinstance(listed, str) and fold(listed) not in known  # A name may have one too.
    values = listed.split(",") if has_commas else as_list(listed)
    return entries([as_table(value, "name") for value in values], ITEM_WORDS) or []


def put_in(item: Json, room: Any, names: RoomNames) -> None:
    own_room = item.setdefault("room", room)
    if names.get(fold(name_of(own_room)), room) != room:
        raise AmbiguousShape(f"The item {quoted(item.get('name'))} lies in two rooms.")


def as_table(value: Any, key: str) -> Json:
    return value if isinstance(value, dict) else {key: value}
