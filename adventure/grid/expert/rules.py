"""The expert level's rules: eight ways to step, flags that are checked, and work done for you.

A *mark* is the player's own note, and may be wrong. A *flag* goes only on a hazard that the clues
prove. The game's own steps build on flags and never on marks, so they cannot kill.

A step or a flag that the clues do not prove is a *guess*. It is counted, even if it is undone.
"""

from collections.abc import Sequence
from functools import cached_property

from adventure.core.errors import Problem
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Note, carry_out, refuse, remark
from adventure.grid.board import HAZARDS, MONSTER, SILENT, SILENT_TREASURE, VENOM, Board, Cell
from adventure.grid.expert import HEIGHT, WIDTH
from adventure.grid.expert.cells import CELLS, set_of, size
from adventure.grid.expert.claims import GUESS, Plan, known_in, plan_claim, plan_sweep
from adventure.grid.expert.puzzle import Clue, Puzzle
from adventure.grid.expert.rivals import is_proved
from adventure.grid.expert.words import LETTERS, introduction
from adventure.grid.fair.notation import cell_name, cells_in, command_at
from adventure.grid.fair.rules import FairGrid
from adventure.grid.hunt import Hunt

USAGE = {
    "go": "go ROW COLUMN enters any cell that touches a visited one.",
    "open": "open ROW COLUMN does the same, and then all that follows from the same clues.",
    "flag": "flag ROW COLUMN monster or venom claims a hazard. If that is proved, more follows.",
    "mark": "mark ROW COLUMN monster, venom or none makes a note, which is never checked.",
    "sweep": "sweep opens or flags every cell that one clue proves, until none is left.",
    "auto": "auto off makes open and flag do only their own cell, until auto on.",
    "compare": "compare ROW COLUMN, with up to three clues, shows what each still needs.",
}
GO_MOVES = {command_at("go", cell): cell for cell in CELLS}
FLAG_MOVES = {command_at("flag", cell): cell for cell in CELLS}
NO_SWEEP = "No clue proves anything by itself. Read two together, or ask for a hint."
SWITCHES = {"auto on": "What follows is done for you.", "auto off": "Each cell is left to you."}


