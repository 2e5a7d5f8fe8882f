"""Finding a win one lasting gain at a time, in a world that is too large to search all at once.

A *gain* is something that is wanted and can never be lost, such as a flag that no rule clears.
Each stage is a shortest way to the nearest gain, so no move in it is needless, and timing is no
trouble. A stage is never taken back, so this may miss a win.

The `space` is the graph of positions and moves that is searched.
"""

from functools import partial

from adventure.house.engine.variables import Position
from adventure.house.facts import IN_HAND, NOTHING, Fact
from adventure.house.solver.budget import Budget
from adventure.house.solver.clocks import likely_clocks
from adventure.house.solver.inferences import WON
from adventure.house.solver.model.changes import Way
from adventure.house.solver.model.space import Space
from adventure.house.solver.relaxed import Relaxed
from adventure.house.solver.search import Search


def way_by_stages(space: Space, relaxed: Relaxed, budget: Budget) -> Way | None:
    """None if it finds no win. It raises `OutOfBudget` if it has to stop looking."""
    machine = space.machine
    clocks = likely_clocks(space.relevance)  # A search prefers to have more of these counters left.
    gains = lasting_gains(space)
    position = space.start
    way: Way = []
    while not machine.outcome(position):
        gains = {gain for gain in gains if not machine.variables.hold(position, (gain,))}
        search = Search(space, budget, clocks, root=position)
        number = search.nearest(partial(is_progress, relaxed, gains))
        if number is None:
            return None
        way += search.way_to(number)
        position = search.positions[number]
    return way


def is_progress(relaxed: Relaxed, gains: set[Fact], position: Position) -> bool:
    machine = relaxed.machine
    if outcome := machine.outcome(position):
        return outcome == "won"
    has_gained = any(machine.variables.hold(position, (gain,)) for gain in gains)
    # If not even the easier world of relaxed.py can be won from here, the gain has cost too much.
    return has_gained and WON in relaxed.reach(position)


def lasting_gains(space: Space) -> set[Fact]:
    gains = set()
    for fact in space.relevance.wanted:
        effects = space.relevance.effects_on(fact.variable)  # This is all that rules can do to it.
        stays_set = fact.flag and effects == {fact}
        stays_in_hand = fact.value == IN_HAND and space.is_kept(fact.item)
        gets_used_up = fact.item and effects and all(effect.negated for effect in effects)
        if not fact.negated and (stays_set or stays_in_hand):
            gains.add(fact)
        elif gets_used_up:  # To have used it up is the gain.
            gains.add(Fact(fact.item, NOTHING))
    return gains
