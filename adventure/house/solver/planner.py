"""A greedy best-first search, which finds a way to win quickly, though seldom a shortest one.

Its moves are *errands*: a walk, and then one move that changes something. An errand that can do no
harm, and can be walked back from, is run at once. Among the others, those that lead nearer to a win
in the easier world of relaxed.py are tried first.

In a world that has only rooms, flags, items and rules, it finds a win if there is one. With time,
counters, containers or dice it may miss one.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from adventure.house.engine.action import Action
from adventure.house.engine.variables import Position
from adventure.house.facts import IN_HAND, SET, carried, carried_in
from adventure.house.names import DIRECTIONS
from adventure.house.solver.budget import Budget
from adventure.house.solver.clocks import BestTimes, likely_clocks
from adventure.house.solver.model.changes import Leg, Way
from adventure.house.solver.model.space import Space
from adventure.house.solver.relaxed import WON, Relaxed, positive
from adventure.house.world import Rule

INFERENCES_PER_STEP = 20  # Making this many in the easier world costs one step of the budget.


class Trail(NamedTuple):
    """A position, and the way to it as a linked list. Trails that start alike share that start."""

    position: Position
    last: Leg | None = None
    earlier: "Trail | None" = None
    is_walk: bool = False  # The last move changed only the room.

    def way(self) -> Way:
        legs, trail = [], self
        while trail.last and trail.earlier:
            legs.append(trail.last)
            trail = trail.earlier
        return legs[::-1]


class Planner:
    def __init__(
        self, space: Space, relaxed: Relaxed, budget: Budget, ending: Rule | None = None
    ) -> None:
        """Given a rule that is an `ending`, it looks for a way to that in place of a win."""
        self.space, self.relevance, self.world = space, space.relevance, space.world
        self.relaxed, self.budget, self.ending = relaxed, budget, ending
        self.locks = Counter(key for _, _, exit in self.world.exits() for key in exit.keys)
        # To come back to a place with less time left counts as having been there before.
        times = BestTimes(space.machine.variables, likely_clocks(self.relevance))
        self.timeless = times.without_clocks

    def plan(self) -> Way | None:
        """None if it finds no way. It raises `OutOfBudget` if it has to stop looking."""
        order, seen = count(), set[Position]()
        # A trail is ranked by the actions that are left, and then by whether it ends in one.
        heap = [(0, False, next(order), Trail(self.space.start))]
        while heap:
            *_, trail = heappop(heap)
            if self.timeless(trail.position) in seen:
                continue
            seen.add(self.timeless(trail.position))
            trail, errands = self.run_harmless_errands(trail)
            if self.has_arrived(trail):
                return trail.way()
            errands = [one for one in errands if self.timeless(one.position) not in seen]
            # With only one errand there is no choice, and so no need for an estimate.
            left = self.actions_left(trail) if len(errands) > 1 else []
            if left is not None:
                for errand in errands:
                    is_aside = not (errand.last and errand.last.change.action.name in left)
                    heappush(heap, (len(left), is_aside, next(order), errand))
        return None

    def is_over(self, trail: Trail) -> bool:
        return self.space.machine.outcome(trail.position) is not None

    def has_arrived(self, trail: Trail) -> bool:
        if not self.ending:
            return self.space.machine.outcome(trail.position) == "won"
        change = trail.last.change if trail.last else None
        return change is not None and change.action.rule is self.ending and not change.has_failed

    def actions_left(self, trail: Trail) -> list[int | str] | None:
        self.budget.spend(1 + len(self.relaxed.inferences) // INFERENCES_PER_STEP)
        goal = positive(self.ending.when) if self.ending else (WON,)
        return self.relaxed.plan(trail.position, goal)

    def run_harmless_errands(self, trail: Trail) -> tuple[Trail, list[Trail]]:
        """Where those lead, and the errands that are left to choose from there."""
        while not self.is_over(trail):
            choices = []
            for errand in self.explore(trail):
                if errand.is_walk or (self.is_over(errand) and not self.has_arrived(errand)):
                    continue
                if self.has_arrived(errand) or self.is_risk_free(errand, trail):
                    trail = errand
                    break
                choices.append(errand)
            else:  # No errand is harmless.
                return trail, choices
        return trail, []

    def explore(self, start: Trail) -> Iterator[Trail]:
        """Each walk from here, nearest first, and each errand."""
        queue, seen = [start], {self.timeless(start.position)}
        for trail in queue:
            edges = self.space.edges(trail.position, self.budget)
            self.budget.spend(1 + len(edges) if self.relevance.events else 1)
            for change, after, chance in edges:
                leg = Leg(trail.position, change, chance)
                has_changed = trail.position.things & change.mask != change.bits
                if has_changed or self.space.machine.outcome(after):
                    yield Trail(after, leg, trail)
                elif self.timeless(after) not in seen:
                    seen.add(self.timeless(after))
                    queue.append(Trail(after, leg, trail, is_walk=True))
                    yield queue[-1]

    # The rest decides which errands can do no harm.

    def is_risk_free(self, errand: Trail, start: Trail) -> bool:
        """Whether the errand is harmless, and the player can walk back from it."""
        if not (errand.last and self.is_harmless(errand.last.change.action)):
            return False
        rooms = (trail.position.room for trail in self.explore(errand) if trail.is_walk)
        return errand.position.room == start.position.room or start.position.room in rooms

    def is_harmless(self, action: Action) -> bool:
        if action.rule:
            return not action.has_dice and self.only_gains(action)
        verb, _, item = action.move.partition(" ")
        if verb == "take" and self.world.items[item].light:
            return self.space.is_kept(item)  # A light that may be lost is safer where it lies.
        if verb == "take":
            return item not in self.space.droppable
        return verb in DIRECTIONS and self.has_one_use(carried_in(action.needs)[0])

    def has_one_use(self, key: str) -> bool:
        """Whether a key is good for nothing but the one exit that spends it."""
        world, held = self.world, carried(key)
        is_for_light = any(held.opposite() in (room.dark or ()) for room in world.rooms.values())
        is_for_rules = len(self.relevance.wanted[held]) > 1 or held in world.goal_facts
        can_move = key in self.space.droppable or self.relevance.writers[key]
        has_other_use = world.items[key].light or is_for_light or is_for_rules or can_move
        return self.locks[key] == 1 and not has_other_use

    def only_gains(self, action: Action) -> bool:
        """Whether a rule's effects last, and stand in the way of nothing but the rule itself."""
        relevance, space = self.relevance, self.space
        for effect in (fact for fact in action.effects if fact.variable in relevance.variables):
            if effect.value not in (SET, IN_HAND) or len(relevance.writers[effect.variable]) > 1:
                return False
            if effect.item and (effect.item in space.losable or effect.item in self.world.lights):
                return False
            if relevance.wanted.get(effect.opposite(), set()) - {action.name}:
                return False
        return True
