"""Facts: the one vocabulary in which a world states its conditions and effects.

All that can change in a game is a variable, and a fact says that one variable has one value.

    variable          its values
    PLAYER            a room's name
    an item's name    a room's name, IN_HAND, or NOTHING while it is out of play
    a flag's name     SET or NOTHING
    ENDING            "won", "lost" or NOTHING

A new kind of fact is spelt here, read in load/rulefile.py and given its meaning in variables.py.
"""

from functools import cache
from typing import NamedTuple

# No name in a world can hold the character \0, so these are never mistaken for one.
PLAYER, ENDING = "\0player", "\0ending"
NOTHING, SET, IN_HAND = "", "\0set", "\0hand"
HERE = "\0here"  # In a fact, this stands for the room that the player is in.
ANYWHERE = "\0anywhere"  # This stands for a room, where no particular one is meant.


class Fact(NamedTuple):
    """As a condition it asks whether something is so. As an effect it makes it so."""

    variable: str
    value: str
    negated: bool = False  # A negated effect gives its variable the value NOTHING.

    @property
    def flag(self) -> str:
        """The flag that it is about, if any."""
        return self.variable if self.value == SET else ""

    @property
    def item(self) -> str:
        """The item that it is about, if any."""
        return "" if self.value == SET or self.variable in (PLAYER, ENDING) else self.variable

    @property
    def is_item_in_room(self) -> bool:
        """Whether it names the room of an item, as "lamp in Cellar" does."""
        return bool(self.item) and self.value not in (HERE, IN_HAND)

    def opposite(self) -> "Fact":
        return Fact(self.variable, self.value, not self.negated)

    def text(self) -> str:
        """As a world file has it."""
        if self.variable == PLAYER:
            text = f"in {self.value}"
        elif self.value in (SET, IN_HAND):
            text = self.variable
        elif self.value == HERE:
            text = f"{self.variable} here"
        else:
            text = f"{self.variable} in {self.value}"
        return f"not {text}" if self.negated else text


Facts = tuple[Fact, ...]  # As conditions, all of them must hold.


@cache  # A large world says this of each room many times, and one copy saves memory.
def player_in(room: str) -> Fact:
    return Fact(PLAYER, room)


def carried(item: str) -> Fact:
    return Fact(item, IN_HAND)


def opened(room: str, direction: str) -> Fact:
    """A flag that the game keeps for an exit, and sets once the exit's key has been spent."""
    return Fact(f"\0{direction} from {room}", SET)


def opposites(facts: Facts) -> Facts:
    return tuple(fact.opposite() for fact in facts)


def carried_in(facts: Facts) -> list[str]:
    """The items that these conditions ask the player to carry."""
    return [fact.variable for fact in facts if fact.value == IN_HAND and not fact.negated]


def room_in(facts: Facts) -> str:
    """The room that these conditions ask the player to be in, or ANYWHERE."""
    rooms = (fact.value for fact in facts if fact.variable == PLAYER and not fact.negated)
    return next(rooms, ANYWHERE)


def is_contradictory(facts: Facts) -> bool:
    asked = {fact for fact in facts if not fact.negated}
    rooms = {fact.value for fact in asked if fact.variable == PLAYER}
    lying = [fact.variable for fact in asked if fact.value != IN_HAND]
    is_held_and_lies = any(carried(item) in asked for item in lying)
    return len(rooms) > 1 or is_held_and_lies or any(fact.opposite() in facts for fact in asked)
