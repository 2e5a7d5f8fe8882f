"""What a game says. Each line carries its kind, so that a view never has to read the words."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

LineKind = Literal[
    "text",
    "gain",  # something found, healed or won
    "danger",  # a hazard, or a death
    "blow",  # one fighter strikes another
    "tally",  # a count that is only for reference
    "room",  # names the room that the player is in
    "items",  # lists what lies there
    "dark",  # nothing can be seen
    "formula",  # a set phrase, which a livelier screen may leave out
    "heading",
    "map",  # part of a drawing, which must not be wrapped
    "usage",  # a command and its meaning, in the help
]


class Line(NamedTuple):
    text: str
    kind: LineKind = "text"
    stress: tuple[int, int] | None = None  # where the part that matters most starts and ends


def as_lines(texts: Iterable[str], kind: LineKind = "text") -> list[Line]:
    return [Line(text, kind) for text in texts]


def texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]
