"""Warnings about rooms that cannot be reached and exits that are one-way. They need no search."""

from collections.abc import Iterator, Set

from adventure.core.text import quoted
from adventure.house.facts import PLAYER
from adventure.house.namesakes import as_written
from adventure.house.solver.graphs import reachable_from
from adventure.house.world import World


def room_warnings(world: World) -> Iterator[str]:
    near = reachable(world)
    for room in world.rooms:
        if room not in near:
            yield f"Room {quoted(as_written(room))} cannot be reached from the start."
    for room, direction in one_way_exits(world):
        to = as_written(world.rooms[room].exits[direction].to)
        yield f"Room {quoted(as_written(room))}, {direction}: the exit to {quoted(to)} is one-way."


def reachable(world: World) -> Set[str]:
    """The rooms that exits lead to, from the start or from where rules lead. Locks are ignored."""
    starts = [world.start] if world.rooms else []
    for rule in world.rules_and_events:
        starts += (fact.value for fact in rule.possible_effects if fact.variable == PLAYER)

    def neighbours(room: str) -> list[str]:
        return [exit.to for exit in world.rooms[room].exits.values()]

    return reachable_from(starts, neighbours)


def one_way_exits(world: World) -> list[tuple[str, str]]:
    """The room and the direction of each exit that has none leading back."""
    links = {(room, exit.to) for room, _, exit in world.exits()}
    return [(room, way) for room, way, exit in world.exits() if (exit.to, room) not in links]
