"""The grid in plain output: the board above the messages, and the status line below them."""

from adventure.core.reply import Reply
from adventure.grid.board import Cell
from adventure.grid.rules import HIDDEN, Grid, Hunt
from adventure.ui.plain import PlainView

CLUE_LEGEND = "E1/2 has 1 monster and 2 venoms beside it. Rows and columns count from 0."


def make(grid: Grid) -> "GridPlain":
    return GridPlain(grid)


class GridPlain(PlainView[Grid]):
    prompt = "Press L, U, R, D to move: "

    def above(self, reply: Reply) -> list[str]:
        board = self.rules.board
        rows = [
            "".join(self.square(reply.state, (row, col)) for col in range(board.width)).rstrip()
            for row in range(board.height)
        ]
        return [*rows, CLUE_LEGEND] if self.rules.variant.clues and reply.kind == "start" else rows

    def below(self, reply: Reply) -> list[str]:
        counts = counters(self.rules, reply.state).items()
        return [" ".join(f"{name}: [{number}]" for name, number in counts)]

    def square(self, hunt: Hunt, cell: Cell) -> str:
        text = self.rules.letter(hunt, cell).replace(HIDDEN, ".")
        if self.rules.variant.clues:
            text += "{}/{}".format(*self.rules.clues[cell]) if hunt.has_seen(cell) else "   "
        return f"[{text}]" if cell == hunt.at else f" {text} "


def counters(grid: Grid, hunt: Hunt) -> dict[str, int]:
    counts = {"Score": hunt.score, "Sword": hunt.swords, "Potion": hunt.potions}
    return counts | {"Treasures left": hunt.treasures_left} if grid.variant.clues else counts
