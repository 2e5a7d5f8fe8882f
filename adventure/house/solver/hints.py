"""Hints in a world. The first nudges, the second names the thing, the third gives the command.

All three are about the next *task* in a plan that wins: the next move that is more than waiting,
or than walking a way that the player knows to be open.
"""

from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.text import listed
from adventure.house.engine.action import Action
from adventure.house.engine.machine import Machine
from adventure.house.engine.variables import Position
from adventure.house.facts import PLAYER, Facts
from adventure.house.names import the
from adventure.house.narration.texts import worded
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.scope import Scope
from adventure.house.prose import paragraphs
from adventure.house.rules import House
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.space import Space
from adventure.house.solver.solver import Effort, Solver
from adventure.house.spellings import DIRECTIONS
from adventure.house.state import Visit
from adventure.house.world import Rule

# A player is waiting, so a hint makes less effort than the checker does.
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


class Advice(NamedTuple):
    """What the next hint builds on. Planning afresh each time could lead the player in circles."""

    plan: Plan = Plan()
    room: str = ""  # The last hint was about this command in this room.
    command: str = ""
    times_asked: int = 0


class HouseAdviser(Adviser[Visit]):
    def __init__(self, house: House) -> None:
        self.house = house

    def next_hint(self, state: Visit, last: Hint | None) -> Hint:
        if not state.world.can_be_won:
            return Hint(None, "This world has no goal, so there is nothing to hint. Explore!")
        old: Advice = last.focus if last and last.focus else Advice()
        plan = old.plan.rest_from(state.position)
        try:
            plan = plan if plan.moves else new_plan(state)
        except OutOfBudget:
            return Hint(None, "This world is too large to search, so I do not know.")
        if not plan.moves:
            return Hint(None, "The goal can no longer be met from here. You can undo.")
        return self.hint_from(plan, state, old)

    def hint_from(self, plan: Plan, state: Visit, old: Advice) -> Hint:
        """The hint is about the first task in the plan, or about its last move if it has none."""
        moves = plan.moves
        number = next((n for n, move in enumerate(moves) if is_task(move)), len(moves) - 1)
        task = moves[number]
        room = task.visit.position.room
        times_asked = old.times_asked + 1 if (old.room, old.command) == (room, task.command) else 1
        if times_asked == 1:
            _, lines = worded(state, paragraphs(nudge(task, moves[number + 1 :], state)))
            why = f"{' '.join(line.text for line in lines)} Ask again for more."
        elif times_asked == 2:
            why = f"{pointer(task, state, self.house.book)} Ask again for the command."
        elif number == 0:
            why = f"Try: {task.command}."
        else:
            then = "go on waiting" if task.command == "wait" else task.command
            why = f"Try: {moves[0].command}. Then, in {the(room)}: {then}."
        return Hint(moves[0].command, why, focus=Advice(plan, room, task.command, times_asked))


def new_plan(visit: Visit) -> Plan:
    space = Space(Relevance(visit.machine, visit.position))
    solution = Solver(space, Budget(HINT_BUDGET), EFFORT).solve()
    mask = visit.machine.variables.bits_of(space.relevance.variables)
    moves = []
    latest = visit.position
    for leg in solution.way if solution else ():
        # The variables in the mask come from the way, and all the others from the latest position.
        position = Position(leg.start.room, (leg.start.things & mask) | (latest.things & ~mask))
        events, latest = events_after(visit.machine, leg.change.after(position))
        command = space.command(leg.start, leg.change.action)
        before = visit._replace(position=position)
        moves.append(PlannedMove(before, command, leg.change.action, events))
    return Plan(tuple(moves), mask)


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
    visit, command, action, events = move
    if any(not event.only_speaks for event in events):
        return True
    if rule := action.rule:
        return bool(rule.hint or rule.end) or any(fact.variable != PLAYER for fact in rule.then)
    if exit := visit.room.exits.get(command):
        return bool(exit.keys or exit.hint) and not visit.has_passed(command)
    return not visit.machine.is_a_wait(action)


def authors_hints(move: PlannedMove) -> list[tuple[str, Facts]]:
    """The hints for a move and for what it brings about, each with the facts that it is about."""
    visit, command, action, events = move
    found = []
    if action.rule:
        found.append((action.rule.hint, action.needs))
    elif action.is_fight:
        gear = tuple(item.in_use for item in visit.world.gear)
        found.append((visit.world.people[action.thing].hint, gear))
    elif command in visit.room.exits and not visit.has_passed(command):
        found.append((visit.room.exits[command].hint, visit.room.exits[command].needs))
    found += ((event.hint, event.when) for event in events)
    return [(hint, needs) for hint, needs in found if hint]


def nudge(task: PlannedMove, later: tuple[PlannedMove, ...], now: Visit) -> str:
    """The first hint is the author's, if there is one. Otherwise it only names a room."""
    if hints := authors_hints(task):
        hint, _ = hints[0]
        return hint
    if not task.action.rule and task.command not in DIRECTIONS:
        # To take, drop or open a thing is no puzzle, so that gets the hint of what it is for.
        changed = {fact.variable for fact in task.action.effects}
        for move in (one for one in later if one.visit.position.room in now.visited):
            for hint, needs in authors_hints(move):
                if any(fact.variable in changed for fact in needs):
                    return hint
    if not is_task(task) and task.command in task.visit.room.exits:
        return f"Think about {the(task.visit.room.exits[task.command].to)}."
    room = task.visit.position.room
    if room == now.position.room:
        return f"There is something to do here, in {the(room)}."
    return f"Think about {the(room)}." if room in now.visited else f"Look for {the(room)}."


def pointer(task: PlannedMove, now: Visit, book: Phrasebook) -> str:
    """The second hint names the things that the task is done with."""
    visit, command, action, events = task
    room = visit.position.room
    scope = Scope(visit, book.glossary)
    where = "here" if room == now.position.room else f"in {the(room)}"
    if action.rule:
        things: list[str] = []
        for noun in book.gist(book.parsed(command), scope.at_hand).nouns:
            things += (thing for thing in sorted(noun.things) if thing in scope.at_hand)
        things += (fact.item for fact in action.rule.when if fact.item and not fact.negated)
        if not things:
            return f"It is something to do or say {where}."
        names = (scope.called(one, scope.things.names[one][0]) for one in dict.fromkeys(things))
        return f"Think about {listed(names)}, {where}."
    verb, _, item = command.partition(" ")
    if verb == "take":
        return f"You need {scope.called(item)}, which is {where}."
    if verb == "drop":
        return f"You should not be carrying {scope.called(item)}."
    if action.thing:
        things = [*(fact.item for fact in action.effects if fact.holder), action.thing]
        return f"Think about {listed(map(scope.called, things))}, {where}."
    if command not in DIRECTIONS:
        return "Nothing more is needed but time."
    exit = visit.room.exits[command]
    if events and exit.is_plain:
        return f"It matters where you go from {the(room)}."
    if exit.keys:
        return f"There is a use for {listed(map(scope.called, exit.keys))} {where}."
    return f"There is a way on from {the(room)}."
