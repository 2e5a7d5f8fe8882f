"""Guessing which room is meant when the player names no room, as in "go outside" or "go to Tom"."""

from adventure.house.names import normal
from adventure.house.parser.builtin.ways import ways_to
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare, heading, shortened
from adventure.house.world import Item


def in_or_out(scope: Scope, command: Command) -> list[str]:
    """A room need not have an exit called "out" for the player to go outside."""
    direction = heading(command.noun)
    exits = scope.visit.room.exits
    is_only_a_direction = not command.typed  # A bare "out" means that exit and no other.
    if command.name != "go" or is_only_a_direction or direction not in ("in", "out"):
        return []
    if direction in exits:
        return []
    if ways := ways_to(scope, f"{direction}side"):  # A room next door has "outside" as an alias.
        return ways
    return ["leave"] if len(exits) == 1 else ["go"]  # The reply to that is "Which way?".


def out_of_this_room(scope: Scope, command: Command) -> list[str]:
    """In the Office, "leave the office" and "leave the room" both mean "go outside"."""
    if command.name != "leave":
        return []
    here = [scope.visit.position.room]
    is_this_room = shortened(command.noun) == "room" or scope.rooms.match(command.noun, here)
    if not is_this_room:
        return []
    return in_or_out(scope, parse("go outside")) or ["out"]


def to_room_of_thing(scope: Scope, command: Command) -> list[str]:
    if command.name != "travel":
        return []
    fixtures = [item.name for item in scope.world.items.values() if is_where_seen(scope, item)]
    found = scope.things.match(bare(command.noun), fixtures)
    return [f"go to {normal(scope.world.items[found[0]].room)}"] if len(found) == 1 else []


def is_where_seen(scope: Scope, item: Item) -> bool:
    """Whether a fixed item is still in its own room, and the player must have seen it there."""
    is_at_home = item.fixed and scope.visit.place_of(item.name) == item.room
    has_been_there = is_at_home and item.room in scope.visit.visited
    return has_been_there and scope.world.rooms[item.room].dark is None
