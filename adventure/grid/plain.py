"""The grid in plain output: the board above the messages, and the status line below them."""

from adventure.core.plain import PlainView
from adventure.core.reply import Reply
from adventure.grid.board import Cell
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.rules import Grid

CLUE_LEGEND = "E1/2 has 1 monster and 2 venoms beside it. Rows and columns count from 0."


class GridPlain(PlainView[Grid]):
    prompt = "Press L, U, R, D to move: "

    def above(self, reply: Reply) -> list[str]:
        board, hunt = self.rules.board, reply.state

        def square(cell: Cell) -> str:
            return ("[{}]" if cell == hunt.at else " {} ").format(self.contents(hunt, cell))

        return [
            "".join(square((row, col)) for col in range(board.width)).rstrip()
            for row in range(board.height)
        ]

    def below(self, reply: Reply) -> list[str]:
        counts = self.counters(reply.state).items()
        return [" ".join(f"{name}: [{number}]" for name, number in counts)]

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        return self.rules.letter(hunt, cell).replace(HIDDEN, ".")

    def counters(self, hunt: Hunt) -> dict[str, int]:
        return course_counters(hunt)


class FairPlain(GridPlain):
    def above(self, reply: Reply) -> list[str]:
        return super().above(reply) + [CLUE_LEGEND] * (reply.kind == "start")

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        letter = super().contents(hunt, cell)
        if hunt.has_seen(cell):
            return "{}{}/{}".format(letter, *self.rules.board.clue(cell))
        mark = hunt.mark_at(cell)
        return f"{letter}{mark}! " if mark and not hunt.outcome else f"{letter}   "

    def counters(self, hunt: Hunt) -> dict[str, int]:
        return course_counters(hunt) | {"Treasures left": hunt.treasures_left}


def course_counters(hunt: Hunt) -> dict[str, int]:
    return {"Score": hunt.score, "Sword": hunt.swords, "Potion": hunt.potions}
