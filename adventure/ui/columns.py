"""Lists in columns, one line a row, for when they must be short or quick. It needs no rich."""

import shutil
from collections.abc import Sequence

from adventure.core.text import harmless, width
from adventure.terminal import streams

GAP = "  "
RIGHT = ("#", "Score", "Moves")  # the headings of numbers
NARROWEST = 6


def page_width() -> int:
    return shutil.get_terminal_size().columns if streams.is_screen() else 120


def in_columns(headings: Sequence[str], rows: Sequence[Sequence[object]], room: int) -> list[str]:
    """The headings and then each row. Empty columns are left out, and the widest are cut to fit."""
    cells = [["" if cell is None else harmless(str(cell)[:60]) for cell in row] for row in rows]
    used = [i for i in range(len(headings)) if any(row[i] for row in cells)]
    widths = {i: max(width(row[i]) for row in [headings, *cells]) for i in used}
    while sum(widths.values()) + len(GAP) * (len(used) - 1) > room:
        widest = max(used, key=lambda i: widths[i])
        if widths[widest] <= NARROWEST:
            break
        widths[widest] -= 1
    return [
        GAP.join(fitted(row[i], widths[i], headings[i] in RIGHT) for i in used).rstrip()
        for row in [headings, *cells]
    ]


def fitted(text: str, room: int, to_the_right: bool) -> str:
    if width(text) > room:
        while width(text) >= room:
            text = text[:-1]
        text += "…"
    space = " " * (room - width(text))
    return space + text if to_the_right else text + space
