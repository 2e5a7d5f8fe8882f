"""Fitting one floor to the page: small wings go side by side, and a wide one is cut into strips.

A *wing* is a drawing of rooms on a grid, a *strip* is some of its columns, and `page` is a width.
"""

from collections.abc import Iterator
from itertools import zip_longest

from adventure.core.lines import Line, as_lines
from adventure.core.text import width
from adventure.house.map.drawing import COLUMN_GAP, Axis, Drawing

LONGEST_GAP = 8  # A strip keeps this many empty rows, to line up with its neighbours.


def heading(floor: int) -> Line:
    if floor < 0:
        return Line(f"Basement {-floor}", "heading")
    return Line(f"Floor {floor}" if floor else "Ground floor", "heading")


def floor_lines(wings: list[Drawing], page: int) -> list[Line]:
    lines = [heading(wings[0].floor)]
    waiting: list[Drawing] = []  # These wings will stand side by side.
    for wing in wings:
        used = sum(one.columns.length + COLUMN_GAP for one in waiting)
        if used + wing.columns.length > page:
            lines += side_by_side(waiting)
            waiting = []
        if wing.columns.length > page:
            lines += strips(wing, page)
        else:
            waiting.append(wing)
    return lines + side_by_side(waiting)


def side_by_side(wings: list[Drawing]) -> list[Line]:
    """The last line of each drawing is the empty gap below it, which is left off."""
    drawings = [wing.lines(wing.columns.all, wing.rows.all)[:-1] for wing in wings]
    widths = [wing.columns.length + COLUMN_GAP for wing in wings]
    lines = []
    for pieces in zip_longest(*drawings, fillvalue=""):
        lines.append("".join(map(padded, pieces, widths)).rstrip())
    for wing in wings:
        for note in wing.notes.values():
            lines += note
    return as_lines([*lines, ""], "map") if wings else []


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def strips(wing: Drawing, page: int) -> Iterator[Line]:
    """A wide wing, as one strip below another. Each has a heading and its own notes."""
    parts = cut_to_fit(wing.columns, page)
    for number, columns in enumerate(parts, 1):
        label = f"Strip {number} of {len(parts)}"
        place = f", west to east: columns {columns.start + 1} to {columns.stop}"
        yield Line(label + place if len(label + place) <= page else label, "heading")
        notes = wing.notes_on(columns, wing.rows.all)
        yield from as_lines([*strip(wing, columns), *notes, ""], "map")


def cut_to_fit(columns: Axis, page: int) -> list[range]:
    parts = [range(1)]
    for column in columns.all[1:]:
        wider = range(parts[-1].start, column + 1)
        if len(columns.span(wider)) <= page:
            parts[-1] = wider
        else:
            parts.append(range(column, column + 1))
    return parts


def strip(wing: Drawing, columns: range) -> list[str]:
    """These columns, down to their last room. A long run of empty rows is only counted."""
    rows = {row for column in columns for row in wing.rooms_in[column]}
    lines = []
    done = 0  # So many rows have been dealt with.
    for row in sorted(rows):
        if row - done > LONGEST_GAP:
            lines.append(f"({row - done} empty rows)")
            done = row
        lines += wing.lines(columns, range(done, row + 1))
        done = row + 1
    return lines if lines[-1] else lines[:-1]  # The last gap stays only if an exit crosses it.
