"""Tables that a command prints once, such as the scores."""

from collections.abc import Iterable, Sequence

from adventure.core.scene import Part, Size, Span, Table
from adventure.core.text import harmless
from adventure.terminal import streams

NUMBERS = (
    "#",
    "Score",
    "Moves",
    "hp",
    "Win",
    "Rounds",
)  # Columns with these headings hold numbers.
LONGEST_CELL = 60
PIPE_SIZE = Size(120, 24)


def table_of(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    """A column with nothing in it is left out."""
    texts = [["" if x is None else harmless(str(x)[:LONGEST_CELL]) for x in row] for row in rows]
    used = [column for column in range(len(headings)) if any(row[column] for row in texts)]
    return Table(
        [[[Span(row[column])] for column in used] for row in texts],
        [headings[column] for column in used],
        numbers=[place for place, column in enumerate(used) if headings[column] in NUMBERS],
    )


def print_parts(parts: Iterable[Part]) -> None:
    from adventure.terminal.printing import print_story  # JSON and pipes need not wait for rich.

    print_story(parts, streams.window_size() if streams.is_screen() else PIPE_SIZE)
