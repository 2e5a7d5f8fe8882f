"""The exits of the player's room, as a line of words and as a small compass."""

from adventure.core.scene import Span, Words
from adventure.core.views import joined
from adventure.house.namesakes import Namesake
from adventure.house.state import Visit

# These are the rows of the compass. A point is (direction, sign for an exit, sign for no exit).
COMPASS = (
    [("northwest", "↖", " "), ("north", "N", "·"), ("northeast", "↗", " "), ("up", "▲", " ")],
    [("west", "W", "·"), ("", "", "◆"), ("east", "E", "·"), ("", "", " ")],
    [("southwest", "↙", " "), ("south", "S", "·"), ("southeast", "↘", " "), ("down", "▼", " ")],
)


def compass(visit: Visit) -> list[Words]:
    rows = []
    for row in COMPASS:
        points = []
        for direction, lit, unlit in row:
            is_an_exit = direction in visit.room.exits
            points.append([Span(lit, "accent") if is_an_exit else Span(unlit, "faint")])
        rows.append(joined(points, Span(" ")))
    return rows


def exits_line(visit: Visit) -> Words:
    """Two ways to one room are shown as one: "north or in (Lobby)"."""
    groups: dict[tuple[str, str], list[str]] = {}  # Each place and label has its directions.
    for direction, exit in visit.room.exits.items():
        # In a maze, the player is not told which ways lead to the same room.
        place = direction if isinstance(exit.to, Namesake) else exit.to
        groups.setdefault((place, exit_label(visit, direction)), []).append(direction)
    ways = [
        [Span(" or ".join(directions), "accent"), Span(label, "faint")]
        for (_, label), directions in groups.items()
    ]
    return [Span("Exits: ", "faint"), *(joined(ways, Span(", ")) or [Span("none")])]


def exit_label(visit: Visit, direction: str) -> str:
    """A lock shows until it has been passed, and a room's name once it has been seen."""
    exit = visit.room.exits[direction]
    is_clear = visit.has_passed(direction) if exit.keys else visit.is_open(direction)
    if not is_clear:
        return " (barred)"
    return f" ({exit.to})" if exit.to in visit.visited else ""
