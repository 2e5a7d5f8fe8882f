"""The ways in which people write a room's exits. Each of these becomes {"north": "Den"}:

{"exits": {"n": "Den"}}
{"exits": [{"dir": "north", "to": "Den"}]}      (the exit is then the table {"to": "Den"})
"""

from typing import Any

from adventure.core.rules import Json
from adventure.core.text import fold, quoted
from adventure.house.load.shapes.ids import RoomNames
from adventure.house.load.shapes.synonyms import EXIT_WORDS, AmbiguousShape, renamed
from adventure.house.spellings import DIRECTIONS, HEADINGS


def exits_of(room: Json, names: RoomNames) -> Json:
    """The room's exits by direction, from its own keys and from its key "exits"."""
    place = f"Room {quoted(room.get('name', ''))}"
    exits = {direction: room[direction] for direction in DIRECTIONS if direction in room}
    for direction, exit in by_direction(room.get("exits") or {}, place).items():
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


def usual_exit(exit: Any, names: RoomNames, place: str) -> Any:
    if not isinstance(exit, dict):
        return destination(exit, names, place)
    exit = renamed(exit, EXIT_WORDS, place)
    return exit | {"to": destination(exit["to"], names, place)} if "to" in exit else exit


def destination(to: Any, names: RoomNames, place: str) -> Any:
    """A number must be a room's name or id, since rooms could be counted from 0 or from 1."""
    if type(to) is not int or str(to) in names:
        return to
    if to < 0:
        return None  # Many programs write -1 for "no exit".
    raise AmbiguousShape(f"{place} has an exit to {to}, and no room has that name or id.")
