"""Counters of which a search need not tell every value apart.

A *clock* is a counter that does nothing but lose the game when it runs out. Of two positions that
are otherwise the same, the one with more time left is at least as good, so the other is skipped.
The `relevance` knows which variables matter, and which rules test them.
"""

import operator
from collections import defaultdict
from collections.abc import Mapping

from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import COUNTER, HP, Fact
from adventure.house.solver.model.findings import is_event
from adventure.house.solver.model.relevance import Relevance
from adventure.house.world import Rule

# A clock's *direction* says which way is better. A count times its direction is the time left.
MORE, LESS, NEITHER = 1, -1, 0
Clocks = Mapping[str, int]  # Each counter has its direction.
NO_CLOCKS: Clocks = {}


class BestTimes:
    """The most time that has been left so far, in positions that differ only by their clocks."""

    def __init__(self, variables: Variables, clocks: Clocks) -> None:
        self.variables = variables
        self.clocks = clocks
        self.other_bits = ~variables.bits_of(COUNTER + name for name in clocks)
        self.best: dict[Position, list[list[int]]] = defaultdict(list)

    def times_left(self, position: Position) -> list[int]:
        """A number for each clock, of which a higher one is the better."""
        return [self.variables.count(position, name) * self.clocks[name] for name in self.clocks]

    def without_clocks(self, position: Position) -> Position:
        return Position(position.room, position.things & self.other_bits)

    def is_record(self, position: Position) -> bool:
        """Whether no earlier position was as good on every clock. If so, this one is noted."""
        ours = self.times_left(position)
        records = self.best[self.without_clocks(position)]
        if any(all(map(operator.ge, theirs, ours)) for theirs in records):  # `ge` is >=.
            return False
        records.append(ours)
        return True


def sure_clocks(relevance: Relevance) -> Clocks:
    """The counters that are certainly clocks. To skip positions by these never hides a win."""
    if not relevance.can_always_wait():  # Spare time is then of no use, since it cannot be spent.
        return NO_CLOCKS
    world = relevance.world
    deadlines = [event for event in world.events if event.end == "lost" and not event.chance]
    directions = {name: direction_of(relevance, name, deadlines) for name in world.counters}
    return {name: direction for name, direction in directions.items() if direction != NEITHER}


def direction_of(relevance: Relevance, counter: str, deadlines: list[Rule]) -> int:
    """A clock is tested only by *deadlines*, which are events that lose, and all of them agree."""
    testers: set[int] = set()  # These are the numbers of the rules and events that test it.
    for fact, numbers in relevance.wanted.items():
        if fact.counter == counter:
            testers |= numbers
    is_only_for_deadlines = testers.issubset(deadline.number for deadline in deadlines)
    if not is_only_for_deadlines or COUNTER + counter not in relevance.variables:
        return NEITHER
    directions = {MORE} if counter == HP and relevance.world.player else set()  # 0 hp loses too.
    for deadline in deadlines:
        tests = [fact for fact in deadline.when if fact.counter == counter]
        directions.update(safe_direction(relevance, deadline, test) for test in tests)
    return directions.pop() if len(directions) == 1 else NEITHER


def safe_direction(relevance: Relevance, deadline: Rule, test: Fact) -> int:
    """Whether MORE or LESS of a counter is further from the test that loses the game."""
    limit = test.amount.min  # A test has no dice, so this is simply its number.
    if test.negated or test.sign == "!=":
        return NEITHER
    if test.sign != "=":  # "fuel < 1" gives MORE, and "turns >= 80" gives LESS.
        return MORE if test.sign in ("<", "<=") else LESS
    if limit == 0:  # A counter stops at 0 and at its max, so it cannot jump over those.
        return MORE
    if limit == relevance.world.counters[test.counter].max:
        return LESS
    # With a second condition, the player might slip past the limit while that one is false.
    return direction_by_single_steps(relevance, test) if len(deadline.when) == 1 else NEITHER


def direction_by_single_steps(relevance: Relevance, test: Fact) -> int:
    """A test such as "turns = 80" will do, if only one event moves it there, by 1 at a time."""
    writers = relevance.writers[test.variable]  # These actions change the counter.
    if len(writers) != 1 or not is_event(writers[0]):
        return NEITHER
    effects = [fact.value for fact in writers[0].possible_effects if fact.counter == test.counter]
    start = relevance.machine.variables.count(relevance.start, test.counter)
    limit = test.amount.min
    if effects == ["+ 1"] and start < limit:
        return LESS
    if effects == ["- 1"] and start > limit:
        return MORE
    return NEITHER


def likely_clocks(relevance: Relevance) -> Clocks:
    """Also the counters that events move only one way, such as a battery. These may hide a win."""
    signs: dict[str, set[str]] = defaultdict(set)  # An event with "fuel - 1" gives fuel a "-".
    for event in relevance.world.events:
        for fact in event.possible_effects:
            if fact.counter and fact.variable in relevance.variables:
                signs[fact.counter].add(fact.sign)
    running_down = {name: MORE for name in signs if signs[name] == {"-"}}
    running_up = {name: LESS for name in signs if signs[name] == {"+"}}
    return {**running_down, **running_up, **sure_clocks(relevance)}
