"""The values in a world file, each of which knows its place in the file.

    room = Field({"name": "Den", "dark": "very"}, 'Room "Den"', context)
    room["dark"].yes_or_no()

That gives False, and notes the mistake 'Room "Den", dark: expected true or false.' The reading then
goes on, so that an author is told of every mistake at once. The `context` holds those mistakes, and
the names that the file has declared.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from adventure.core.text import fold, listed, quoted, tidy
from adventure.dice import DiceError, Expression, cost, parse
from adventure.house.load.context import Context
from adventure.house.load.keys import advice_on_key
from adventure.house.namesakes import as_written

MAX_COUNT = 1_000_000  # No counter goes higher.
MAX_DICE = 100
LONGEST_DICE = 100  # Dice are written in at most this many characters.
MAX_DICE_STEPS = 1_000_000  # Counting their odds takes at most this many steps.
WHOLE_NUMBER = r"[0-9]{1,7}(\.0*)?"  # Examples are "5" and "5.0".
TRUE, FALSE = ("true", "yes", "1"), ("false", "no", "0")


@dataclass(slots=True)
class Field:
    """A value and its place. A key that is left out has the value ""."""

    value: Any
    place: str
    context: Context

    def note(self, mistake: str) -> None:
        self.context.note(self.place, mistake)

    def part(self, value: Any, place: str = "") -> "Field":
        """A value that was found inside this one. It has the same place, unless it is given one."""
        return Field(value, place or self.place, self.context)

    def each(self) -> list["Field"]:
        """The values of a list that are not blank. A single value needs no brackets."""
        return [self.part(value) for value in as_list(self.value) if not is_blank(value)]

    def table(self, keys: Collection[str]) -> "Field":
        """The table with its keys in lower case, and without those that are unknown or blank."""
        if not isinstance(self.value, dict):
            self.note("expected a table of keys and values.")
            return self.part({})
        table = {}
        for typed, value in self.value.items():
            key = fold(typed)
            if key not in keys:
                advice = advice_on_key(self.context, key, keys)
                self[quoted(typed)].note(f"there is no such key.{advice}")
            elif key in table:
                self[key].note("it is given twice.")
            elif not is_blank(value):
                table[key] = value
        self.context.keys_used.update(table)
        return self.part(table)

    def get(self, key: str, default: Any) -> "Field":
        return Field(self.value.get(key, default), f"{self.place}, {key}", self.context)

    def __getitem__(self, key: str) -> "Field":
        return self.get(key, "")

    def __contains__(self, key: str) -> bool:
        return key in self.value

    # Each of the rest reads one kind of value.

    def word(self) -> str:
        return fold(str(self.value))

    def yes_or_no(self) -> bool:
        if self.value == "":
            return False
        if self.word() not in TRUE + FALSE:
            self.note("expected true or false.")
        return self.word() in TRUE

    def number(self, least: int, most: int) -> int:
        text = str(self.value).strip()
        if re.fullmatch(WHOLE_NUMBER, text) and least <= float(text) <= most:
            return int(float(text))
        self.note(f"expected a whole number from {least} to {most:,}.")
        return least

    def dice(self, most: int) -> Expression | None:
        """A number, or dice that are small enough for the checker to count their odds."""
        text = name_of(self.value)
        try:
            dice = parse(text)
        except DiceError as error:
            why = str(error).partition("\n")[0].rstrip(":.")
            self.note(f"{quoted(text)} is not a number or dice such as 2d6. {why}.")
            return None
        is_long = len(text) > LONGEST_DICE or dice.effort > MAX_DICE
        is_large = max(dice.max, -dice.min) > most
        if is_long or is_large or cost.cost_of(dice.term).steps > MAX_DICE_STEPS:
            limits = f"Use at most {MAX_DICE} small dice, and a total of at most {most:,}."
            self.note(f"{quoted(text)} is too large. {limits}")
            return None
        return dice

    def reference(self, kind: str) -> str:
        """The "room", "item" or "counter" that is named, or "" if there is none."""
        if self.value == "":
            return ""
        name = name_of(self.value)
        if not name:
            self.note(f"expected the name of one {kind}.")
            return ""
        if found := self.context.named(kind, name):
            return found
        if kind == "room":
            return self.room_by_id(name)
        self.note_unknown(kind, name, self.context.names[kind].values())
        return ""

    def room_by_id(self, name: str) -> str:
        """A room's id will do for its name. Rooms that share a name go only by their ids."""
        context = self.context
        if fold(name) in context.room_ids:
            return context.room_ids[fold(name)]
        if rooms := context.namesakes.get(fold(name)):
            ids = listed((quoted(as_written(room)) for room in rooms), "or")
            self.note(f"several rooms are called {quoted(name)}. Write {ids}.")
        else:
            ids_too = context.room_ids if context.namesakes else {}
            self.note_unknown("room", name, [*context.names["room"].values(), *ids_too])
        return ""

    def note_unknown(self, kind: str, name: str, known: Collection[str]) -> None:
        self.note(f"there is no {kind} called {quoted(name)}.{self.context.guess(name, known)}")

    def references(self, kind: str) -> tuple[str, ...]:
        names = [field.reference(kind) for field in self.each()]
        return tuple(name for name in names if name)

    def aliases(self) -> tuple[str, ...]:
        aliases = tuple(fold(name_of(alias)) for alias in as_list(self.value))
        if not all(aliases):
            self.note("expected a list of names.")
        return aliases


class Entry(NamedTuple):
    """A room, an item or a person, of which only the name has been read."""

    name: str
    table: Field


def value_at(data: Any, key: str) -> Any:
    """The value of a key, in capitals or not. It is [] if there is no such key, or no table."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((value for typed, value in pairs if fold(typed) == key), [])


def name_of(value: Any) -> str:
    """A name is a text, though room 101 may be typed without quotes. Anything else gives ""."""
    return tidy(str(value)) if type(value) in (str, int) else ""


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
