"""Facts: the one vocabulary in which a world states its conditions and effects.

All that can change in a game is a variable, and a fact says that one variable has one value.

    in a world file     variable            value
    in Cellar           PLAYER              "Cellar"
    lamp                "lamp"              IN_HAND
    lamp here           "lamp"              HERE
    lamp in Cellar      "lamp"              "Cellar"
    lamp in chest       "lamp"              inside("chest")
    bell rung           "bell rung"         SET             (this is a *flag*)
    coins >= 3          COUNTER + "coins"   ">= 3"
    coins - 1d4         COUNTER + "coins"   "- 1d4"

An item that is out of play, and a flag that is not set, have the value NOTHING. A new kind of fact
is spelt here, read in load/parts/facts.py and given its meaning in engine/variables.py.
"""

import operator
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from adventure.dice import Expression, parse
from adventure.house.names import normal
from adventure.house.namesakes import as_written

# No name in a world can hold the character \0, so these are never mistaken for an author's names.
PLAYER = "\0player"  # This variable holds the player's room.
ENDING = "\0ending"  # This one holds "won", "lost", "died" or NOTHING.
COUNTER = "\0counter "  # This goes before a counter's name.

NOTHING = ""
SET = "\0set"
IN_HAND = "\0hand"
INSIDE = "\0inside "  # This goes before the name of a container or a person.
HERE = "\0here"  # The room that the player is in, whichever that is.
ANYWHERE = "\0anywhere"  # A room, where no particular one is meant.
FALLS = "\0falls"  # As an effect: if its first owner still has the item, it now lies HERE.

HP = "hp"  # Fights use this counter.

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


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
        return "" if self.value == SET or self.variable.startswith("\0") else self.variable

    @property
    def holder(self) -> str:
        """The container or the person that has the item, if it names one."""
        return self.value.removeprefix(INSIDE) if self.value.startswith(INSIDE) else ""

    @property
    def is_item_in_room(self) -> bool:
        """Whether it names the room of an item, as "lamp in Cellar" does."""
        return bool(self.item and self.value) and not self.value.startswith("\0")

    @property
    def counter(self) -> str:
        """The counter that it is about, if any. Only then does it have a sign and an amount."""
        return self.variable.removeprefix(COUNTER) if self.variable.startswith(COUNTER) else ""

    @property
    def sign(self) -> str:
        """The ">=" of "coins >= 3"."""
        return self.value.partition(" ")[0]

    @property
    def amount(self) -> Expression:
        """The 3 of "coins >= 3", or the 1d4 of "coins - 1d4"."""
        return parse(self.value.partition(" ")[2])

    @property
    def has_dice(self) -> bool:
        return bool(self.counter) and self.amount.min != self.amount.max

    def opposite(self) -> "Fact":
        return Fact(self.variable, self.value, not self.negated)

    def text(self) -> str:
        """As a world file has it."""
        if self.variable == PLAYER:
            text = f"in {as_written(self.value)}"
        elif self.counter:
            text = f"{self.counter} {self.value}"
        elif self.value in (SET, IN_HAND):
            text = self.variable
        elif self.value == HERE:
            text = f"{self.variable} here"
        else:
            text = f"{self.variable} in {self.holder or as_written(self.value)}"
        return f"not {text}" if self.negated else text


Facts = tuple[Fact, ...]  # As conditions, all of them must hold.


@cache  # A large world says this of each room many times, and one copy saves memory.
def player_in(room: str) -> Fact:
    return Fact(PLAYER, room)


def carried(item: str) -> Fact:
    return Fact(item, IN_HAND)


def inside(holder: str) -> str:
    """The place of an item that is in a container, on a surface or with a person."""
    return INSIDE + holder


def counter_fact(name: str, sign: str, amount: Expression | int) -> Fact:
    return Fact(COUNTER + name, f"{sign} {amount}")


# An item or a person can have these four flags. A world's rules can test and set them too.


def is_open(item: str) -> Fact:
    return Fact(f"{normal(item)} open", SET)


def is_worn(item: str) -> Fact:
    return Fact(f"{normal(item)} worn", SET)


def is_on(item: str) -> Fact:
    return Fact(f"{normal(item)} on", SET)


def is_dead(person: str) -> Fact:
    return Fact(f"{normal(person)} dead", SET)


# The game keeps these three variables for itself, and no world file can name them.


def opened(room: str, direction: str) -> Fact:
    """An exit's key has been spent."""
    return Fact(f"\0way {direction} from {as_written(room)}", SET)


def happened(event: int) -> Fact:
    return Fact(f"\0event {event}", SET)


def stop_of(person: str, number: int) -> Fact:
    """Someone has come this far along their route."""
    return Fact(f"\0stop of {person}", str(number))


def opposites(facts: Facts) -> Facts:
    return tuple(fact.opposite() for fact in facts)


def carried_in(facts: Facts) -> list[str]:
    """The items that these conditions ask the player to carry."""
    return [fact.variable for fact in facts if fact.value == IN_HAND and not fact.negated]


def room_in(facts: Facts) -> str:
    """The room that these conditions ask the player to be in, or ANYWHERE."""
    for fact in facts:
        if fact.variable == PLAYER and not fact.negated:
            return fact.value
    return ANYWHERE


def is_contradictory(facts: Facts) -> bool:
    """Whether these conditions plainly cannot all hold at once."""
    asked = {fact for fact in facts if not fact.negated}
    if any(fact.opposite() in facts for fact in asked):
        return True
    rooms = {fact.value for fact in asked if fact.variable == PLAYER}
    in_hand = {fact.variable for fact in asked if fact.value == IN_HAND}
    elsewhere = {fact.variable for fact in asked if fact.value != IN_HAND}
    return len(rooms) > 1 or not in_hand.isdisjoint(elsewhere)
