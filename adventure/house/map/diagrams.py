"""A whole world as a Graphviz or Mermaid diagram. Names appear only in labels, escaped."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adventure.core.text import MAX_NAME
from adventure.house.world import World

MERMAID_EDGES = 500  # Mermaid refuses a larger diagram, unless it is told otherwise.
MERMAID_LETTERS = 50_000
DOT_ESCAPES = str.maketrans({"&": "&amp;", "\\": r"\\", '"': r"\""})


class Arrow(NamedTuple):
    """An exit between two rooms, which are known by their numbers."""

    source: int
    target: int
    label: str
    locked: bool


def arrows(world: World) -> Iterator[Arrow]:
    numbers = {room: number for number, room in enumerate(world.rooms)}
    for room, direction, exit in world.exits():
        needs = ", ".join(fact.text() for fact in exit.needs)
        label = f"{direction} ({needs[:MAX_NAME]})" if needs else direction
        yield Arrow(numbers[room], numbers[exit.to], label, bool(exit.needs))


def as_dot(world: World) -> list[str]:
    def quote(text: str) -> str:
        return '"' + text.translate(DOT_ESCAPES) + '"'

    lines = ["digraph world {", f"  label={quote(world.title[:MAX_NAME])};", "  node [shape=box];"]
    for number, room in enumerate(world.rooms):
        start = ", peripheries=2" if room == world.start else ""  # This doubles its outline.
        lines.append(f"  r{number} [label={quote(room)}{start}];")
    for source, target, label, locked in arrows(world):
        style = ", style=dashed" if locked else ""
        lines.append(f"  r{source} -> r{target} [label={quote(label)}{style}];")
    return [*lines, "}"]


def as_mermaid(world: World) -> list[str]:
    def quote(text: str) -> str:
        # All but letters, digits and spaces are given by their codes, so "a&b" becomes "a#38;b".
        escaped = re.sub(r"[^\w ]|_", lambda found: f"#{ord(found[0])};", text)
        # Mermaid obeys "direction LR" wherever it stands on a line, even inside quotes.
        return '"' + escaped.replace("direction ", "direction#32;") + '"'

    lines = ["flowchart TD"]
    for number, room in enumerate(world.rooms):
        box = f"[{quote(room)}]"
        shape = f"({box})" if room == world.start else box  # The first room has round ends.
        lines.append(f"  r{number}{shape}")
    for source, target, label, locked in arrows(world):
        arrow = "-.->" if locked else "-->"
        lines.append(f"  r{source} {arrow}|{quote(label)}| r{target}")
    return lines


def mermaid_notices(world: World) -> list[str]:
    """A diagram cannot raise Mermaid's limits itself, so its reader has to be told of them."""
    letters = sum(len(line) + 1 for line in as_mermaid(world))
    sizes = [
        ("exits", len(list(world.exits())), MERMAID_EDGES, "maxEdges"),
        ("characters", letters, MERMAID_LETTERS, "maxTextSize"),
    ]
    return [
        f"This diagram has {size:,} {what}, and Mermaid's limit is {limit:,}."
        f" Raise {setting} in Mermaid's configuration, or use --format dot."
        for what, size, limit, setting in sizes
        if size > limit
    ]
