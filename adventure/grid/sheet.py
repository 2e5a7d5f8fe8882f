"""Laying a board out on the screen: how much of it shows, how large, and where each cell falls."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from rich.text import Text

from adventure.grid.board import Board, Cell
from adventure.ui.boxes import boxed
from adventure.ui.widgets import ACCENT, BAD, FAINT, GOOD, Size

COLOURS = {"T": "bold yellow", "M": BAD, "S": "bold cyan", "P": GOOD, "V": "bold magenta", "E": ""}
AROUND = 9  # lines of a page that the box, the numbers and the messages take
LABEL_WIDTH = 2  # of a row's number


class Sheet(NamedTuple):
    board: Board
    rows: range  # those that show
    cols: range
    lines: Literal["ruled", "boxed", "bare"]  # round every cell, round the board, or none
    numbered: bool
    cell_width: int
    cell_height: int = 1

    @property
    def margin(self) -> int:
        """The columns of the screen before the first cell."""
        return (self.lines != "bare") + self.numbered * (LABEL_WIDTH + (self.lines == "ruled"))

    @property
    def width(self) -> int:
        if self.lines == "ruled":
            return self.margin + len(self.cols) * (self.cell_width + 1)
        return self.margin + len(self.cols) * self.cell_width + (self.lines == "boxed")

    @property
    def height(self) -> int:
        if self.lines == "ruled":
            return 1 + 2 * self.numbered + len(self.rows) * (self.cell_height + 1)
        return self.numbered + len(self.rows) + 2 * (self.lines == "boxed")

    @property
    def more(self) -> str:
        """An arrow for each side on which the board goes on."""
        cut = (
            self.cols.start > 0,
            self.rows.start > 0,
            self.cols.stop < self.board.width,
            self.rows.stop < self.board.height,
        )
        return "".join(arrow for arrow, is_cut in zip("◂▴▸▾", cut, strict=True) if is_cut)

    def cell_at(self, x: int, y: int) -> Cell | None:
        """None on a line, a number or anything else that is not a cell."""
        rule = self.lines == "ruled"
        above = (self.lines != "bare") + self.numbered * (1 + rule)
        down, inside_y = divmod(y - above, self.cell_height + rule)
        across, inside_x = divmod(x - self.margin, self.cell_width + rule)
        is_inside = inside_y < self.cell_height and inside_x < self.cell_width
        if is_inside and 0 <= down < len(self.rows) and 0 <= across < len(self.cols):
            return self.rows[down], self.cols[across]
        return None

    def drawn(self, square: Callable[[Cell], Text], lit: Cell | None = None) -> list[Text]:
        """`lit` is a cell whose row and column numbers stand out."""
        table = [[square((row, col)) for col in self.cols] for row in self.rows]
        if self.numbered:
            lit_row, lit_col = lit or (None, None)
            heads = [number(f"{col:^{self.cell_width}}", col == lit_col) for col in self.cols]
            labels = [number(f"{row:>{LABEL_WIDTH}}", row == lit_row) for row in ("", *self.rows)]
            table = [[label, *line] for label, line in zip(labels, [heads, *table], strict=True)]
        if self.lines == "ruled":
            gap = [[Text()] * len(table[0])] * (self.cell_height // 2)
            heading, body = table[: self.numbered], table[self.numbered :]
            return boxed(*([line] for line in heading), *([*gap, line, *gap] for line in body))
        joined = [Text().join(line) for line in table]
        if self.lines == "boxed":
            return boxed([[line] for line in joined], more=self.more)
        return [*joined, Text(f"More: {self.more}", ACCENT)] if self.more else joined


def number(text: str, is_lit: bool) -> Text:
    return Text(text, ACCENT if is_lit else FAINT)


def whole(board: Board, numbered: bool, cell_width: int, cell_height: int = 1) -> Sheet:
    rows, cols = range(board.height), range(board.width)
    return Sheet(board, rows, cols, "ruled", numbered, cell_width, cell_height)


def windows(full: Sheet, centre: Cell, size: Size, last: Sheet | None) -> list[Sheet]:
    """Ways to show a board without ruled lines, the largest first."""
    board = full.board
    across = (size.width - full._replace(lines="boxed").margin - 1) // full.cell_width
    if across < min(3, board.width):
        return []
    cols = window(centre[1], board.width, across, last and last.cols)

    def sheet(lines: Literal["boxed", "bare"], down: int) -> Sheet:
        rows = window(centre[0], board.height, down, last and last.rows)
        return full._replace(rows=rows, cols=cols, lines=lines)

    heights = range(min(board.height, size.height), min(2, board.height - 1), -1)
    return [
        sheet("boxed", max(10, size.height - AROUND)),
        *(sheet("bare", down) for down in heights),
    ]


def window(centre: int, length: int, room: int, last: range | None) -> range:
    """It stays where it last was until the centre comes to its edge."""
    start = centre - room // 2
    if last and last.start < centre < last.start + room - 1:
        start = last.start
    start = max(0, min(start, length - room))
    return range(start, min(length, start + room))