class ExpertGrid(FairGrid):
    """The fair grid reads a command, and calls `step`, `use_cell`, `sweep` or `head_start` here."""

    goal = (
        "Open every safe cell. A clue counts the monsters and the venoms in the eight cells round"
        " it. A silent cell has no clue. You never need to guess."
    )
    steps = FairGrid.steps | {"ul": (-1, -1), "ur": (-1, 1), "dl": (1, -1), "dr": (1, 1)}
    not_a_move = refuse("That is not a move. Use go ROW COLUMN, or ask for help.")
    victory = "Every safe cell is open. You win!"
    usage = USAGE

    @cached_property
    def puzzle(self) -> Puzzle:
        board = self.board
        monsters = set_of(board.find(MONSTER))
        venoms = set_of(board.find(VENOM))
        return Puzzle(board.start, monsters, venoms, set_of(board.silent))

    def live_clues(self, hunt: Hunt) -> dict[Cell, Clue]:
        """Find the clues that still see an unknown cell."""
        return {clue.at: clue for clue in self.puzzle.clues(known_in(hunt))}

    def obstacle(self, hunt: Hunt, cell: Cell) -> str:
        if cell in hunt.flags:
            return f"{cell_name(cell)} is flagged: {HAZARDS[self.board.at(cell)]}."
        nearby = [cell, *self.board.neighbours(cell, self.steps)]
        if self.board.has(cell) and not any(map(hunt.has_seen, nearby)):
            return f"{cell_name(cell)} does not touch any cell that you have visited."
        return super().obstacle(hunt, cell)

    def interpret(self, state: Hunt, command: str) -> Meaning:
        if command == "auto on":  # It is a move if there is work to catch up on, and else a note.
            moves, news = plan_sweep(self.puzzle, state)
            if moves:
                return self.play(state, Plan((command, *moves), news))
        if command in SWITCHES:
            return Note(command)
        if command.partition(" ")[0] == "compare":
            return self.compare(state, cells_in(command))
        return super().interpret(state, command)

    def step(self, hunt: Hunt, cell: Cell, move: str) -> Meaning:
        """A step to a cell that is not proved safe comes with a guess."""
        if obstacle := self.obstacle(hunt, cell):
            return refuse(obstacle)
        is_safe = self.board.at(cell) not in HAZARDS
        if hunt.has_seen(cell) or (is_safe and is_proved(self.puzzle, known_in(hunt), cell)):
            return Moves((move,))
        return Moves((GUESS, move))

    def use_cell(self, hunt: Hunt, verb: str, cell: Cell, hazard: str) -> Meaning:
        if verb in ("mark", "flag") and hunt.is_known(cell):
            return refuse(f"{cell_name(cell)} is known already.")
        if verb == "mark":
            return self.mark(hunt, cell, hazard)
        if verb == "flag":
            return self.flag(hunt, cell, hazard)
        step = self.step(hunt, cell, command_at("go", cell))
        if verb == "open" and isinstance(step, Moves):  # The step has not been refused.
            return self.open(hunt, cell, step)
        return step

    def open(self, hunt: Hunt, cell: Cell, step: Moves) -> Meaning:
        """After a step to a new, safe cell, also do all that follows from the same clues."""
        if hunt.has_seen(cell) or self.board.at(cell) in HAZARDS:
            return step
        return self.play(hunt, plan_claim(self.puzzle, hunt, cell, step.moves))

    def flag(self, hunt: Hunt, cell: Cell, hazard: str) -> Meaning:
        """A wrong flag and an unproved one get the same answer, so neither gives anything away."""
        thing = self.board.at(cell)
        is_right = thing in HAZARDS and hazard in (thing, "")
        if is_right and is_proved(self.puzzle, known_in(hunt), cell):
            move = command_at("flag", cell)
            return self.play(hunt, plan_claim(self.puzzle, hunt, cell, (move,)))
        return Note(GUESS)  # No flag is placed, so nothing is to be undone, but it is counted.

    def sweep(self, hunt: Hunt) -> Meaning:
        plan = plan_sweep(self.puzzle, hunt)
        return self.play(hunt, plan) if plan.moves else refuse(NO_SWEEP)

    def head_start(self, hunt: Hunt) -> Meaning:
        """The game opens with a sweep. Undo leaves these moves alone."""
        sweep = self.sweep(hunt)
        return sweep._replace(is_head_start=True) if isinstance(sweep, Moves) else sweep

    def play(self, hunt: Hunt, plan: Plan) -> Moves:
        """Many moves get one line of news, and then only what they have found."""
        after, say = carry_out(self, hunt, Moves(plan.moves))
        finds = [line for line in say if line.kind != "tally"]  # A tally only counts things up.
        return Moves(plan.moves, [Line(plan.news), *finds], state=after)

    def compare(self, hunt: Hunt, cells: Sequence[Cell]) -> Meaning:
        if not 1 <= len(cells) <= len(LETTERS):
            return refuse(USAGE["compare"])
        clues = self.live_clues(hunt)
        for cell in cells:
            if cell not in clues:
                return refuse(f"{cell_name(cell)} has no clue with anything left to say.")
        return remark(introduction([clues[cell] for cell in cells]))

    def is_legal(self, state: Hunt, move: str) -> bool:
        if move in GO_MOVES:
            cell = GO_MOVES[move]
            unmarked = state.with_mark(cell, "")  # A sweep may enter a cell that is wrongly marked.
            return not self.obstacle(unmarked, cell)
        if move in FLAG_MOVES:
            cell = FLAG_MOVES[move]
            return self.board.at(cell) in HAZARDS and cell not in state.flags
        return move == GUESS or move in SWITCHES or super().is_legal(state, move)

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        if move in GO_MOVES:
            cell = GO_MOVES[move]
            return self.enter(state.with_mark(cell, ""), cell)
        if move in FLAG_MOVES:
            cell = FLAG_MOVES[move]
            return state.with_mark(cell, "")._replace(flags=state.flags | {cell}), []
        if move == GUESS:
            news = Line("Not proved, so it counts as a guess. Only a proved flag stays.", "tally")
            return state._replace(guesses=state.guesses + 1), [news]
        if move in SWITCHES:
            return state._replace(is_manual=move == "auto off"), [Line(SWITCHES[move], "tally")]
        return super().execute(state, move)

    def has_won(self, hunt: Hunt) -> bool:
        return self.safe_left(hunt) == 0

    def undo(self, earlier: Hunt, now: Hunt, moves: Sequence[str]) -> tuple[Hunt, list[Line]]:
        """A guess cannot be taken back."""
        hunt = earlier._replace(marks=now.marks, guesses=now.guesses, is_manual=now.is_manual)
        return hunt, [Line("Undone.")]

    # The rest say what the player can see, and what a record keeps.

    def safe_left(self, hunt: Hunt) -> int:
        return size(self.puzzle.safe) - len(hunt.cells_seen())

    def left(self, hunt: Hunt, hazard: str) -> int:
        """Count the hazards of one kind that have no flag or mark."""
        return self.board.total(hazard) - list(self.marked(hunt).values()).count(hazard)

    def facts(self, state: Hunt) -> Json:
        flags = [list(cell) for cell in sorted(state.flags)]
        return super().facts(state) | {"flags": flags, "guesses": state.guesses}

    def visible(self, state: Hunt) -> Json:
        left = {f"{name}s_left": self.left(state, hazard) for hazard, name in HAZARDS.items()}
        return super().visible(state) | left

    def help(self, state: Hunt) -> list[Line]:
        return as_lines([self.goal, f"Step with {', '.join(self.steps)}.", *USAGE.values()])

    @staticmethod
    def read_board(lines: list[str]) -> Board:
        """A record holds a fair board's lines, with signs of their own for the silent cells."""
        board = FairGrid.read_board([line.replace(SILENT, ".") for line in lines])
        if (board.height, board.width) != (HEIGHT, WIDTH):
            raise Problem(f"An expert board has {HEIGHT} rows and {WIDTH} columns.")
        signs = zip(CELLS, "".join(lines).replace(" ", ""), strict=True)
        silent = [cell for cell, sign in signs if sign in (SILENT, SILENT_TREASURE)]
        return board._replace(silent=frozenset(silent))
