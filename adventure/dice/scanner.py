"""A place in the text of a dice expression, which moves on as the text is read."""

from typing import NoReturn

from adventure.core.text import pointing_at
from adventure.dice.terms import DiceError

# Each character has just one replacement, so a place in the result is the same place as typed.
CAPITALS = str.maketrans("DFKHLRECSXW", "dfkhlrecsxw")
PASTED_SIGNS = str.maketrans("−–—‒―‐‑×·÷＋", "-------**/+")  # noqa: RUF001


def standard_spelling(typed: str) -> str:
    """The text with the notation's letters in lower case, and plain signs: "2D6×3" is "2d6*3"."""
    return typed.translate(CAPITALS).translate(PASTED_SIGNS)


class Scanner:
    """It reads the standard spelling, and keeps what was typed for showing to the user."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = standard_spelling(typed)
        self.place = 0

    def rest(self) -> str:
        """All that has not been read yet."""
        return self.text[self.place :]

    def typed_since(self, start: int) -> str:
        return self.typed[start : self.place]

    def take(self, choices: str) -> str:
        """Read the next character if it is one of the choices. Otherwise return ""."""
        character = self.text[self.place : self.place + 1]
        if character and character in choices:
            self.place += 1
            return character
        return ""

    def skip_spaces(self) -> None:
        while self.take(" "):
            pass

    def take_number(self) -> int | None:
        """Read a whole number, if one comes next."""
        digits = ""
        while digit := self.take("0123456789"):
            digits += digit
        return int(digits) if digits else None

    def fail(self, why: str, place: int | None = None) -> NoReturn:
        """Raise an error that points at a place in the text: the present one, if none is given."""
        if place is None:
            place = self.place
        raise DiceError(f"{why}:\n{pointing_at(self.typed, place)}")
