"""Why a world cannot be won, once the solver has found that it cannot.

The solver has a hopeful estimate of all the facts that can ever come about, called `reached`. If it
lacks a fact that a win needs, reasons.py can say why. If it does not, we have to look further.
"""

from contextlib import suppress

from adventure.core.text import listed, quoted
from adventure.house.checker.reasons import why_never_met
from adventure.house.engine.variables import Position
from adventure.house.facts import HERE, HP, Fact, carried, player_in
from adventure.house.solver.budget import OutOfBudget
from adventure.house.solver.clocks import sure_clocks
from adventure.house.solver.inferences import LIGHT, WON, positive
from adventure.house.solver.search import Search
from adventure.house.solver.solver import Solver

SEARCH_SHARE = 0.05  # A search for a better reason gets this share of the budget.


def why_not(solver: Solver) -> str:
    world = solver.space.world
    reached = solver.reached
    if WON in reached:  # The estimate was too hopeful to show the cause.
        if not solver.relevance.is_simple():
            return why_no_play_wins(solver)  # With time or dice, no one fact need be to blame.
        with suppress(OutOfBudget):  # A short search gives a truer one.
            reached = facts_met(Search(solver.space, solver.budget.renewed(SEARCH_SHARE)).run())
    wins = [world.goal_facts] if world.goal else []
    wins += (rule.when for rule in world.rules_and_events if rule.can_win)
    nearest = min(wins, key=lambda facts: sum(fact not in reached for fact in positive(facts)))
    why = why_never_met(world, nearest, reached)
    return why or "its parts can each be met, but never all at once"


def why_no_play_wins(solver: Solver) -> str:
    """Blame a fight that can neither be avoided nor won, or else any counter that runs out."""
    if caution := solver.caution:
        for enemy in caution.unavoidable:
            if not caution.best_odds(enemy):
                name = solver.space.world.called(enemy)
                return f"the player has to beat {name}, and has no chance"
    clocks = [quoted(name) for name in sure_clocks(solver.relevance) if name != HP]
    in_time = f" before {listed(clocks, 'or')} ends the game" if clocks else ""
    return f"every way of playing has been tried, and none wins{in_time}"


def facts_met(search: Search) -> set[Fact]:
    """All that is so in at least one position."""
    world, variables = search.space.world, search.space.machine.variables
    met = {player_in(position.room) for position in search.positions}
    met.update(Fact(item.name, item.start) for item in world.items.values())
    # Many positions differ only in their room, so the rest of each is looked at only once.
    for things in {position.things for position in search.positions}:
        changed = variables.changed(Position(world.start, things))
        met.update(Fact(variable, value) for variable, value in changed)
    # An item has been "here" if it has lain in a room where the player has been.
    items_met = [fact.item for fact in met if fact.item and player_in(fact.value) in met]
    met.update(Fact(item, HERE) for item in items_met)
    if any(carried(light) in met for light in world.lights):
        met.add(LIGHT)
    return met
