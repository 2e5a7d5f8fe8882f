"""Tables that a command prints once, such as the scores."""

from collections.abc import Iterable, Sequence

from adventure.core.scene import Part, Size, Span, Table, Words
from adventure.core.text import harmless
from adventure.terminal import streams

NUMBER_HEADINGS = ("#", "Score", "Moves", "hp", "Win", "Rounds")
LONGEST_CELL = 60
PIPE_SIZE = Size(120, 24)


def table_of(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    """A table of any values. A column with nothing in it is left out."""
    kept = [column for column in range(len(headings)) if not is_blank(rows, column)]
    kept_headings = [headings[column] for column in kept]
    kept_rows = []
    for row in rows:
        kept_rows.append([cell_for(row[column]) for column in kept])
    numbers = [column for column, name in enumerate(kept_headings) if name in NUMBER_HEADINGS]
    return Table(kept_rows, kept_headings, numbers=numbers)


def is_blank(rows: Sequence[Sequence[object]], column: int) -> bool:
    return all(row[column] in (None, "") for row in rows)


def cell_for(value: object) -> Words:
    text = "" if value is None else str(value)
    return [Span(harmless(text[:LONGEST_CELL]))]


def print_parts(parts: Iterable[Part]) -> None:
    from adventure.terminal.printing import print_story  # JSON and pipes need not wait for rich.

    print_story(parts, streams.window_size() if streams.is_screen() else PIPE_SIZE)
