"""What an action does to a position, worked out once so that it can be applied many times.

A position packs its variables into the bits of one number. So an action's effects come down to
which bits it writes, and what it writes there: the mask 0110 with the bits 0100 turns 1011 to 1101.
"""

from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from adventure.house.engine.action import Action
from adventure.house.engine.luck import Luck, branches
from adventure.house.engine.variables import Position
from adventure.house.solver.model.relevance import Relevance


@dataclass(eq=False, slots=True)
class Change:
    """One of the results that an action can have. Without dice, it has only one."""

    action: Action
    room: str  # The player is in this room afterwards.
    mask: int  # These bits are written.
    bits: int  # This is what is written there.
    has_failed: bool  # The dice went against the player.
    chance: float

    def after(self, position: Position) -> Position:
        if not self.mask:  # A walk shares the old number, which saves memory.
            return Position(self.room, position.things)
        return Position(self.room, (position.things & ~self.mask) | self.bits)

    def alters_things(self, position: Position) -> bool:
        """Whether it would change more than the player's room."""
        return (position.things & self.mask) != self.bits


class Leg(NamedTuple):
    """One move of a way through a world."""

    start: Position
    change: Change
    chance: float  # This is the chance that the move, and the events after it, turn out like this.


Way = list[Leg]


def chance_of(way: Way) -> float:
    """The chance that every move turns out just as it does on this way."""
    return prod(leg.chance for leg in way)


def changes_of(relevance: Relevance, position: Position, action: Action) -> list[Change]:
    """Results that differ only in variables that do not matter are counted as one."""
    variables = relevance.machine.variables
    chances: dict[tuple[str, int, int, bool], float] = {}  # A key is a Change's middle fields.
    for chance, effects, has_failed in branches(variables, position, action, Luck()):
        mask = variables.bits_of({fact.variable for fact in effects} & relevance.variables)
        room, things = variables.after(position, effects)
        result = room, mask, things & mask, has_failed
        chances[result] = chances.get(result, 0) + chance
    if len(chances) == 1:  # The sum is 1, but floats may have left it slightly off.
        chances = dict.fromkeys(chances, 1.0)
    return [Change(action, *result, chance) for result, chance in chances.items()]
