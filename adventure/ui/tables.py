"""Tables that are printed once, such as the odds of fights."""

import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from adventure.core.text import harmless
from adventure.terminal import streams
from adventure.ui.widgets import ACCENT, FAINT

NUMBERS = ("hp", "Win", "Rounds")


def show_table(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    screen = streams.is_screen()
    console = Console(force_terminal=screen, legacy_windows=False, width=None if screen else 120)
    table = Table(box=box.ROUNDED, border_style=FAINT, header_style="bold")
    cells = [["" if cell is None else harmless(str(cell))[:60] for cell in row] for row in rows]
    used = [i for i in range(len(headings)) if any(row[i] for row in cells)]
    for i in used:
        table.add_column(
            headings[i], justify="right" if headings[i] in NUMBERS else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*(Text(row[i]) for i in used))
    with console.capture() as capture:
        console.print(Text(harmless(title), ACCENT))
        if console.width >= 8 * len(used):
            console.print(table)
        else:  # where a table would come out blank
            console.print(Text("\n".join(", ".join(filter(None, row)) for row in cells)))
    sys.stdout.write(capture.get())
