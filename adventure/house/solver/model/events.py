"""All that can happen by itself after a move, with the chance of each result.

The game goes through the events once, and rolls their dice. Here every roll is followed. An event
is one or more actions, of which the first identifies it. A `Memo` remembers a function's answers.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from adventure.house.engine.events import Event
from adventure.house.engine.variables import Position
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.model.changes import Change, changes_of
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.views import Memo, event_variables

MAX_RESULTS = 10_000  # If the events after one move can turn out in more ways, a search gives up.
RESULTS_PER_STEP = 3  # To follow so many results through an event costs one step of the budget.

Chances = dict[Position, float]
Rank = Callable[[Position], int]


class Result(NamedTuple):
    room: str
    flipped: int  # These bits change: XOR with the old `things` gives the new, and vice versa.
    chance: float


class Events:
    def __init__(self, relevance: Relevance, rank: Rank | None = None) -> None:
        """With a `rank`, only an event's highest result is followed. The likeliest wins a tie."""
        self.relevance, self.machine, self.rank = relevance, relevance.machine, rank
        events = [event for event in self.machine.events if id(event[0]) in relevance.events]
        self.actions = [action for event in events for action in event]
        self.results = Memo(self.go_through, relevance, event_variables(relevance, self.actions))
        # One event looks at far fewer variables than they all do, so each has its own memo too.
        self.memos = [
            Memo(partial(self.changes, event), relevance, event_variables(relevance, event))
            for event in events
        ]

    def changes(self, event: Event, position: Position, budget: Budget) -> list[Change]:
        budget.spend(1)
        action = None if self.machine.ending(position) else self.machine.due(position, event)
        return changes_of(self.relevance, position, action) if action else []

    def go_through(self, start: Position, budget: Budget) -> list[Result]:
        chances = {start: 1.0}
        for memo in self.memos:
            for position in chances:
                if memo.at(position, budget):  # Most events do nothing most of the time.
                    chances = self.after_event(chances, memo, budget)
                    break
        if len(chances) == 1 and not self.rank:  # The sum is 1, but floats may have left it off.
            chances = dict.fromkeys(chances, 1.0)
        return [Result(end.room, start.things ^ end.things, chances[end]) for end in chances]

    def after_event(self, chances: Chances, memo: Memo[list[Change]], budget: Budget) -> Chances:
        later: Chances = {}
        for position, chance in chances.items():
            changes = memo.at(position, budget)
            if not changes:
                later[position] = later.get(position, 0) + chance
            for change in changes:
                after = change.after(position)
                later[after] = later.get(after, 0) + chance * change.chance
            if len(later) > MAX_RESULTS:
                raise OutOfBudget
        if len(later) == 1:
            return later
        budget.spend(len(later) // RESULTS_PER_STEP)
        if rank := self.rank:
            best = max(later, key=lambda position: (rank(position), later[position]))
            return {best: later[best]}
        return later
