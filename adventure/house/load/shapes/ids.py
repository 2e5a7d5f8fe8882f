"""The words that can stand for a room: its name, and its id if it has one.

A room with the id "hall" and the name "Great Hall" can be called by either. Rooms in a maze may
share a name if each has an id, and then they can be called only by their ids.
"""

from collections import Counter
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import fold, quoted
from adventure.house.load.shapes.synonyms import AmbiguousShape
from adventure.house.load.tables import name_of, value_at

RoomNames = dict[str, Any]  # Each word for a room, in lower case, has the room's usual name.


def room_names(rooms: list[Json]) -> RoomNames:
    """For the hall above, this is {"great hall": "Great Hall", "hall": "Great Hall"}."""
    shared = shared_names(rooms)
    names: RoomNames = {}
    for room in rooms:
        if fold(name_in(room)) not in shared:
            names[fold(name_in(room))] = room.get("name")
    for room in rooms:
        if "id" in room:
            word = fold(name_of(room["id"]))
            usual_name = room["id"] if fold(name_in(room)) in shared else room.get("name")
            if word in names and names[word] != usual_name:
                raise AmbiguousShape(f"{quoted(word)} stands for two rooms.")
            names[word] = usual_name
    names.pop("", None)  # A room with no name is reported later.
    return names


def shared_names(rooms: list[Any]) -> set[str]:
    """The names that several rooms have, each of them with an id."""
    tables = [room for room in rooms if isinstance(room, dict)]
    with_id = Counter(fold(name_in(room)) for room in tables if name_of(room.get("id")))
    without_id = {fold(name_in(room)) for room in tables if not name_of(room.get("id"))}
    return {name for name, count in with_id.items() if count > 1} - without_id


def name_in(table: Any) -> str:
    return name_of(value_at(table, "name"))
