"""What a game says. Each line carries its kind, so that a view never has to read the words."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

LineKind = Literal[
    "text",
    "gain",  # Something is found, healed or won.
    "danger",  # A hazard, or a death.
    "blow",  # One fighter strikes another.
    "tally",  # A count that is only for reference.
    "room",  # The name of the room that the player is in.
    "items",  # What lies in the room.
    "dark",  # Nothing can be seen.
    "formula",  # A stock phrase, which plain output prints but a screen may leave out.
    "heading",
    "map",  # Part of a drawing, so it must not be wrapped.
    "kept",  # An author's line that keeps its spaces, such as part of a picture or a verse.
    "usage",  # A command and its meaning, in the help.
]


class Line(NamedTuple):
    text: str
    kind: LineKind = "text"
    stress: tuple[int, int] | None = None  # With (start, end), text[start:end] is emphasised.


def as_lines(texts: Iterable[str], kind: LineKind = "text") -> list[Line]:
    return [Line(text, kind) for text in texts]


def texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]
