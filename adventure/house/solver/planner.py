"""Deciding quickly whether a world can be won, by a plan that need not be the shortest.

Walking is no choice worth searching, so the plan is made of errands: a walk, and then a move that
changes something. An errand that loses nothing, and can be walked back from, is run at once. Among
the others, those that lead nearer to a win in the easier world of relaxed.py are tried first.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from adventure.house.facts import Fact, Rule
from adventure.house.position import outcome
from adventure.house.relaxed import Relaxed
from adventure.house.relevance import Relevance, Step, subject
from adventure.house.world import DIRECTIONS


class Trail(NamedTuple):
    """How a position was reached. Trails that start alike share that start."""

    step: Step
    earlier: "Trail | None" = None

    def commands(self) -> list[str]:
        commands, trail = [], self
        while trail.earlier:
            commands.append(trail.step.command)
            trail = trail.earlier
        return commands[::-1]


class OutOfBudget(Exception):
    pass


class Planner:
    def __init__(
        self,
        relevance: Relevance,
        relaxed: Relaxed,
        budget: int,
        progress: Callable[[int], None] | None = None,
    ) -> None:
        self.relevance, self.world, self.progress = relevance, relevance.world, progress
        self.relaxed, self.budget, self.spent = relaxed, budget, 0
        self.harmless_rules = {n for n, rule in relevance.rules.items() if self.is_gain(rule)}
        self.locks = Counter(key for _, _, exit in self.world.exits() for key in exit.keys)

    def plan(self) -> list[str] | None:
        """None if there is no win. It raises `OutOfBudget` if it cannot tell."""
        order, seen = count(), set()
        heap = [(0, False, next(order), Trail(Step("", self.relevance.start)))]
        while heap:
            trail = heappop(heap)[-1]
            if trail.step.after in seen:
                continue
            seen.add(trail.step.after)
            if outcome(self.world, trail.step.after) == "won":
                return trail.commands()
            self.spend(1 + len(self.relaxed.ways) // 20)
            if self.relaxed.plan(trail.step.after) is None:
                continue
            trail, errands = self.run_harmless_errands(trail)
            if outcome(self.world, trail.step.after) == "won":
                return trail.commands()
            if (ways := self.relaxed.plan(trail.step.after)) is not None:
                deeds = {way.deed for way in ways}
                for errand in errands:
                    command, _, rule = errand.step
                    is_aside = (rule.number if rule else command) not in deeds
                    heappush(heap, (len(ways), is_aside, next(order), errand))
        return None

    def run_harmless_errands(self, trail: Trail) -> tuple[Trail, list[Trail]]:
        """Returns where those lead, and the errands that are left there."""
        while True:
            left = []
            for errand in self.errands(trail):
                ending = outcome(self.world, errand.step.after)
                if ending == "won":
                    return errand, []
                if not ending and self.is_harmless(errand) and self.leads_back(errand, trail):
                    trail = errand
                    break
                if not ending:
                    left.append(errand)
            else:
                return trail, left

    def errands(self, start: Trail) -> Iterator[Trail]:
        """The nearest first."""
        for trail, is_walk in self.explore(start):
            if not is_walk:
                yield trail

    def explore(self, start: Trail) -> Iterator[tuple[Trail, bool]]:
        """Each walk that changes nothing but the room, and each other move from where those end."""
        queue, rooms = [start], {start.step.after.room}
        for trail in queue:
            here = trail.step.after
            self.spend(1)
            for step in self.relevance.steps(here):
                if step.after[1:] != here[1:] or outcome(self.world, step.after):
                    yield Trail(step, trail), False
                elif step.after.room not in rooms:
                    rooms.add(step.after.room)
                    queue.append(Trail(step, trail))
                    yield queue[-1], True

    def leads_back(self, errand: Trail, start: Trail) -> bool:
        room = start.step.after.room
        walks = (trail for trail, is_walk in self.explore(errand) if is_walk)
        return errand.step.after.room == room or any(t.step.after.room == room for t in walks)

    def is_harmless(self, errand: Trail) -> bool:
        command, _, rule = errand.step
        if rule:
            return rule.number in self.harmless_rules
        if command in DIRECTIONS:  # so it spends a key: is that good for anything else?
            assert errand.earlier
            key = self.world.rooms[errand.earlier.step.after.room].exits[command].keys[0]
            return self.locks[key] == 1 and self.has_one_use(key)
        return command.startswith("take ") and self.is_worth_having(command[5:])

    def is_worth_having(self, item: str) -> bool:
        """A light that may be lost could be of more use where it lies."""
        if self.world.items[item].light:
            return self.relevance.is_kept(item)
        return self.relevance.is_never_a_burden(item)

    def has_one_use(self, key: str) -> bool:
        world, carried = self.world, Fact("carried", key)
        is_for_light = any(carried.opposite() in (room.dark or ()) for room in world.rooms.values())
        is_for_rules = len(self.relevance.wanted[carried]) > 1 or carried in world.goal_facts
        is_plain = self.relevance.is_never_a_burden(key) and not self.relevance.writers[True, key]
        return is_plain and not (world.items[key].light or is_for_light or is_for_rules)

    def is_gain(self, rule: Rule) -> bool:
        """Whether its effects last, and stand in the way of nothing but the rule itself."""
        relevance = self.relevance
        for effect in rule.then:
            if (
                effect.kind not in ("flag", "carried")
                or len(relevance.writers[subject(effect)]) > 1
            ):
                return False
            undone = [effect.opposite()]
            if effect.kind == "carried":
                if effect.name in relevance.spent or self.world.items[effect.name].light:
                    return False
                about = (fact for fact in relevance.wanted if subject(fact) == subject(effect))
                undone += (fact for fact in about if fact.kind != "carried" and fact.is_so)
            if any(relevance.wanted.get(fact, set()) - {rule.number} for fact in undone):
                return False
        return not rule.end

    def spend(self, work: int) -> None:
        self.spent += work
        if self.progress:
            self.progress(self.spent)
        if self.spent > self.budget:
            raise OutOfBudget
