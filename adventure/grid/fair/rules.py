"""The fair grid: clues, the player's marks, and the commands that spare them the walking."""

import re
from collections.abc import Sequence
from functools import cached_property

from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Note, carry_out, refuse
from adventure.grid.board import MONSTER, TREASURE, VENOM, Cell
from adventure.grid.fair.dealer import needs_a_guess
from adventure.grid.fair.walks import Clues, Walk
from adventure.grid.hunt import Hunt
from adventure.grid.rules import Grid

MARKS = {"monster": MONSTER, "venom": VENOM, "none": ""}
MARK_NAMES = {letter: name for name, letter in MARKS.items()}
MARK_SPELLINGS = {word: name for name in MARKS for word in (name, name[0])}
CELL = r"\(?([0-9]{1,9})[ ,]+([0-9]{1,9})\)?"  # "3 4", or "(3,4)" as a hint writes it
USAGE = {
    "go": "go ROW COLUMN walks to a visited cell, or to a hidden cell beside one.",
    "open": "open ROW COLUMN does the same, and then enters every cell beside a zero.",
    "mark": "mark ROW COLUMN monster, venom or none notes what you believe of a hidden cell.",
    "sweep": "sweep enters every cell beside a clue whose hazards are all met or marked.",
}


class FairGrid(Grid):
    @cached_property
    def clues(self) -> Clues:
        """The monsters and venoms beside every cell, seen or not."""
        rows, cols = range(self.board.height), range(self.board.width)
        return {(row, col): self.board.clue((row, col)) for row in rows for col in cols}

    def obstacle(self, state: Hunt, move: str) -> str:
        return super().obstacle(state, move) or marked(state, self.beyond(state.at, move))

    def interpret(self, state: Hunt, command: str) -> Meaning:
        verb, _, rest = command.partition(" ")
        if verb not in USAGE:
            return super().interpret(state, command)
        if command in ("sweep", "open"):
            return self.sweep(state) if verb == "sweep" else self.open(state)
        words = re.fullmatch(rf"{CELL}(?: (\w+))?", rest)
        mark = words and MARK_SPELLINGS.get(words[3])
        if not words or verb == "sweep" or (not mark if verb == "mark" else words[3]):
            return refuse(USAGE[verb])
        cell = int(words[1]), int(words[2])
        if cell not in self.clues:
            last_row, last_col = self.board.height - 1, self.board.width - 1
            return refuse(f"The rows are 0 to {last_row}, and the columns 0 to {last_col}.")
        if mark:
            return self.mark(state, cell, mark)
        return self.go(state, cell, opens_zeros=verb == "open")

    def go(self, hunt: Hunt, cell: Cell, opens_zeros: bool) -> Meaning:
        walk = Walk(self.board, self.clues, hunt)
        if cell == hunt.at:
            return refuse("You are there already.")
        if why := marked(hunt, cell):
            return refuse(why)
        if not walk.go({cell}):
            return refuse(f"{named(cell)} is not beside any cell that you have visited.")
        moves = Moves(tuple(walk.moves))
        return self.with_zeros(hunt, moves) if opens_zeros else moves

    def with_zeros(self, hunt: Hunt, first: Moves) -> Moves:
        """These moves, then those that open the zeros, and then the way back."""
        after, _ = carry_out(self, hunt, first)
        if after.outcome:
            return first
        walk = Walk(self.board, self.clues, after)
        walk.sweep(zeros_only=True)
        walk.go({after.at})
        moves = Moves((*first.moves, *walk.moves))
        if not walk.has_spared_the_last:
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
            return refuse(f"{named(cell)} has been visited. Only a hidden cell can be marked.")
        return Note(f"mark {cell[0]} {cell[1]} {name}")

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
            return state._replace(marks=marks), [Line(f"{named(cell)} has no mark.", "tally")]
        marks |= {(cell, MARKS[name])}
        return state._replace(marks=marks), [Line(f"{named(cell)} is marked: {name}.", "tally")]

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


def marked(hunt: Hunt, cell: Cell) -> str:
    """Why the cell cannot be entered, if it has a mark."""
    mark = hunt.mark_at(cell)
    return mark and f"{named(cell)} is marked: {MARK_NAMES[mark]}. Take the mark off to enter it."


def named(cell: Cell) -> str:
    return "Row {}, column {}".format(*cell)
