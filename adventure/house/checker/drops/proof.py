"""Proving that no careless drop makes a dead end, without trying every drop in every room.

A *stray* is an item dropped where the search did not drop it. If the search found no dead end, and
every stray can be fetched again, then the player can always get back to a position that it found.

regions.py merges the positions between which the player can go freely, and flow.py finds the strays
that are *stranded*, or cut off, from each of those regions. Such drops are then really searched.
A set of drops is kept as the bits of one number (see dropsets.py).
"""

from typing import NamedTuple

from adventure.house.checker.drops.dropsets import NONE, without
from adventure.house.checker.drops.flow import Flow
from adventure.house.checker.drops.regions import Regions
from adventure.house.checker.drops.strays import Strays
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, HERE, Fact
from adventure.house.solver.budget import OutOfBudget
from adventure.house.solver.model.findings import Drop
from adventure.house.solver.search import Search

BITS_PER_STEP = 300  # Each step of a search's budget allows this many bits in the sets of drops.


class Risk(NamedTuple):
    drops: set[Drop]  # These are to be searched next.
    suspect: Position | None = None  # This is probably a dead end.


def stray_risk(search: Search, items: list[str]) -> Risk | None:
    """None if every drop of these items is safe. It raises `OutOfBudget` if it cannot tell."""
    strays = Strays(search.space, items)
    regions = Regions(search, strays)
    bits_needed = len(regions.all) * strays.sets.everything.bit_length()
    if bits_needed > BITS_PER_STEP * search.budget.limit:
        raise OutOfBudget
    flow = Flow(regions)
    return fatal_drop(flow) or drops_that_rules_see(search, items) or unproved_drops(flow)


def fatal_drop(flow: Flow) -> Risk | None:
    """A drop that cannot be fetched even with all the other items is nearly sure to be fatal."""
    stranded = flow.stranded(safe=flow.everything)
    if not stranded:
        return None
    region = next(iter(stranded))  # The first is the nearest to the start.
    item, place = flow.strays.sets.members(stranded[region])[0]
    return Risk({(item, place)}, after_drop(flow.search, region, item, place))


def after_drop(search: Search, region: int, item: str, place: str) -> Position:
    """The position just after an item is left in a place, which is a room or a container."""
    position = search.positions[region]  # A region goes by the number of one of its positions.
    if place in search.space.world.rooms:
        position = position._replace(room=place)
    return search.space.machine.variables.after(position, (Fact(item, place),))


def drops_that_rules_see(search: Search, items: list[str]) -> Risk | None:
    """If a rule asks that an item is not here, then it matters just where that item lies."""
    wanted = search.space.relevance.wanted
    drops = {(item, ANYWHERE) for item in items if Fact(item, HERE).opposite() in wanted}
    return Risk(drops) if drops else None


def unproved_drops(flow: Flow) -> Risk | None:
    """An item is safe if it can always be fetched with the help of safe items alone.

    A key in a dark room needs the lamp. So the lamp is proved safe first, and the key next time.
    """
    sets = flow.strays.sets
    safe = NONE
    while stranded := flow.stranded(safe):
        all_stranded = NONE
        for drops in stranded.values():
            all_stranded |= drops
        doubtful = sets.members(all_stranded)
        now_safe = without(sets.everything, sets.of_items(item for item, _ in doubtful))
        if now_safe == safe:  # No more can be proved safe, so one item's drops are searched.
            first_item, _ = doubtful[0]
            return Risk({(item, place) for item, place in doubtful if item == first_item})
        safe = now_safe
    return None
