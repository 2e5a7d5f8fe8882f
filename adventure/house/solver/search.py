"""A breadth-first search. It finds shortest ways, and in the end the whole graph of positions.

Positions and edges are numbered in the order in which they are found. There can be millions of
edges, so each of their parts is kept in an array of its own, which takes far less memory.
"""

from array import array
from collections.abc import Callable

from adventure.house.engine.variables import Position
from adventure.house.solver.budget import Budget
from adventure.house.solver.clocks import NO_CLOCKS, BestTimes, Clocks
from adventure.house.solver.model.changes import Change, Leg, Way
from adventure.house.solver.model.space import Space

NO_EDGE = -1
BITS_PER_STEP = 1_600  # This many bits of variables take about the memory of a position.
EDGES_PER_STEP = 5  # So do this many edges.


class Search:
    """It goes only as far as each question needs, and raises `OutOfBudget` if it cannot."""

    def __init__(
        self, space: Space, budget: Budget, clocks: Clocks = NO_CLOCKS, root: Position | None = None
    ) -> None:
        """With `clocks` it skips positions, so it can find wins, but not dead ends or chances."""
        self.space, self.budget, self.clocks = space, budget, clocks
        self.times = BestTimes(space.machine.variables, clocks)
        self.positions = [root or space.start]
        self.numbers = {self.positions[0]: 0}
        self.found_by = array("i", [NO_EDGE])  # For each position, this is the first edge into it.
        self.visited = 0  # The positions from this number on are the queue.
        self.wins: list[int] = []
        self.losses: list[int] = []
        self.sources, self.targets, self.chances = array("i"), array("i"), array("d")
        self.changes: list[Change] = []
        self.obeyed: dict[int, int] = {}  # For each rule, this is the first edge that obeys it.

    @property
    def is_complete(self) -> bool:
        return self.visited == len(self.positions)

    def run(self, until: Callable[[], bool] = lambda: False) -> "Search":
        """Go on until that is true, or there are no more positions."""
        while not self.is_complete and not until():
            outcome = self.space.machine.outcome(self.positions[self.visited])
            if outcome == "won":
                self.wins.append(self.visited)
            elif outcome:
                self.losses.append(self.visited)
            cost = 0 if outcome else self.expand(self.visited)
            self.visited += 1
            self.budget.spend(cost)
        return self

    def expand(self, source: int) -> int:
        """Note each edge from a position, and queue the new positions. It returns their cost."""
        start = self.positions[source]
        edges = self.space.edges(start, self.budget)
        cost = len(edges) // EDGES_PER_STEP
        for edge, (change, after, chance) in enumerate(edges, len(self.changes)):
            target = self.numbers.get(after)
            if target is None and (not self.clocks or self.times.is_record(after)):
                target = len(self.positions)
                self.numbers[after] = target
                self.positions.append(after)
                self.found_by.append(edge)
                cost += self.cost_of(after, start)
            self.sources.append(source)
            self.targets.append(source if target is None else target)  # A skipped edge is a loop.
            self.changes.append(change)
            self.chances.append(chance)
            rule = change.action.rule
            if rule and not (change.has_failed and rule.end):  # An ending counts only if it came.
                self.obeyed.setdefault(rule.number, edge)
        return cost

    def cost_of(self, position: Position, previous: Position) -> int:
        """The steps that stand for a new position's memory. A walk shares all but its room."""
        cost = 3 if self.clocks else 1  # The best times take twice as much again.
        if position.things is not previous.things:
            cost += 1 + position.things.bit_length() // BITS_PER_STEP
        return cost

    def way_to_win(self) -> Way | None:
        self.run(until=lambda: bool(self.wins))
        return self.way_to(self.wins[0]) if self.wins else None

    def nearest(self, test: Callable[[Position], bool]) -> int | None:
        """The number of the nearest position that passes a test, of those not yet visited."""
        self.run(until=lambda: test(self.positions[self.visited]))
        return None if self.is_complete else self.visited

    def way_to(self, number: int) -> Way:
        return self.way_along(self.found_by[number])

    def way_along(self, edge: int) -> Way:
        """A shortest way that ends with this edge."""
        legs = []
        while edge != NO_EDGE:
            legs.append(self.leg(edge))
            edge = self.found_by[self.sources[edge]]
        return legs[::-1]

    def leg(self, edge: int) -> Leg:
        return Leg(self.positions[self.sources[edge]], self.changes[edge], self.chances[edge])
