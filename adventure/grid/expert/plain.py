"""The expert grid in plain output, for pipes and screen readers.

Rows and columns are numbered. Clues keep their full counts, as they do for bots:

    E1/2    a clue of one monster and two venoms        M!      a flag on a monster
    E~      an empty cell with no clue                  .V?     a cell that is marked as venom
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
        return super().contents(hunt, cell).replace("!", "?")  # Here "!" is kept for flags.

    def counters(self, hunt: Hunt) -> dict[str, int]:
        counters = {"Score": hunt.score}
        for hazard, name in HAZARDS.items():
            counters[f"{name.title()}s left"] = self.rules.left(hunt, hazard)
        return counters | {"Treasures left": hunt.treasures_left}
