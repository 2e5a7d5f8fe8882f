"""The fair grid: clues, the player's marks, and the commands that spare them the walking."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import product

from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Note, carry_out, refuse
from adventure.grid.board import MONSTER, TREASURE, VENOM, Cell, Counts
from adventure.grid.fair.dealer import needs_a_guess
from adventure.grid.fair.walks import Walk
from adventure.grid.hunt import Hunt
from adventure.grid.rules import Grid

MARKS = {"monster": MONSTER, "venom": VENOM, "none": ""}
MARK_NAMES = {letter: name for name, letter in MARKS.items()}
MARK_SPELLINGS = {name: name for name in MARKS} | {name[0]: name for name in MARKS}
# This matches "3 4", "(3,4)" as a hint writes it, and "3 4 monster".
CELL_AND_WORD = r"\(?(?P<row>[0-9]{1,9})[ ,]+(?P<col>[0-9]{1,9})\)?(?: (?P<word>\w+))?"
USAGE = {
    "go": "go ROW COLUMN walks to a visited cell, or to a hidden cell beside one.",
    "open": "open ROW COLUMN does the same, and then enters every cell beside a zero.",
    "mark": "mark ROW COLUMN monster, venom or none notes what you believe of a hidden cell.",
    "sweep": "sweep enters every cell beside a clue whose hazards are all met or marked.",
}


class FairGrid(Grid):
    @cached_property
    def clues(self) -> dict[Cell, Counts]:
        """The monsters and venoms beside every cell, seen or not."""
        cells = product(range(self.board.height), range(self.board.width))
        return {cell: self.board.clue(cell) for cell in cells}

    def obstacle(self, state: Hunt, move: str) -> str:
        return super().obstacle(state, move) or mark_in_the_way(state, self.beyond(state.at, move))

    def interpret(self, state: Hunt, command: str) -> Meaning:
        if command == "sweep":
            return self.sweep(state)
        if command == "open":
            return self.open(state)
        verb, _, rest = command.partition(" ")
        if verb not in USAGE:
            return super().interpret(state, command)
        parts = re.fullmatch(CELL_AND_WORD, rest)
        if not parts or not may_follow_cell(verb, parts["word"]):
            return refuse(USAGE[verb])
        cell = int(parts["row"]), int(parts["col"])
        if cell not in self.clues:
            return self.off_the_board()
        if verb == "mark":
            return self.mark(state, cell, MARK_SPELLINGS[parts["word"]])
        return self.go(state, cell, opens_zeros=verb == "open")

    def off_the_board(self) -> Meaning:
        last_row, last_col = self.board.height - 1, self.board.width - 1
        return refuse(f"The rows are 0 to {last_row}, and the columns 0 to {last_col}.")

    def go(self, hunt: Hunt, cell: Cell, opens_zeros: bool) -> Meaning:
        walk = Walk(self.board, self.clues, hunt)
        if cell == hunt.at:
            return refuse("You are there already.")
        if why := mark_in_the_way(hunt, cell):
            return refuse(why)
        if not walk.go({cell}):
            return refuse(f"{cell_name(cell)} is not beside any cell that you have visited.")
        moves = Moves(tuple(walk.moves))
        return self.with_zeros(hunt, moves) if opens_zeros else moves

    def with_zeros(self, hunt: Hunt, first: Moves) -> Moves:
        """Extend some moves: enter every cell beside a zero, and then walk back."""
        after, _ = carry_out(self, hunt, first)
        if after.outcome:
            return first
        walk = Walk(self.board, self.clues, after)
        walk.sweep(zeros_only=True)
        walk.go({after.at})
        moves = Moves((*first.moves, *walk.moves))
        if not walk.left_last_treasure:
            return moves
        _, say = carry_out(self, hunt, moves)
        return moves._replace(summary=[*say, Line("The last treasure is beside a zero. Take it!")])

    def open(self, hunt: Hunt) -> Meaning:
        zeros = self.with_zeros(hunt, Moves(()))._replace(is_head_start=True)
        return zeros if zeros.moves else refuse("There is no zero to open.")

    def sweep(self, hunt: Hunt) -> Meaning:
        walk = Walk(self.board, self.clues, hunt)
        walk.sweep()
        if not walk.moves:
            return refuse("Nothing to sweep. Mark all the hazards beside a clue first.")
        return Moves(tuple(walk.moves))

    def mark(self, hunt: Hunt, cell: Cell, name: str) -> Meaning:
        if hunt.has_seen(cell):
            return refuse(f"{cell_name(cell)} has been visited. Only a hidden cell can be marked.")
        return Note(mark_command(cell, MARKS[name]))

    def is_legal(self, state: Hunt, move: str) -> bool:
        if move.startswith("mark "):
            return self.interpret(state, move) == Note(move)
        return super().is_legal(state, move)

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        if not move.startswith("mark "):
            return super().execute(state, move)
        _, row, col, name = move.split()
        cell = int(row), int(col)
        marks = state.marks - {(cell, MONSTER), (cell, VENOM)}
        if name == "none":
            news = f"{cell_name(cell)} has no mark."
        else:
            marks |= {(cell, MARKS[name])}
            news = f"{cell_name(cell)} is marked: {name}."
        return state._replace(marks=marks), [Line(news, "tally")]

    def undo(self, earlier: Hunt, now: Hunt, moves: Sequence[str]) -> tuple[Hunt, list[Line]]:
        what = moves[0] if len(moves) == 1 else f"{len(moves):,} moves"
        return earlier._replace(marks=now.marks), [Line(f"Undone: {what}.")]

    def facts(self, state: Hunt) -> Json:
        clues = [[*cell, *self.clues[cell]] for cell in sorted(state.cells_seen())]
        return super().facts(state) | {"clues": clues}

    def visible(self, state: Hunt) -> Json:
        marks = [[*cell, MARK_NAMES[letter]] for cell, letter in sorted(state.marks)]
        return self.facts(state) | {"marks": marks}

    def warnings(self) -> list[str]:
        is_typed = not self.uses_seed  # A board that we dealt never needs a guess.
        if is_typed and self.board.find(TREASURE) and needs_a_guess(self.board):
            guess = "Warning: this board needs a guess. The clues do not reach every treasure."
            return [*self.notices, guess]
        return super().warnings()

    def help(self, state: Hunt) -> list[Line]:
        return [*super().help(state), *as_lines(USAGE.values())]


def may_follow_cell(verb: str, word: str | None) -> bool:
    """`mark` needs a word after its cell, `go` and `open` take none, and `sweep` takes no cell."""
    if verb == "mark":
        return word in MARK_SPELLINGS
    return verb != "sweep" and word is None


def mark_in_the_way(hunt: Hunt, cell: Cell) -> str:
    """Say why the cell cannot be entered, or return "" if it has no mark."""
    mark = hunt.mark_at(cell)
    if not mark:
        return ""
    return f"{cell_name(cell)} is marked: {MARK_NAMES[mark]}. Take the mark off to enter it."


def mark_command(cell: Cell, mark: str) -> str:
    row, col = cell
    return f"mark {row} {col} {MARK_NAMES[mark]}"


def cell_name(cell: Cell) -> str:
    row, col = cell
    return f"Row {row}, column {col}"
