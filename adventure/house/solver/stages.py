"""Finding a win one lasting gain at a time, in a world that is too large to search all at once.

A *gain* is something that is wanted and can never be lost, such as a flag that no rule clears.
Each stage is a shortest way to the nearest gain, so no move in it is needless, and timing is no
trouble. A stage is never taken back, so this may miss a win.
"""

from copy import copy

from adventure.house.engine.variables import Position
from adventure.house.facts import IN_HAND, NOTHING, Fact
from adventure.house.solver.budget import Budget
from adventure.house.solver.clocks import BestTimes, likely_clocks
from adventure.house.solver.model.changes import Way
from adventure.house.solver.model.events import Events
from adventure.house.solver.model.space import Space
from adventure.house.solver.relaxed import WON, Relaxed
from adventure.house.solver.search import Search


def way_by_stages(space: Space, relaxed: Relaxed, budget: Budget) -> Way | None:
    """None if it finds no win. It raises `OutOfBudget` if it has to stop looking."""
    machine = space.machine
    clocks = likely_clocks(space.relevance)
    gains = lasting_gains(space)
    position = space.start
    way: Way = []

    def is_progress(there: Position) -> bool:
        if outcome := machine.outcome(there):
            return outcome == "won"
        has_gained = any(machine.variables.hold(there, (gain,)) for gain in gains)
        return has_gained and WON in relaxed.reach(there)

    while not machine.outcome(position):
        gains = {gain for gain in gains if not machine.variables.hold(position, (gain,))}
        search = Search(space, budget, clocks, root=position)
        number = search.nearest(is_progress)
        if number is None:
            return None
        way += search.way_to(number)
        position = search.positions[number]
    return way


def with_best_luck(space: Space) -> Space:
    """The same space, if each event leaves the most time on the clocks."""
    times = BestTimes(space.machine.variables, likely_clocks(space.relevance))
    lucky = copy(space)
    lucky.events = Events(space.relevance, rank=lambda end: sum(times.times_left(end)))
    return lucky


def lasting_gains(space: Space) -> set[Fact]:
    """Flags that nothing clears, items that stay in hand, and items that are used up for good."""
    gains = set()
    for fact in space.relevance.wanted:
        effects = space.relevance.effects_on(fact.variable)
        is_kept = fact.value == IN_HAND and space.is_kept(fact.item)
        if not fact.negated and (is_kept or (fact.flag and effects == {fact})):
            gains.add(fact)
        elif fact.item and effects and all(effect.negated for effect in effects):
            gains.add(Fact(fact.item, NOTHING))
    return gains
