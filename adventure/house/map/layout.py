"""Placing rooms on a grid, as far as their exits allow."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from adventure.house.world import World

Spot = tuple[int, int]  # x grows to the east, and y to the south.
COMPASS = {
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
# Each room has its neighbours and their directions, with -1 for an exit that is followed backwards.
Links = dict[str, list[tuple[str, str, int]]]


class Wing(NamedTuple):
    """Rooms on one floor that fit together."""

    floor: int
    spots: dict[str, Spot]


def lay_out(world: World, shown: Collection[str]) -> list[Wing]:
    """Grow a wing from the start. Each room that does not fit into one starts another."""
    links: Links = {room: [] for room in world.rooms if room in shown}
    exits = [(room, way, exit.to) for room, way, exit in world.exits() if room in links]
    exits = [(room, way, to) for room, way, to in exits if to in links]
    for room, direction, to in exits:
        links[room].append((to, direction, 1))
    for room, direction, to in exits:
        links[to].append((room, direction, -1))

    wings: list[Wing] = []
    placed: set[str] = set()
    for first in [world.start, *links]:
        waiting = deque([(first, 0)])
        while waiting:
            room, floor = waiting.popleft()
            if room not in placed:
                wings.append(Wing(floor, grow(room, links, placed)))
                waiting += (
                    (other, floor + sign * CLIMB.get(direction, 0))
                    for member in wings[-1].spots
                    for other, direction, sign in links[member]
                )
    return wings


def grow(first: str, links: Links, placed: set[str]) -> dict[str, Spot]:
    """Go outwards from a room, breadth first, giving each neighbour its spot if that is free."""
    spots, taken, queue = {first: (0, 0)}, {(0, 0)}, [first]
    placed.add(first)
    for room in queue:
        x, y = spots[room]
        for other, direction, sign in links[room]:
            if direction in COMPASS and other not in placed:
                east, south = COMPASS[direction]
                spot = x + sign * east, y + sign * south
                if spot not in taken:
                    spots[other] = spot
                    taken.add(spot)
                    placed.add(other)
                    queue.append(other)
    left, top = min(x for x, _ in taken), min(y for _, y in taken)
    return {room: (x - left, y - top) for room, (x, y) in spots.items()}
