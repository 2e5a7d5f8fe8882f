"""The expert level in plain output. Clues keep their full counts, as they do for bots."""

from adventure.core.reply import Reply
from adventure.grid.board import HAZARDS, Cell, Counts
from adventure.grid.expert.cells import BIT, WIDTH
from adventure.grid.expert.layout import SILENT
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.hunt import Hunt
from adventure.grid.plain import FairPlain, GridPlain

LEGEND = [
    "E1/2 has 1 monster and 2 venoms in the eight cells round it, and E~ is silent.",
    "Type open to begin, and help for the commands.",
]


class ExpertPlain(FairPlain):
    rules: ExpertGrid
    prompt = "> "

    def above(self, reply: Reply) -> list[str]:
        columns = "".join(f" {col:<5}" for col in range(WIDTH))
        rows = [f"{row} {line}" for row, line in enumerate(GridPlain.above(self, reply))]
        return [f"  {columns}".rstrip(), *rows, *(LEGEND if reply.kind == "start" else [])]

    def contents(self, hunt: Hunt, cell: Cell) -> str:
        thing = self.rules.board.at(cell)
        if BIT[cell] & self.rules.flags(hunt):
            return f"{thing}!  "
        if BIT[cell] & hunt.known & self.rules.puzzle.silent:
            return f"{thing}{SILENT}  "
        return super().contents(hunt, cell).replace("!", "?")

    def clue(self, cell: Cell) -> Counts:
        return self.rules.clues[cell]

    def counters(self, hunt: Hunt) -> dict[str, int]:
        left = {f"{name.title()}s left": self.rules.left(hunt, it) for it, name in HAZARDS.items()}
        return {"Score": hunt.score, **left, "Treasures left": hunt.treasures_left}
