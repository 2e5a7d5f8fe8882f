"""A breadth-first search. It finds shortest ways, and in the end the whole graph of positions.

Positions and edges are numbered in the order in which they are found, so the list of positions is
also the queue. There can be millions of edges, so each of their parts is kept in an array of its
own, which takes far less memory.

A *clock* is a counter that loses the game when it runs out. Given some, the search skips a position
if it has been in the same one with more time left.
"""

from array import array
from collections.abc import Callable

from adventure.house.engine.variables import Position
from adventure.house.solver.budget import Budget
from adventure.house.solver.clocks import NO_CLOCKS, BestTimes, Clocks
from adventure.house.solver.model.changes import Change, Leg, Way
from adventure.house.solver.model.space import Space
from adventure.house.world import Rule

NO_EDGE = -1
# The budget is counted in steps, and a step is about the memory of one position.
BITS_PER_STEP = 1_600  # This many bits of variables take as much.
EDGES_PER_STEP = 5  # So do this many edges.
CLOCK_STEPS = 2  # A position's best times take this many steps.


class Search:
    """It goes only as far as each question needs, and raises `OutOfBudget` if it cannot."""

    def __init__(
        self, space: Space, budget: Budget, clocks: Clocks = NO_CLOCKS, root: Position | None = None
    ) -> None:
        """With `clocks` it skips positions, so it can find wins, but not dead ends or chances."""
        self.space = space
        self.budget = budget
        self.clocks = clocks
        self.times = BestTimes(space.machine.variables, clocks)

        self.positions = [root or space.start]
        self.numbers = {self.positions[0]: 0}
        self.found_by = array("i", [NO_EDGE])  # For each position, this is the first edge into it.
        self.visited = 0  # The positions from this number on are the queue.
        self.wins: list[int] = []
        self.losses: list[int] = []

        # Edge 7 leads from position sources[7] to position targets[7], and so on.
        self.sources = array("i")
        self.targets = array("i")
        self.chances = array("d")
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
        """Add each edge from a position, and queue the new positions. It returns their cost."""
        start = self.positions[source]
        edges = self.space.edges(start, self.budget)
        cost = len(edges) // EDGES_PER_STEP
        for change, after, chance in edges:
            if after not in self.numbers and (not self.clocks or self.times.is_record(after)):
                self.add_position(after)
                cost += self.cost_of(after, start)
            if change.action.rule:
                self.note_rule(change.action.rule, change.has_failed)
            self.sources.append(source)
            self.targets.append(self.numbers.get(after, source))  # A skipped edge becomes a loop.
            self.changes.append(change)
            self.chances.append(chance)
        return cost

    @property
    def next_edge(self) -> int:
        return len(self.changes)

    def add_position(self, position: Position) -> None:
        self.numbers[position] = len(self.positions)
        self.positions.append(position)
        self.found_by.append(self.next_edge)

    def note_rule(self, rule: Rule, has_failed: bool) -> None:
        """A rule that ends the game by chance counts as obeyed only if that ending has come."""
        if rule.number not in self.obeyed and not (rule.end and has_failed):
            self.obeyed[rule.number] = self.next_edge

    def cost_of(self, position: Position, previous: Position) -> int:
        cost = 1 + CLOCK_STEPS if self.clocks else 1
        # After a walk, both positions point to one number for their things, which is paid for.
        if position.things is not previous.things:
            cost += 1 + position.things.bit_length() // BITS_PER_STEP
        return cost

    def go_past_wins(self) -> None:
        """Search on as if meeting the goal did not end the game."""
        obeyed = dict(self.obeyed)
        try:
            for number in self.wins:  # The list grows as it is walked.
                is_ended_by_rule = self.space.machine.ending(self.positions[number])
                if not is_ended_by_rule:
                    self.budget.spend(self.expand(number))
                    self.run()
        finally:
            self.obeyed = obeyed  # A rule that is obeyed only after a win does not count.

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
