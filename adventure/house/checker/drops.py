"""Proving that no careless drop makes a dead end, without trying every drop in every room.

A *stray* is an item dropped where the search did not drop it, and a move's *helpers* are the items
that it may need in hand. If the search found no dead end, and every stray can be fetched again,
then the player can always get back to a searched position. That is tested in four steps.

1. Positions between which the player can go to and fro with no helpers are merged into *regions*.
2. Each region notes what can be dropped there, and what could be picked up there.
3. What may have been dropped spreads onwards along the moves, and what can be fetched spreads back.
4. A drop that reaches a region and cannot be fetched from there is a risk, which is then searched.

Where time passes, dropping a stray or taking it again does to all else just what a wait does.
Sets of drops or items are whole numbers: `a | b` is their union, and `a & b` is what they share.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from adventure.house.checker.strays import Strays, without
from adventure.house.engine import reach
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, HERE, IN_HAND, Fact, carried_in
from adventure.house.solver.budget import OutOfBudget
from adventure.house.solver.graphs import first_in_group
from adventure.house.solver.model.findings import Drop
from adventure.house.solver.search import Search

BITS_PER_STEP = 300  # Each step of a search's budget allows this many bits in the sets of drops.

Sets = dict[int, int]  # Each region has a set of drops.
Flows = Iterable[tuple[int, int]]  # Each is a region, with the drops that can flow to it.


class Risk(NamedTuple):
    drops: set[Drop]  # These are to be searched next.
    suspect: Position | None = None  # This is probably a dead end.


def stray_risk(search: Search, items: list[str]) -> Risk | None:
    """None if every drop of these items is safe. It raises `OutOfBudget` if it cannot tell."""
    space = search.space
    strays = Strays(space, items)
    regions = Regions(search, strays)
    # A drop that cannot be fetched even with all the other items is nearly sure to be fatal.
    if stranded := regions.stranded(safe=strays.everything):
        region = next(iter(stranded))
        item, place = strays.drops_in(stranded[region])[0]
        room, things = search.positions[region]
        there = Position(place if place in space.world.rooms else room, things)
        return Risk({(item, place)}, space.machine.variables.after(there, (Fact(item, place),)))
    # If a rule asks that an item is not here, then it matters just where that item lies.
    if tested := [item for item in items if Fact(item, HERE).opposite() in space.relevance.wanted]:
        return Risk({(item, ANYWHERE) for item in tested})
    return unproved_drops(regions, strays)


def unproved_drops(regions: "Regions", strays: Strays) -> Risk | None:
    """An item is safe if it can always be fetched with the help of safe items alone."""
    safe = 0  # At first the set is empty.
    while stranded := regions.stranded(safe):
        doubtful = strays.drops_in(reduce(or_, stranded.values()))
        now_safe = without(strays.everything, strays.bits(item for item, _ in doubtful))
        if now_safe == safe:  # No more can be proved safe, so one item's drops are searched.
            first_item, _ = doubtful[0]
            return Risk({(item, place) for item, place in doubtful if item == first_item})
        safe = now_safe
    return None


class Regions:
    """A region is known by the number of one of its positions."""

    def __init__(self, search: Search, strays: Strays) -> None:
        self.search, self.strays, self.machine = search, strays, search.space.machine
        self.losses = set(search.losses)
        # These two lists have a set of items for each edge.
        self.helpers = list(map(cache(strays.helpers_of), search.changes))
        self.needs = list(map(cache(strays.needs_of), search.changes))
        self.region_of = self.find_regions()
        regions = dict.fromkeys(self.region_of)
        if len(regions) * strays.everything.bit_length() > BITS_PER_STEP * search.budget.limit:
            raise OutOfBudget
        self.held = {region: self.held_in(search.positions[region]) for region in regions}

        self.edges_from: dict[int, list[int]] = defaultdict(list)
        self.edges_into: dict[int, list[int]] = defaultdict(list)
        self.drops: Sets = dict.fromkeys(regions, 0)  # These can be made in the region itself.
        self.takes: dict[tuple[int, int], int] = defaultdict(int)  # A key is a region and helpers.
        self.note_edges()
        self.note_drops_and_takes()
        self.note_wins()
        self.may_be_dropped = spread(self.drops, self.onwards)

    def held_in(self, position: Position) -> int:
        return self.strays.bits(reach.items_in(self.machine.variables, position, IN_HAND))

    def find_regions(self) -> list[int]:
        """For each position, its region. No item that can stray moves within a region."""
        search, positions = self.search, self.search.positions
        wins, item_mask = set(search.wins), self.machine.variables.bits_of(self.strays.items)
        neighbours = [array("i") for _ in positions]
        for edge, (source, target) in enumerate(zip(search.sources, search.targets, strict=True)):
            has_moved = (positions[source].things ^ positions[target].things) & item_mask
            if not (has_moved or self.helpers[edge] or source in wins):
                neighbours[source].append(target)
        return first_in_group(neighbours)

    def note_edges(self) -> None:
        """Only those between regions count, and a game that is lost is no dead end."""
        for edge, source in enumerate(self.search.sources):
            here, there = self.region_of[source], self.region_of[self.search.targets[edge]]
            if here != there and there not in self.losses:
                self.edges_from[here].append(edge)
                self.edges_into[there].append(edge)

    def note_drops_and_takes(self) -> None:
        """Positions that look the same from their room allow the same drops and takes."""
        positions, has_time = self.search.positions, self.with_time_to_spare()
        by_view: dict[tuple[str, int], list[int]] = defaultdict(list)
        for number, (room, things) in enumerate(positions):
            by_view[room, things & self.search.space.built_in.masks[room]].append(number)
        for numbers in by_view.values():
            drops, takes = self.strays.drops_and_takes(positions[numbers[0]])
            for number in numbers:
                region = self.region_of[number]
                if region not in self.losses:
                    self.drops[region] |= drops & self.held[region]
                if number in has_time:
                    for helpers, taken in takes.items():
                        self.takes[region, helpers & self.held[region]] |= taken

    def with_time_to_spare(self) -> Container[int]:
        """The positions in which a wait need not lose the game, and so a take need not."""
        search = self.search
        if not search.space.relevance.events:
            return range(len(search.positions))
        is_a_wait = cache(lambda change: self.machine.is_a_wait(change.action))
        edges = zip(search.sources, search.targets, search.changes, strict=True)
        return {start for start, end, move in edges if is_a_wait(move) and end not in self.losses}

    def note_wins(self) -> None:
        """A win is as good as fetching every stray that it does not need."""
        prizes = self.strays.bits(carried_in(self.machine.world.goal_facts))
        for region in self.search.wins:
            is_by_rule = self.machine.ending(self.search.positions[region])
            self.takes[region, 0 if is_by_rule else prizes] |= self.strays.everything

    def onwards(self, region: int) -> Flows:
        """A stray stays one for as long as the search has it in hand, and does not use it."""
        for edge in self.edges_from.get(region, ()):
            there = self.region_of[self.search.targets[edge]]
            yield there, without(self.held[there], self.needs[edge])

    def stranded(self, safe: int) -> Sets:
        """The regions from which some strays cannot be fetched, with only `safe` items' help."""
        everything = self.strays.everything
        unsafe = without(everything, safe)

        def backwards(region: int) -> Flows:
            for edge in self.edges_into.get(region, ()):
                here = self.region_of[self.search.sources[edge]]
                helpers = self.helpers[edge] & self.held[here]
                if not helpers & unsafe:
                    yield here, without(everything, helpers)  # An item cannot help to fetch itself.

        # Where the search does not have an item in hand, it does not matter that it has strayed.
        at_once = {one: without(everything, self.held[one]) for one in reversed(self.held)}
        for (region, helpers), taken in self.takes.items():
            if not helpers & unsafe:
                at_once[region] |= without(taken, helpers)
        fetchable = spread(at_once, backwards)
        lost = {one: without(self.may_be_dropped[one], fetchable[one]) for one in self.held}
        return {region: drops for region, drops in lost.items() if drops}


def spread(start: Sets, flows_from: Callable[[int], Flows]) -> Sets:
    """Let each region's drops flow to its neighbours, until nothing changes."""
    sets, queue, is_queued = dict(start), list(start), set(start)
    for region in queue:  # The queue grows as it is walked.
        is_queued.remove(region)
        for other, passing in flows_from(region):
            if new := without(sets[region] & passing, sets[other]):
                sets[other] |= new
                if other not in is_queued:
                    is_queued.add(other)
                    queue.append(other)
    return sets
