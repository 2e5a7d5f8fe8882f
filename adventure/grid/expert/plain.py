"""The expert level in plain output. Clues keep their full counts, as they do for bots.

   0     1     2     3
0  E1/2  E~    M!    .V?        a clue, a silent cell, a flag and a mark
"""

from adventure.grid.board import HAZARDS, SILENT, Cell
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.fair.plain import FairPlain
from adventure.grid.hunt import Hunt


class ExpertPlain(FairPlain):
    rules: ExpertGrid
    prompt = "> "
    legend = (
        "E1/2 has 1 monster and 2 venoms in the eight cells round it, and E~ is silent.",
        "Type open to begin, and help for the commands.",
    )

    def board_lines(self, hunt: Hunt) -> list[str]:
        columns = "".join(f" {col:<5}" for col in range(self.rules.board.width))
        rows = [f"{row} {line}" for row, line in enumerate(super().board_lines(hunt))]
        return [f"  {columns}".rstrip(), *rows]

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        board = self.rules.board
        if cell in hunt.flags:
            return f"{board.at(cell)}!  "
        if cell in board.silent and hunt.has_seen(cell):
            return f"{board.at(cell)}{SILENT}  "
        return super().contents(hunt, cell).replace("!", "?")

    def counters(self, hunt: Hunt) -> dict[str, int]:
        counters = {"Score": hunt.score}
        for hazard, name in HAZARDS.items():
            counters[f"{name.title()}s left"] = self.rules.left(hunt, hazard)
        return counters | {"Treasures left": hunt.treasures_left}
