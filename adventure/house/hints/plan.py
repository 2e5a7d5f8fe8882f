"""A plan that wins from where the player stands, which the hints follow from one move to the next.

The solver ignores the variables that cannot matter, such as where a useless hat lies. So a plan is
still good after the player has moved that hat.
"""

from typing import NamedTuple

from adventure.house.engine.action import Action
from adventure.house.engine.machine import Machine
from adventure.house.engine.variables import Position
from adventure.house.facts import PLAYER
from adventure.house.solver.budget import Budget
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.space import Space
from adventure.house.solver.solver import Effort, Solver
from adventure.house.state import Visit
from adventure.house.world import Rule

# A player is waiting, so a hint makes less effort than the checker does. It spends up to the
# whole of this budget on finding a way, a hundredth on shortening it, and a fifth on the odds.
HINT_BUDGET = 300_000
EFFORT = Effort(quick=1, shortest=0.01, whole=0.2)


class PlannedMove(NamedTuple):
    visit: Visit  # This is the state before the move.
    command: str
    action: Action
    events: tuple[Rule, ...]  # These events have a hint, and happen after the move.


class Plan(NamedTuple):
    moves: tuple[PlannedMove, ...] = ()
    mask: int = 0  # Only these bits of a position matter to it.

    def rest_from(self, position: Position) -> "Plan":
        """What is left of the plan. That is nothing if the player has not kept to it."""
        for number, move in enumerate(self.moves):
            if self.what_matters(move.visit.position) == self.what_matters(position):
                return Plan(self.moves[number:], self.mask)
        return Plan()

    def what_matters(self, position: Position) -> Position:
        return Position(position.room, position.things & self.mask)


def new_plan(visit: Visit) -> Plan:
    """It has no moves if there is no win. It raises `OutOfBudget` if the solver cannot tell."""
    space = Space(Relevance(visit.machine, visit.position))
    solution = Solver(space, Budget(HINT_BUDGET), EFFORT).solve()
    if not solution:
        return Plan()
    mask = visit.machine.variables.bits_of(space.relevance.variables)
    moves = []
    latest = visit.position
    for start, change, _ in solution.way:
        position = with_ignored_variables(start, latest, mask)
        events, latest = events_after(visit.machine, change.after(position))
        command = space.command(start, change.action)
        moves.append(PlannedMove(visit._replace(position=position), command, change.action, events))
    return Plan(tuple(moves), mask)


def with_ignored_variables(position: Position, latest: Position, mask: int) -> Position:
    """The solver leaves the variables outside the mask alone, but an event may test them."""
    return Position(position.room, (position.things & mask) | (latest.things & ~mask))


def events_after(machine: Machine, position: Position) -> tuple[tuple[Rule, ...], Position]:
    """The events with a hint that follow a move, and where all those without dice lead."""
    found = []
    for event in machine.events:
        action = machine.due(position, event)
        if action and not action.has_dice:
            position = machine.variables.after(position, action.effects)
        if action and action.rule and action.rule.hint:
            found.append(action.rule)
    return tuple(found), position


def is_task(move: PlannedMove) -> bool:
    """Whether a move is worth a hint, since it is more than plain walking or waiting."""
    visit, command, action, events = move
    if any(not event.only_speaks for event in events):  # Even a wait may bring the bus.
        return True
    if rule := action.rule:  # A rule that only moves the player is as plain as a walk.
        return bool(rule.hint or rule.end) or any(fact.variable != PLAYER for fact in rule.then)
    if exit := visit.room.exits.get(command):  # A lock is a task only the first time.
        return bool(exit.keys or exit.hint) and not visit.has_passed(command)
    return not visit.machine.is_a_wait(action)
