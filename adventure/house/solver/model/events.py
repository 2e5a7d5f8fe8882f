"""All that can happen by itself after a move, with the chance of each result.

The game goes through the events once, and rolls their dice. Here every roll is followed: we begin
with one position that has a chance of 1, and each event in turn shares the chances out further.

An *event* is a list of actions, of which the first that can be taken happens. A `Memo` remembers a
function's answer, and gives it for every position that differs only in what makes no difference.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from adventure.house.engine.events import Event
from adventure.house.engine.variables import Position
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.model.changes import Change, changes_of
from adventure.house.solver.model.memo import Memo
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.views import event_variables

MAX_RESULTS = 10_000  # If the events after one move can turn out in more ways, a search gives up.
RESULTS_PER_STEP = 3  # To follow so many results through an event costs one step of the budget.

Chances = dict[Position, float]
Rank = Callable[[Position], int]


class Result(NamedTuple):
    """It holds what changes, and not a whole position, so that a memo can use it for many."""

    room: str
    flipped: int  # These bits of a position's `things` change.
    chance: float


class Events:
    def __init__(self, relevance: Relevance, rank: Rank | None = None) -> None:
        """With a `rank`, only each event's highest result is followed."""
        self.relevance = relevance
        self.machine = relevance.machine
        self.rank = rank
        # If an event matters, so does the first of its actions.
        events = [event for event in self.machine.events if event[0] in relevance.events]
        self.actions = [action for event in events for action in event]
        # This is the way in: `results.at(position, budget)` gives all that can follow a move.
        self.results = Memo(self.go_through, relevance, event_variables(relevance, self.actions))
        # One event looks at far fewer variables than they all do, so each has its own memo too.
        self.memos = [self.memo_for(event) for event in events]

    def memo_for(self, event: Event) -> Memo[list[Change]]:
        def changes(position: Position, budget: Budget) -> list[Change]:
            budget.spend(1)
            action = None if self.machine.ending(position) else self.machine.due(position, event)
            return changes_of(self.relevance, position, action) if action else []

        return Memo(changes, self.relevance, event_variables(self.relevance, event))

    def go_through(self, start: Position, budget: Budget) -> list[Result]:
        """Let each event happen in turn."""
        chances = {start: 1.0}
        for memo in self.memos:
            if does_anything(memo, chances, budget):  # Most events seldom do.
                chances = after_event(memo, chances, budget)
                if self.rank:
                    chances = best_only(chances, self.rank)
        # An only result has a chance of 1, which a sum of floats may have just missed.
        if len(chances) == 1 and not self.rank:
            chances = dict.fromkeys(chances, 1.0)
        return [Result(end.room, start.things ^ end.things, chances[end]) for end in chances]


def does_anything(memo: Memo[list[Change]], chances: Chances, budget: Budget) -> bool:
    return any(memo.at(position, budget) for position in chances)


def after_event(memo: Memo[list[Change]], chances: Chances, budget: Budget) -> Chances:
    later: Chances = defaultdict(float)
    for position, chance in chances.items():
        changes = memo.at(position, budget)
        if not changes:
            later[position] += chance
        for change in changes:
            later[change.after(position)] += chance * change.chance
        if len(later) > MAX_RESULTS:
            raise OutOfBudget
    if len(later) >= RESULTS_PER_STEP:
        budget.spend(len(later) // RESULTS_PER_STEP)
    return later


def best_only(chances: Chances, rank: Rank) -> Chances:
    """Keep the position with the highest rank. The likeliest wins a tie."""
    if len(chances) == 1:
        return chances
    best = max(chances, key=lambda position: (rank(position), chances[position]))
    return {best: chances[best]}
