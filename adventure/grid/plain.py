"""The grid in plain output: the board above the messages, and the status line below them."""

from adventure.core.reply import Reply
from adventure.core.views import PlainView
from adventure.grid.board import Cell, Counts
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.rules import Grid

CLUE_LEGEND = "E1/2 has 1 monster and 2 venoms beside it. Rows and columns count from 0."


class GridPlain(PlainView[Grid]):
    prompt = "Press L, U, R, D to move: "

    def above(self, reply: Reply) -> list[str]:
        board = self.rules.board
        lines = []
        for row in range(board.height):
            squares = [self.square(reply.state, (row, col)) for col in range(board.width)]
            lines.append("".join(squares).rstrip())
        return lines

    def square(self, hunt: Hunt, cell: Cell) -> str:
        contents = self.contents(hunt, cell)
        return f"[{contents}]" if cell == hunt.at else f" {contents} "

    def below(self, reply: Reply) -> list[str]:
        counts = self.counters(reply.state).items()
        return [" ".join(f"{name}: [{number}]" for name, number in counts)]

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        return self.rules.letter(hunt, cell).replace(HIDDEN, ".")

    def counters(self, hunt: Hunt) -> dict[str, int]:
        return course_counters(hunt)


class FairPlain(GridPlain):
    """Each cell is four characters wide, with room for a clue ("E1/2") or a mark (".M! ")."""

    def above(self, reply: Reply) -> list[str]:
        lines = super().above(reply)
        return [*lines, CLUE_LEGEND] if reply.kind == "start" else lines

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        letter = super().contents(hunt, cell)
        if hunt.has_seen(cell):
            monsters, venoms = self.clue(cell)
            return f"{letter}{monsters}/{venoms}"
        mark = hunt.mark_at(cell)
        return f"{letter}{mark}! " if mark and not hunt.outcome else f"{letter}   "

    def clue(self, cell: Cell) -> Counts:
        return self.rules.board.clue(cell)

    def counters(self, hunt: Hunt) -> dict[str, int]:
        counters = course_counters(hunt) if self.rules.has_tools else {"Score": hunt.score}
        return counters | {"Treasures left": hunt.treasures_left}


def course_counters(hunt: Hunt) -> dict[str, int]:
    return {"Score": hunt.score, "Sword": hunt.swords, "Potion": hunt.potions}
