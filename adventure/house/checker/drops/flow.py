"""Which stray items can be left behind for good.

Say that a slide leads from the Hall down to the Cellar, and that each is one region. The key can be
dropped in the Hall, and that drop spreads *onwards*: in the Cellar, the key may be lying upstairs.
The key can be picked up in the Hall, and that spreads *backwards*, to every region that leads to
the Hall. The Cellar does not, so there "key in Hall" is *stranded*.

`Drops` and `Items` are sets, kept as the bits of a number, so `|` is their union and `&` is what
they share. A *stray* is an item that was dropped where the search did not drop it. A move's
*helpers* are the items that it may need in hand, and one is *safe* if it can always be fetched.
A position in which the game has ended is a region by itself, with the same number.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from functools import cache

from adventure.house.checker.drops.dropsets import NONE, Drops, Items, without
from adventure.house.checker.drops.regions import Regions
from adventure.house.facts import carried_in
from adventure.house.solver.model.changes import Change

ByRegion = dict[int, Drops]
Flows = Iterable[tuple[int, Drops]]  # Each is a region, with the drops that can flow to it.


class Flow:
    def __init__(self, regions: Regions) -> None:
        self.regions = regions
        self.search = regions.search
        self.strays = regions.strays
        self.everything = regions.strays.sets.everything
        self.held = {region: regions.held_in(region) for region in regions.all}

        self.drops: ByRegion = dict.fromkeys(regions.all, NONE)  # These can be made in the region.
        self.takes: dict[tuple[int, Items], Drops] = defaultdict(int)  # By region and helpers.
        self.note_drops_and_takes()
        self.note_wins()
        self.may_be_dropped = spread(self.drops, self.onwards)

    def note_drops_and_takes(self) -> None:
        has_time = self.with_time_to_spare()
        for numbers in self.alike_positions():
            drops = self.strays.drops_from(self.search.positions[numbers[0]])
            takes = self.strays.takes_from(self.search.positions[numbers[0]])
            for number in numbers:
                region = self.regions.region_of[number]
                if region not in self.regions.losses:
                    self.drops[region] |= drops & self.held[region]
                if number in has_time:
                    for helpers, taken in takes.items():
                        self.takes[region, helpers & self.held[region]] |= taken

    def alike_positions(self) -> Iterable[list[int]]:
        """Groups of positions that look the same from their room, so they allow the same moves."""
        groups = defaultdict(list)
        for number, position in enumerate(self.search.positions):
            groups[self.search.space.built_in.view_of(position)].append(number)
        return groups.values()

    def with_time_to_spare(self) -> Container[int]:
        """A take costs a turn, as a wait does. These are the positions in which that is safe."""
        search = self.search
        if not search.space.relevance.events:
            return range(len(search.positions))

        @cache  # Millions of edges share a few changes.
        def is_a_wait(change: Change) -> bool:
            return search.space.machine.is_a_wait(change.action)

        edges = zip(search.sources, search.targets, search.changes, strict=True)
        losses = self.regions.losses
        return {start for start, end, change in edges if is_a_wait(change) and end not in losses}

    def note_wins(self) -> None:
        """After a win no stray matters, so it counts as picking all of them up."""
        prizes = self.strays.sets.of_items(carried_in(self.search.space.world.goal_facts))
        for region in self.search.wins:
            is_by_rule = self.search.space.machine.ending(self.search.positions[region])
            helpers = NONE if is_by_rule else prizes  # The goal needs its items in hand.
            self.takes[region, helpers] |= self.everything

    def onwards(self, region: int) -> Flows:
        """A stray stays one for as long as the search has it in hand, and does not use it."""
        for edge in self.regions.edges_from.get(region, ()):
            there = self.regions.target(edge)
            yield there, without(self.held[there], self.regions.needs[edge])

    def stranded(self, safe: Items) -> ByRegion:
        """The regions from which some strays cannot be fetched, with only `safe` items' help."""
        unsafe = without(self.everything, safe)

        def backwards(region: int) -> Flows:
            for edge in self.regions.edges_into.get(region, ()):
                here = self.regions.source(edge)
                helpers = self.regions.helpers[edge] & self.held[here]
                if not helpers & unsafe:
                    yield here, without(self.everything, helpers)  # None can help to fetch itself.

        fetchable = spread(self.fetchable_at_once(unsafe), backwards)
        lost = {one: without(self.may_be_dropped[one], fetchable[one]) for one in self.regions.all}
        return {region: drops for region, drops in lost.items() if drops}

    def fetchable_at_once(self, unsafe: Items) -> ByRegion:
        """Where the search does not have an item in hand, it is no loss that it has strayed."""
        fetchable = {}
        for region in reversed(self.regions.all):  # A backward spread is quickest from the far end.
            fetchable[region] = without(self.everything, self.held[region])
        for (region, helpers), taken in self.takes.items():
            if not helpers & unsafe:
                fetchable[region] |= without(taken, helpers)
        return fetchable


def spread(start: ByRegion, flows_from: Callable[[int], Flows]) -> ByRegion:
    """Let each region's drops flow to its neighbours, until nothing changes."""
    sets = dict(start)
    queue = list(start)
    is_queued = set(start)
    for region in queue:  # The queue grows as it is walked.
        is_queued.remove(region)
        for other, passing in flows_from(region):
            if new := without(sets[region] & passing, sets[other]):
                sets[other] |= new
                if other not in is_queued:
                    is_queued.add(other)
                    queue.append(other)
    return sets
