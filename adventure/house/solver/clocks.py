"""Counters of which a search need not tell every value apart.

A *clock* is a counter that does nothing but lose the game when it runs out. Of two positions that
are otherwise the same, the one with more time left is at least as good, so the other is skipped.
"""

import operator
from collections import defaultdict
from collections.abc import Mapping

from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import COUNTER, HP, Fact
from adventure.house.solver.model.findings import is_event
from adventure.house.solver.model.relevance import Relevance
from adventure.house.world import Rule

MORE, LESS, NEITHER = 1, -1, 0  # A count times one of these is higher when it is better.
Clocks = Mapping[str, int]  # Each counter has MORE or LESS.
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
        return [self.variables.count(position, name) * sign for name, sign in self.clocks.items()]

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
    if not relevance.can_always_wait():
        return NO_CLOCKS
    world = relevance.world
    found = {}
    deadlines = [event for event in world.events if event.end == "lost" and not event.chance]
    deadline_numbers = {event.number for event in deadlines}
    for name in world.counters:
        testers = [numbers for fact, numbers in relevance.wanted.items() if fact.counter == name]
        only_for_deadlines = all(numbers <= deadline_numbers for numbers in testers)
        if not only_for_deadlines or COUNTER + name not in relevance.variables:
            continue
        signs = {MORE} if name == HP and world.player else set()  # Running out of hp loses too.
        for event in deadlines:
            tests = (fact for fact in event.when if fact.counter == name)
            signs.update(safe_side(relevance, event, test) for test in tests)
        if signs in ({MORE}, {LESS}):
            found[name] = signs.pop()
    return found


def safe_side(relevance: Relevance, deadline: Rule, test: Fact) -> int:
    """Whether MORE or LESS of a counter is further from the test that loses the game."""
    number = test.amount.min
    if test.negated or test.sign == "!=":
        return NEITHER
    if test.sign in ("<", "<=") or (test.sign, number) == ("=", 0):
        return MORE
    if test.sign != "=" or number == relevance.world.counters[test.counter].max:
        return LESS
    # A test such as "turns = 80" will do, if only one event ever moves it there, by 1 at a time.
    writers = relevance.writers[test.variable]
    if len(deadline.when) != 1 or len(writers) != 1 or not is_event(writers[0]):
        return NEITHER
    effects = [fact.value for fact in writers[0].possible_effects if fact.counter == test.counter]
    start = relevance.machine.variables.count(relevance.start, test.counter)
    if effects == ["+ 1"] and start < number:
        return LESS
    return MORE if effects == ["- 1"] and start > number else NEITHER


def likely_clocks(relevance: Relevance) -> Clocks:
    """Also the counters that events move only one way, such as a battery. These may hide a win."""
    signs: dict[str, set[str]] = defaultdict(set)
    for event in relevance.world.events:
        for fact in event.possible_effects:
            if fact.counter and fact.variable in relevance.variables:
                signs[fact.counter].add(fact.sign)
    one_way = [name for name in signs if signs[name] in ({"-"}, {"+"})]
    found = {name: MORE if "-" in signs[name] else LESS for name in one_way}
    return {**found, **sure_clocks(relevance)}
