"""Hints in a world. The first nudges, the second names the thing, the third gives the command.

All three are about the next *task* in a plan that wins: the next move that is more than waiting,
or than walking a way that the player knows to be open.
"""

from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.house.hints.plan import Plan, is_task, new_plan
from adventure.house.hints.wording import nudge, pointer
from adventure.house.names import the
from adventure.house.narration.texts import worded
from adventure.house.prose import paragraphs
from adventure.house.rules import House
from adventure.house.solver.budget import OutOfBudget
from adventure.house.state import Visit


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
