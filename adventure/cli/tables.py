"""Tables that a command prints once, such as the scores."""

from collections.abc import Iterable, Sequence

from adventure.core.scene import Part, Size, Span, Table, Words
from adventure.core.text import harmless
from adventure.terminal import streams

NUMBER_HEADINGS = ("#", "Score", "Moves", "Hints", "Undos", "hp", "Win", "Rounds")
LONGEST_CELL = 60
PIPE_SIZE = Size(120, 24)


def table_of(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    """A table of any values. A column with nothing in it is left out."""
    kept = [column for column in range(len(headings)) if has_values(rows, column)]
    titles = [headings[column] for column in kept]
    cells = []
    for row in rows:
        cells.append([cell_for(row[column]) for column in kept])
    right_aligned = [place for place, title in enumerate(titles) if title in NUMBER_HEADINGS]
    return Table(cells, titles, numbers=right_aligned)


def has_values(rows: Sequence[Sequence[object]], column: int) -> bool:
    return any(row[column] not in (None, "") for row in rows)


def cell_for(value: object) -> Words:
    text = "" if value is None else str(value)
    return [Span(harmless(text[:LONGEST_CELL]))]


def print_parts(parts: Iterable[Part]) -> None:
    from adventure.terminal.printing import print_story  # JSON and pipes need not wait for rich.

    print_story(parts, streams.window_size() if streams.is_screen() else PIPE_SIZE)
