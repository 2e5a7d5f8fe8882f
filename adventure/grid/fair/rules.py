"""The rules of the fair grid, where each visited cell counts the hazards beside it.

Besides single steps, the player can mark the cells that they believe are deadly, and give commands
that make many steps at once. A *zero* is a clue that counts no hazard.
"""

import re
from collections.abc import Sequence

from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Note, refuse
from adventure.grid.board import POTION, SWORD, Board, Cell
from adventure.grid.fair.dealer import LEVELS, is_too_easy, needs_a_guess
from adventure.grid.fair.notation import CELL_AND_WORD, MARK_NAMES, MARKS, cell_name, mark_command
from adventure.grid.fair.walks import Walk
from adventure.grid.hunt import Hunt
from adventure.grid.rules import Grid

USAGE = {
    "go": "go ROW COLUMN walks to a visited cell, or to a hidden cell beside one.",
    "open": "open ROW COLUMN does the same, and then enters every cell beside a zero.",
    "mark": "mark ROW COLUMN monster, venom or none notes what you believe of a hidden cell.",
    "sweep": "sweep enters every cell beside a clue whose hazards are all met or marked.",
}
# These verbs take a cell, and then one of these words. Only the expert level has `flag`.
WORDS_AFTER_CELL = {
    "go": [""],
    "open": [""],
    "mark": list(MARKS),
    "flag": ["", "monster", "m", "venom", "v"],
}


class FairGrid(Grid):
    name = "fair"
    goal = (
        "Collect every treasure. Each visited cell counts the monsters and the venoms in the four"
        " cells beside it. Step only where the counts prove it safe, or ask for a hint."
    )
    usage = USAGE  # The expert level, which is a subclass, has more verbs.

    def __init__(self, board: Board, walls: bool, level: str, typed: bool) -> None:
        """Every grid is made with these arguments, but a fair one has walls whatever is asked."""
        super().__init__(board, walls=True, level=level, typed=typed)
        self.has_tools = board.total(SWORD) + board.total(POTION) > 0
        self.clues = {cell: board.clue(cell, self.steps) for cell in board.cells()}

    def obstacle(self, hunt: Hunt, cell: Cell) -> str:
        if cell == hunt.at:
            return "You are there already."
        if mark := hunt.mark_at(cell):
            name = MARK_NAMES[mark]
            return f"{cell_name(cell)} is marked: {name}. Take the mark off to enter it."
        return super().obstacle(hunt, cell)

    def interpret(self, state: Hunt, command: str) -> Meaning:
        if command == "sweep":
            return self.sweep(state)
        if command == "open":  # With no cell, this is how a screen begins each game.
            return self.head_start(state)
        verb, _, rest = command.partition(" ")
        if verb not in self.usage:
            return super().interpret(state, command)
        match = re.fullmatch(CELL_AND_WORD, rest)
        word = match["word"] if match and match["word"] else ""
        if not match or word not in WORDS_AFTER_CELL.get(verb, []):
            return refuse(self.usage[verb])
        cell = int(match["row"]), int(match["col"])
        if not self.board.has(cell):
            last_row = self.board.height - 1
            last_col = self.board.width - 1
            return refuse(f"The rows are 0 to {last_row}, and the columns 0 to {last_col}.")
        return self.use_cell(state, verb, cell, MARKS.get(word, ""))

    def use_cell(self, hunt: Hunt, verb: str, cell: Cell, hazard: str) -> Meaning:
        """Obey a command that names a cell of the board."""
        if verb == "mark":
            return self.mark(hunt, cell, hazard)
        return self.walk_to(hunt, cell, opens_zeros=verb == "open")

    def mark(self, hunt: Hunt, cell: Cell, hazard: str) -> Meaning:
        if hunt.has_seen(cell):
            return refuse(f"{cell_name(cell)} has been visited. Only a hidden cell can be marked.")
        return Note(mark_command(cell, hazard))

    def walk_to(self, hunt: Hunt, cell: Cell, opens_zeros: bool) -> Meaning:
        if obstacle := self.obstacle(hunt, cell):
            return refuse(obstacle)
        walk = Walk(self, hunt)
        walk.go({cell})
        if not walk.moves:
            return refuse(f"{cell_name(cell)} is not beside any cell that you have visited.")
        if opens_zeros and not walk.hunt.outcome:
            walk.open_zeros()
        return walk.result()

    def sweep(self, hunt: Hunt) -> Meaning:
        walk = Walk(self, hunt)
        walk.sweep()
        if not walk.moves:
            return refuse("Nothing to sweep. Mark all the hazards beside a clue first.")
        return walk.result()

    def head_start(self, hunt: Hunt) -> Meaning:
        """Open the zeros round the start. Undo leaves these moves alone."""
        walk = Walk(self, hunt)
        walk.open_zeros()
        if not walk.moves:
            return refuse("There is no zero to open.")
        return walk.result()._replace(is_head_start=True)

    def is_legal(self, state: Hunt, move: str) -> bool:
        if move.startswith("mark "):
            return self.interpret(state, move) == Note(move)
        return super().is_legal(state, move)

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        if not move.startswith("mark "):
            return super().execute(state, move)
        _, row, col, name = move.split()
        cell = int(row), int(col)
        news = "has no mark" if name == "none" else f"is marked: {name}"
        return state.with_mark(cell, MARKS[name]), [Line(f"{cell_name(cell)} {news}.", "tally")]

    def undo(self, earlier: Hunt, now: Hunt, moves: Sequence[str]) -> tuple[Hunt, list[Line]]:
        what = moves[0] if len(moves) == 1 else f"{len(moves):,} moves"
        return earlier._replace(marks=now.marks), [Line(f"Undone: {what}.")]

    def facts(self, state: Hunt) -> Json:
        cells = sorted(set(state.cells_seen()) - self.board.silent)
        return super().facts(state) | {"clues": [[*cell, *self.clues[cell]] for cell in cells]}

    def marked(self, hunt: Hunt) -> dict[Cell, str]:
        """Find the hazard that is marked or flagged at each cell that has one."""
        return dict(hunt.marks) | {cell: self.board.at(cell) for cell in hunt.flags}

    def visible(self, state: Hunt) -> Json:
        marks = [[*cell, MARK_NAMES[hazard]] for cell, hazard in self.marked(state).items()]
        return self.facts(state) | {"marks": sorted(marks)}

    def warnings(self) -> list[str]:
        is_typed = not self.uses_seed  # A board that we dealt never needs a guess.
        if is_typed and self.treasures and needs_a_guess(self.board):
            guess = "Warning: this board needs a guess. The clues do not reach every treasure."
            return [*self.notices, guess]
        return super().warnings()

    def help(self, state: Hunt) -> list[Line]:
        return [*super().help(state), *as_lines(self.usage.values())]

    def result(self, ending: str, turn: int, score: int) -> str:
        """The game makes most of the moves for the player, so their number is left out."""
        return f"{ending}. Score: {score}."

    def is_dull(self) -> bool:
        return self.level in LEVELS and is_too_easy(self.board)
