"""Placing rooms on a grid, as far as their exits allow.

A room that is east of another goes one column to its right. But a world need not make sense: that
spot may be taken, or the only way in may be "up". Such a room starts a new grid, called a *wing*.
"""

from collections.abc import Collection
from typing import NamedTuple

from adventure.house.world import World

Spot = tuple[int, int]  # This is a column, counted eastwards, and a row, counted southwards.
COMPASS = {  # A step in each direction goes so many columns east, and so many rows south.
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
    "northeast": (1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
    "northwest": (-1, -1),
}
CLIMB = {"up": 1, "down": -1}


class Link(NamedTuple):
    """An exit, as it is seen from one of its two ends."""

    to: str
    east: int  # If both of these are 0, the exit does not say where the other room lies.
    south: int
    up: int


class Wing(NamedTuple):
    """Rooms on one floor that fit together."""

    floor: int
    spots: dict[str, Spot]


def lay_out(world: World, shown: Collection[str]) -> list[Wing]:
    """Grow a wing from the start. Each room that does not fit into one starts another."""
    links = links_between(world, shown)
    wings = []
    placed: set[str] = set()
    for first in [world.start, *links]:
        queue = [(first, 0)]  # Each room comes with its floor.
        for room, floor in queue:  # The queue grows as it is walked.
            if room not in placed:
                spots = grow(room, links, placed)
                wings.append(Wing(floor, spots))
                for member in spots:
                    queue += [(link.to, floor + link.up) for link in links[member]]
    return wings


def links_between(world: World, shown: Collection[str]) -> dict[str, list[Link]]:
    """Each room's own exits come first, and then those that lead into it, followed backwards."""
    outwards: dict[str, list[Link]] = {room: [] for room in world.rooms if room in shown}
    inwards: dict[str, list[Link]] = {room: [] for room in outwards}
    for room, direction, exit in world.exits():
        if room in outwards and exit.to in outwards:
            east, south = COMPASS.get(direction, (0, 0))
            up = CLIMB.get(direction, 0)
            outwards[room].append(Link(exit.to, east, south, up))
            inwards[exit.to].append(Link(room, -east, -south, -up))
    return {room: outwards[room] + inwards[room] for room in outwards}


def grow(first: str, links: dict[str, list[Link]], placed: set[str]) -> dict[str, Spot]:
    """Go outwards from a room, breadth first, giving each neighbour its spot if that is free."""
    spots = {first: (0, 0)}
    taken = {(0, 0)}
    queue = [first]
    placed.add(first)
    for room in queue:
        column, row = spots[room]
        for link in links[room]:
            spot = column + link.east, row + link.south
            if link.to not in placed and spot not in taken:
                spots[link.to] = spot
                taken.add(spot)
                placed.add(link.to)
                queue.append(link.to)
    left = min(column for column, _ in taken)  # The wing is shifted to start at column 0, row 0.
    top = min(row for _, row in taken)
    return {room: (column - left, row - top) for room, (column, row) in spots.items()}
