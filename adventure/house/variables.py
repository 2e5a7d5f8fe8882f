"""A position: the value of every variable. It alone decides how a game can go on.

The variables are packed side by side in one integer, each in a few bits of its own. So a position
is small, quick to compare and can never change. A variable's bits are 0 while it has the value that
it started with, so a large world in which little has happened is still a small number.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adventure.house.facts import ENDING, HERE, IN_HAND, NOTHING, PLAYER, SET, Facts, opened
from adventure.house.world import World


class Position(NamedTuple):
    room: str  # The player's room is kept apart, so that a walk shares all the rest.
    things: int = 0


class Field(NamedTuple):
    """Where one variable is kept. Its bits hold its value's code XOR its first value's code."""

    shift: int
    mask: int
    start: int
    values: list[str]  # A value's code is its place in this list.
    codes: dict[str, int]


class Variables:
    def __init__(self, world: World) -> None:
        self.fields: dict[str, Field] = {}
        self.owners: list[str] = []  # For each bit, this is the variable that it belongs to.
        facts = [fact for some in world.conditions() for fact in some]
        facts += (fact for rule in world.rules for fact in rule.then)
        facts += (opened(room, way) for room, way, exit in world.exits() if exit.spends)
        # The items that nothing mentions come last, to keep the numbers in a search small.
        items = [*(fact.item for fact in facts if fact.item), *world.lights, *world.items]

        self.add({ENDING: NOTHING}, [NOTHING, "won", "lost"])
        self.add({fact.flag: NOTHING for fact in facts if fact.flag}, [NOTHING, SET])
        places = [NOTHING, IN_HAND, *world.rooms]
        self.add({item: world.items[item].start for item in items}, places)

    def add(self, starts: dict[str, str], values: list[str]) -> None:
        """Make room for variables that can all have the same values."""
        codes = {value: code for code, value in enumerate(values)}
        width = (len(values) - 1).bit_length()
        for name, start in starts.items():
            self.fields[name] = Field(len(self.owners), 2**width - 1, codes[start], values, codes)
            self.owners += [name] * width

    def value(self, position: Position, variable: str) -> str:
        if variable == PLAYER:
            return position.room
        shift, mask, start, values, _ = self.fields[variable]
        return values[(position.things >> shift & mask) ^ start]

    def hold(self, position: Position, conditions: Facts) -> bool:
        for variable, value, negated in conditions:
            wanted = position.room if value == HERE else value
            if (self.value(position, variable) == wanted) == negated:
                return False
        return True

    def after(self, position: Position, effects: Facts) -> Position:
        """The effects happen from left to right."""
        room, things = position
        for variable, value, negated in effects:
            if variable == PLAYER:
                room = value
                continue
            shift, mask, start, _, codes = self.fields[variable]
            code = codes[NOTHING if negated else room if value == HERE else value]
            old_bits, new_bits = things >> shift & mask, code ^ start
            things ^= (old_bits ^ new_bits) << shift
        return Position(room, things)

    def changed(self, position: Position, among: int = -1) -> Iterator[tuple[str, str]]:
        """Each variable that no longer has its first value, and the value that it has now.

        Only the bits that are set in `among` are looked at, and -1 has them all set.
        """
        things = position.things & among
        while things:
            variable = self.owners[things.bit_length() - 1]
            shift, _, start, values, _ = self.fields[variable]
            bits = things >> shift
            things ^= bits << shift
            yield variable, values[bits ^ start]

    def bits_of(self, variables: Iterable[str]) -> int:
        """A number in which only the bits of these variables are set."""
        fields = (self.fields[variable] for variable in set(variables) - {PLAYER})
        return sum(field.mask << field.shift for field in fields)
