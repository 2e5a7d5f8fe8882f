"""A search's positions, merged into *regions* within which the player can go freely to and fro.

Three rooms with open doors are one region. Beyond a one-way slide, or a door that needs a key, lies
another. So whatever is dropped in a region can be reached again from anywhere else in it.

Positions and edges are known by their numbers in the search, and a region by the number of one of
its positions. A move's *helpers* are the items that it may need in hand, and its *needs* those
that it is sure to. The *strays* are the items whose drops are in question.
"""

from array import array
from collections import defaultdict
from functools import cache

from adventure.house.checker.drops.dropsets import Items
from adventure.house.checker.drops.strays import Strays
from adventure.house.engine import reach
from adventure.house.facts import IN_HAND
from adventure.house.solver.graphs import Graph, first_in_group
from adventure.house.solver.search import Search


class Regions:
    def __init__(self, search: Search, strays: Strays) -> None:
        self.search = search
        self.strays = strays
        self.losses = set(search.losses)
        # These two have a set of items for each edge. Many edges share a change, hence the caches.
        helpers_of = cache(strays.helpers_of)
        needs_of = cache(strays.needs_of)
        self.helpers = [helpers_of(change) for change in search.changes]
        self.needs = [needs_of(change) for change in search.changes]

        self.region_of = first_in_group(self.free_neighbours())
        self.all = list(dict.fromkeys(self.region_of))
        self.edges_from: dict[int, list[int]] = defaultdict(list)
        self.edges_into: dict[int, list[int]] = defaultdict(list)
        for edge in range(len(search.changes)):
            self.add_edge(edge)

    def free_neighbours(self) -> Graph:
        """Where each position leads by a move that needs no helper, and moves no stray."""
        search = self.search
        positions = search.positions
        wins = set(search.wins)
        item_mask = search.space.machine.variables.bits_of(self.strays.items)
        neighbours = [array("i") for _ in positions]
        for edge, (source, target) in enumerate(zip(search.sources, search.targets, strict=True)):
            changed_bits = positions[source].things ^ positions[target].things
            moves_an_item = changed_bits & item_mask
            is_after_a_win = source in wins  # The search may have gone on, but a win stands alone.
            if not (moves_an_item or self.helpers[edge] or is_after_a_win):
                neighbours[source].append(target)
        return neighbours

    def add_edge(self, edge: int) -> None:
        """Keep an edge if it leads to another region, unless the game is lost there."""
        source = self.source(edge)
        target = self.target(edge)
        if source != target and target not in self.losses:
            self.edges_from[source].append(edge)
            self.edges_into[target].append(edge)

    def source(self, edge: int) -> int:
        return self.region_of[self.search.sources[edge]]

    def target(self, edge: int) -> int:
        return self.region_of[self.search.targets[edge]]

    def held_in(self, region: int) -> Items:
        """The items that the search has in hand. They are the same all through a region."""
        variables = self.search.space.machine.variables
        held = reach.items_in(variables, self.search.positions[region], IN_HAND)
        return self.strays.sets.of_items(held)
