"""Remembering what can happen in a room, for all the positions that look the same from there.

What can be done in the kitchen does not depend on a lever in the attic. A position's *view* is its
room, with only those variables that make a difference there. Working out an answer once for each
view, and not for each position, makes a search ten times as quick.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Generic, TypeVar

from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE
from adventure.house.solver.budget import Budget
from adventure.house.solver.model.relevance import Relevance

MAX_KNOWN = 50_000  # A memo keeps so many answers at a time, to bound the memory.

T = TypeVar("T")
ByRoom = dict[str, set[str]]  # Each room has some variables. Those of ANYWHERE count everywhere.


class Memo(Generic[T]):
    """A function of a position, which is called only once for each view."""

    def __init__(
        self, function: Callable[[Position, Budget], T], relevance: Relevance, by_room: ByRoom
    ) -> None:
        self.function = function
        bits_of = relevance.machine.variables.bits_of
        shared = bits_of(by_room[ANYWHERE] & relevance.variables)
        self.masks = defaultdict(lambda: shared)  # Each room has the bits that its view keeps.
        for room, variables in by_room.items():
            self.masks[room] = shared | bits_of(variables & relevance.variables)
        self.known: dict[tuple[str, int], T] = {}

    def view_of(self, position: Position) -> tuple[str, int]:
        room, things = position
        return room, things & self.masks[room]

    def at(self, position: Position, budget: Budget) -> T:
        view = self.view_of(position)
        answer = self.known.get(view)
        if answer is None:
            if len(self.known) > MAX_KNOWN:
                self.known.clear()
            answer = self.function(position, budget)
            self.known[view] = answer
        return answer
