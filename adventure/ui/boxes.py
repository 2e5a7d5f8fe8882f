"""Lines round cells whose sizes are already known.

rich's Table measures and wraps every cell, which a board does not need. Loading and drawing one
would add a fifth to the time to the first screen.
"""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from adventure.ui.widgets import FAINT

Row = Sequence[Text]


def boxed(*groups: Sequence[Row]) -> list[Text]:
    """Rows of cells, with a line between the columns and between the groups of rows."""
    rows = [row for group in groups for row in group]
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]

    def rule(left: str, joint: str, right: str) -> Text:
        return Text.assemble((left + joint.join("─" * width for width in widths) + right, FAINT))

    def drawn(row: Row) -> Text:
        line = Text.assemble(("│", FAINT))
        for cell, width in zip(row, widths, strict=True):
            line.append(cell).append(" " * (width - cell.cell_len)).append("│", FAINT)
        return line

    lines: list[Text] = []
    for group in groups:
        lines += [rule(*"├┼┤") if lines else rule(*"╭┬╮"), *map(drawn, group)]
    return [*lines, rule(*"╰┴╯")]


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
            yield from Text().append(line).render(console, end="\n")
