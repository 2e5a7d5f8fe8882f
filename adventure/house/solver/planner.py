"""A greedy best-first search, which finds a way to win quickly, though seldom a shortest one.

Its moves are *errands*: a walk, and then one move that changes something. An errand that can do no
harm, and can be walked back from, is run at once. Among the others, those that lead nearer to a win
in the easier world of relaxed.py are tried first.

In a world that has only rooms, flags, items and rules, it finds a win if there is one. With time,
counters, containers or dice it may miss one.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from adventure.house.engine.variables import Position
from adventure.house.solver.budget import Budget
from adventure.house.solver.clocks import BestTimes, likely_clocks
from adventure.house.solver.harmless import HarmlessActions
from adventure.house.solver.inferences import WON, positive
from adventure.house.solver.model.changes import Leg, Way
from adventure.house.solver.model.space import Space
from adventure.house.solver.relaxed import Relaxed
from adventure.house.world import Rule

INFERENCES_PER_STEP = 20  # Making this many in the easier world costs one step of the budget.


class Trail(NamedTuple):
    """A position, and the way to it as a linked list. Trails that start alike share that start."""

    position: Position
    last: Leg | None = None
    earlier: "Trail | None" = None
    is_walk: bool = False  # The last move changed only the room.

    def way(self) -> Way:
        legs = []
        trail = self
        while trail.last and trail.earlier:
            legs.append(trail.last)
            trail = trail.earlier
        return legs[::-1]


class Candidate(NamedTuple):
    """A trail in the heap. The fields are compared in this order, and the least is tried next."""

    estimate: int  # The plan in the easier world had this many actions, before the last errand.
    is_detour: bool  # The last errand is not one of those actions.
    number: int  # Of two that are as good, the older is tried first.
    trail: Trail


class Planner:
    def __init__(
        self, space: Space, relaxed: Relaxed, budget: Budget, ending: Rule | None = None
    ) -> None:
        """Given a rule that is an `ending`, it looks for a way to that in place of a win."""
        self.space = space
        self.relaxed = relaxed
        self.budget = budget
        self.ending = ending
        self.harmless = HarmlessActions(space)
        # To come back to a place with less time left counts as having been there before.
        times = BestTimes(space.machine.variables, likely_clocks(space.relevance))
        self.timeless = times.without_clocks

    def plan(self) -> Way | None:
        """None if it finds no way. It raises `OutOfBudget` if it has to stop looking."""
        numbers = count()
        seen: set[Position] = set()
        heap = [Candidate(0, False, next(numbers), Trail(self.space.start))]
        while heap:
            trail = heappop(heap).trail
            if self.timeless(trail.position) in seen:
                continue
            seen.add(self.timeless(trail.position))
            trail, errands = self.run_harmless_errands(trail)
            if self.has_arrived(trail):
                return trail.way()
            errands = [one for one in errands if self.timeless(one.position) not in seen]
            # With only one errand there is no choice, and so no need for an estimate.
            easy_plan = self.easy_plan(trail) if len(errands) > 1 else []
            if easy_plan is None:  # Not even the easier world can be won from here.
                continue
            for errand in errands:
                is_planned = errand.last and errand.last.change.action.name in easy_plan
                heappush(heap, Candidate(len(easy_plan), not is_planned, next(numbers), errand))
        return None

    def is_over(self, trail: Trail) -> bool:
        return self.space.machine.outcome(trail.position) is not None

    def has_arrived(self, trail: Trail) -> bool:
        if not self.ending:
            return self.space.machine.outcome(trail.position) == "won"
        change = trail.last.change if trail.last else None
        return change is not None and change.action.rule is self.ending and not change.has_failed

    def easy_plan(self, trail: Trail) -> list[int | str] | None:
        self.budget.spend(1 + len(self.relaxed.inferences) // INFERENCES_PER_STEP)
        goal = positive(self.ending.when) if self.ending else (WON,)
        return self.relaxed.plan(trail.position, goal)

    def run_harmless_errands(self, trail: Trail) -> tuple[Trail, list[Trail]]:
        """Where those lead, and the errands that are left to choose from there."""
        while not self.is_over(trail):
            harmless, choices = self.find_harmless_errand(trail)
            if harmless is None:
                return trail, choices
            trail = harmless
        return trail, []

    def find_harmless_errand(self, start: Trail) -> tuple[Trail | None, list[Trail]]:
        """The nearest that is harmless or reaches the goal, and the errands found before it."""
        others: list[Trail] = []
        for errand in self.explore(start):
            if errand.is_walk or (self.is_over(errand) and not self.has_arrived(errand)):
                continue
            if self.has_arrived(errand) or self.is_risk_free(errand, start):
                return errand, others
            others.append(errand)
        return None, others

    def is_risk_free(self, errand: Trail, start: Trail) -> bool:
        """Whether the errand is harmless, and the player can walk back from it."""
        if not (errand.last and self.harmless.includes(errand.last.change.action)):
            return False
        rooms = (trail.position.room for trail in self.explore(errand) if trail.is_walk)
        return errand.position.room == start.position.room or start.position.room in rooms

    def explore(self, start: Trail) -> Iterator[Trail]:
        """Each walk from here, nearest first, and each errand."""
        queue = [start]
        seen = {self.timeless(start.position)}
        for trail in queue:  # The queue grows as it is walked.
            edges = self.space.edges(trail.position, self.budget)
            self.budget.spend(1 + len(edges) if self.space.relevance.events else 1)
            for change, after, chance in edges:
                leg = Leg(trail.position, change, chance)
                if change.alters_things(trail.position) or self.space.machine.outcome(after):
                    yield Trail(after, leg, trail)
                elif self.timeless(after) not in seen:
                    seen.add(self.timeless(after))
                    queue.append(Trail(after, leg, trail, is_walk=True))
                    yield queue[-1]
