"""The rules of a world, as functions from one position to the next.

The game plays by these and the checker searches with them, so the two cannot disagree.
"""

from typing import NamedTuple

from adventure.house.world import World


class Things(NamedTuple):
    """What the player has changed."""

    carrying: frozenset[str] = frozenset()
    taken: frozenset[str] = frozenset()  # no longer where they started
    dropped: frozenset[tuple[str, str]] = frozenset()  # room and item
    opened: frozenset[tuple[str, str]] = frozenset()  # room and direction


class Position(NamedTuple):
    room: str
    things: Things = Things()


def go(world: World, position: Position, direction: str) -> Position | None:
    """Where a direction leads, or None if there is no way through."""
    room, things = position
    exit = world.rooms[room].exits.get(direction)
    if exit is None:
        return None
    if exit.needs and (room, direction) not in things.opened:
        if exit.needs not in things.carrying:
            return None
        if exit.spends:
            opened = things.opened | {(room, direction)}
            things = things._replace(carrying=things.carrying - {exit.needs}, opened=opened)
    return Position(exit.to, things)


def lying(world: World, position: Position) -> list[str]:
    room, things = position
    untouched = [item for item in world.items_in.get(room, ()) if item not in things.taken]
    if not things.dropped:
        return untouched
    return untouched + sorted(item for place, item in things.dropped if place == room)


def is_dark(world: World, position: Position) -> bool:
    return (
        world.rooms[position.room].dark
        and world.lights.isdisjoint(position.things.carrying)
        and world.lights.isdisjoint(lying(world, position))
    )


def in_sight(world: World, position: Position) -> list[str]:
    """The items that can be seen, and so taken."""
    return [] if is_dark(world, position) else lying(world, position)


def take(position: Position, item: str) -> Position:
    room, (carrying, taken, dropped, opened) = position
    return Position(
        room, Things(carrying | {item}, taken | {item}, dropped - {(room, item)}, opened)
    )


def drop(position: Position, item: str) -> Position:
    room, (carrying, taken, dropped, opened) = position
    return Position(room, Things(carrying - {item}, taken, dropped | {(room, item)}, opened))


def is_won(world: World, position: Position) -> bool:
    goal = world.goal
    return (
        goal is not None
        and goal.room in ("", position.room)
        and position.things.carrying.issuperset(goal.carrying)
    )
