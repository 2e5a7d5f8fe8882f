"""The mechanics of a world, as functions from one position to the next.

The game plays by these and the checker searches with them, so the two cannot disagree.
"""

from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.house.facts import Fact, Facts, Rule
from adventure.house.subset import has
from adventure.house.world import World

IN_HAND, NOWHERE = "\0hand", ""  # places for an item, besides the rooms


class Position(NamedTuple):
    """The integers are sets, with a bit for each item, flag or exit (see subset.py)."""

    room: str
    carrying: int = 0
    moved: int = 0  # the items that have left the room where they started
    dropped: tuple[tuple[str, int], ...] = ()  # each room where items have been put, and those
    flags: int = 0
    opened: int = 0  # the exits that have had their item
    end: Outcome | None = None  # if a rule has ended the game

    def at(self, room: str) -> "Position":
        _, carrying, moved, dropped, flags, opened, end = self
        return Position(room, carrying, moved, dropped, flags, opened, end)


def first_position(world: World) -> Position:
    return Position(world.start, world.bits_of(i.name for i in world.items.values() if i.carried))


def outcome(world: World, position: Position) -> Outcome | None:
    if position.end or not world.goal:
        return position.end
    return "won" if all_hold(world, position, world.goal_facts) else None


# Conditions


def all_hold(world: World, position: Position, facts: Facts) -> bool:
    for fact in facts:  # noqa: SIM110 (a search spends its time here, and all() is slower)
        if is_true(world, position, fact) != fact.is_so:
            return False
    return True


def is_true(world: World, position: Position, fact: Fact) -> bool:
    """Ignoring any "not"."""
    kind, name, room, _ = fact
    if kind == "in":
        return position.room == room
    if kind == "flag":
        return name in world.flag_numbers and has(position.flags, world.flag_numbers[name])
    if kind == "carried":
        return has(position.carrying, world.item_numbers[name])
    return lies_in(world, position, name, room or position.room)


def lies_in(world: World, position: Position, item: str, room: str) -> bool:
    number = world.item_numbers[item]
    if world.items[item].room == room and not has(position.moved, number):
        return True
    return has(dropped_in(position, room), number)


def dropped_in(position: Position, room: str) -> int:
    for place, items in position.dropped:
        if place == room:
            return items
    return 0


def lying(world: World, position: Position) -> list[str]:
    room, _, moved, dropped, _, _, _ = position
    items = []
    for item in world.items_in.get(room, ()):
        if not has(moved, world.item_numbers[item]):
            items.append(item)
    for place, pile in dropped:
        if place == room:
            items += sorted(world.items_of(pile))
    return items


def is_dark(world: World, position: Position) -> bool:
    dark = world.rooms[position.room].dark
    if dark is None or position.carrying & world.lights or not all_hold(world, position, dark):
        return False
    return not any(world.items[item].light for item in lying(world, position))


def in_sight(world: World, position: Position) -> list[str]:
    return [] if is_dark(world, position) else lying(world, position)


def can_take(world: World, position: Position, item: str) -> bool:
    is_here = lies_in(world, position, item, position.room)
    return is_here and not world.items[item].fixed and not is_dark(world, position)


# Changes


def go(world: World, position: Position, direction: str) -> Position | None:
    """Where a direction leads, or None if there is no way through."""
    exit = world.rooms[position.room].exits.get(direction)
    if exit is None:
        return None
    if exit.needs and not has(position.opened, way := world.exit_numbers[position.room, direction]):
        if not all_hold(world, position, exit.needs):
            return None
        if exit.spends:
            position = put(world, position, exit.keys[0], NOWHERE)
            position = position._replace(opened=position.opened | 1 << way)
    return position.at(exit.to)


def put(world: World, position: Position, item: str, place: str) -> Position:
    """Move an item, from wherever it is, to a room, IN_HAND or NOWHERE."""
    room, carrying, moved, dropped, flags, opened, end = position
    bit = 1 << world.item_numbers[item]
    carrying = carrying | bit if place == IN_HAND else carrying & ~bit
    if world.items[item].room:
        moved |= bit
    if dropped or place not in (IN_HAND, NOWHERE):
        piles = {there: items & ~bit for there, items in dropped}
        if place not in (IN_HAND, NOWHERE):
            piles[place] = piles.get(place, 0) | bit
        dropped = tuple(sorted(pile for pile in piles.items() if pile[1]))
    return Position(room, carrying, moved, dropped, flags, opened, end)


def obey(world: World, position: Position, rule: Rule) -> Position:
    for fact in rule.then:
        position = make_so(world, position, fact)
    return position._replace(end=rule.end) if rule.end else position


def make_so(world: World, position: Position, fact: Fact) -> Position:
    if fact.kind == "carried":
        return put(world, position, fact.name, IN_HAND if fact.is_so else NOWHERE)
    if is_true(world, position, fact) == fact.is_so:
        return position
    if fact.kind == "flag":
        return position._replace(flags=position.flags ^ 1 << world.flag_numbers[fact.name])
    if fact.kind == "in":
        return position.at(fact.room)
    return put(world, position, fact.name, fact.room or position.room)
