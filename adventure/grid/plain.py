"""The grid in plain output, for pipes and screen readers. A move's messages go under the board.

     .  E [T] .         The player is at [T], and a dot is a hidden cell.
    +TREASURE
    Score: [2] Sword: [0] Potion: [0]

Subclasses change what each cell and the last line show.
"""

from adventure.core.reply import Reply
from adventure.core.views import PlainView
from adventure.grid.board import Cell
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.rules import Grid


class GridPlain(PlainView[Grid]):
    prompt = "Press L, U, R, D to move: "
    legend: tuple[str, ...] = ()  # These lines come under the first board only.

    def above(self, reply: Reply) -> list[str]:
        lines = self.board_lines(reply.state)
        return [*lines, *self.legend] if reply.kind == "start" else lines

    def board_lines(self, hunt: Hunt) -> list[str]:
        rows = self.rules.board.table(lambda cell: self.square(hunt, cell))
        return ["".join(row).rstrip() for row in rows]

    def square(self, hunt: Hunt, cell: Cell) -> str:
        contents = self.contents(hunt, cell)
        return f"[{contents}]" if cell == hunt.at else f" {contents} "

    def below(self, reply: Reply) -> list[str]:
        counts = self.counters(reply.state).items()
        return [" ".join(f"{name}: [{number}]" for name, number in counts)]

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        return self.rules.letter(hunt, cell).replace(HIDDEN, ".")

    def counters(self, hunt: Hunt) -> dict[str, int]:
        return basic_counters(hunt)


def basic_counters(hunt: Hunt) -> dict[str, int]:
    return {"Score": hunt.score, "Sword": hunt.swords, "Potion": hunt.potions}
