"""Lines round cells whose sizes are already known.

rich's Table measures and wraps every cell, which a board does not need. Loading and drawing one
would add a fifth to the time to the first screen.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.text import Span, Text

from adventure.ui.widgets import ACCENT, FAINT

Row = Sequence[Text]


def boxed(*groups: Sequence[Row], more: Collection[str] = ()) -> list[Text]:
    """Rows of cells, with a line between the columns and between the groups of rows.

    `more` has the arrows, of ◂▴▸▾, for the sides beyond which the table goes on.
    """
    rows = [row for group in groups for row in group]
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    left, right = ((arrow, ACCENT) if arrow in more else ("│", FAINT) for arrow in "◂▸")

    def rule(start: str, joint: str, end: str, arrow: str = "") -> Text:
        if arrow in set(more):
            inner = sum(widths) + len(widths) - 1
            return Text.assemble(
                (start, FAINT), ((f" {arrow} " * inner)[:inner], ACCENT), (end, FAINT)
            )
        return Text.assemble((start + joint.join("─" * width for width in widths) + end, FAINT))

    def drawn(row: Row) -> Text:
        line = Text.assemble(left)
        for number, (cell, width) in enumerate(zip(row, widths, strict=True), 1):
            line.append(cell).append(" " * (width - cell.cell_len))
            line.append(*(right if number == len(row) else ("│", FAINT)))
        return line

    lines: list[Text] = []
    for group in groups:
        lines += [rule(*"├┼┤") if lines else rule(*"╭┬╮▴"), *map(drawn, group)]
    return [*lines, rule(*"╰┴╯▾")]


def side_by_side(left: Sequence[Text], right: Sequence[Text], column: int) -> list[Text]:
    """With the lines on the right starting at this column."""
    return [
        Text.assemble(first, " " * (column - first.cell_len), second)
        for first, second in zip_longest(left, right, fillvalue=Text())
    ]


class Drawing:
    """Lines that are cut off rather than wrapped, if they are too wide."""

    def __init__(self, lines: Sequence[Text]) -> None:
        self.lines = lines

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.lines:
            line = Text().append(line)  # which turns its own style into a span
            yield from segments(console, line.plain, tuple(line.spans))


@lru_cache(maxsize=256)
def segments(console: Console, plain: str, spans: tuple[Span, ...]) -> list[Segment]:
    """A key changes only a row or two of a board, so the others need not be worked out again."""
    return list(Text(plain, spans=list(spans)).render(console, end="\n"))
