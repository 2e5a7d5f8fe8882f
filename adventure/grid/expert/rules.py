"""The expert level's rules: eight ways to step, flags that are checked, and work done for you.

A *mark* is the player's own note, and may be wrong. A *flag* goes only on a hazard that the clues
prove. The game's own steps build on flags and never on marks, so they cannot kill.

A step or a flag that the clues do not prove is a *guess*. It is counted, even if it is undone.
"""

import re
from collections.abc import Sequence

from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Note, carry_out, refuse, remark
from adventure.core.text import counted
from adventure.grid.board import DIRECTIONS, HAZARDS, MONSTER, STEPS, VENOM, Board, Cell
from adventure.grid.expert.cells import BIT, CELLS, ROUND, Cells, each, set_of
from adventure.grid.expert.claims import (
    cells_in,
    follow_up,
    insight_about,
    move_to,
    proved_along_with,
)
from adventure.grid.expert.layout import written
from adventure.grid.expert.puzzle import Puzzle
from adventure.grid.expert.rivals import is_proved
from adventure.grid.expert.words import KIND_NAMES, LETTERS, counts_of, introduction
from adventure.grid.fair.rules import (
    CELL_AND_WORD,
    MARK_NAMES,
    MARK_SPELLINGS,
    FairGrid,
    cell_name,
    mark_in_the_way,
)
from adventure.grid.hunt import Hunt
from adventure.grid.rules import THE_END
from adventure.grid.variants import FAIR

EXPERT = "expert"
EIGHT_STEPS = STEPS | {"ul": (-1, -1), "ur": (-1, 1), "dl": (1, -1), "dr": (1, 1)}
SPELLINGS = {move: move for move in EIGHT_STEPS} | {name: move for move, name in DIRECTIONS.items()}
GOAL = (
    "Open every safe cell. A clue counts the monsters and the venoms in the eight cells round it."
    " A silent cell has no clue. You never need to guess."
)
USAGE = {
    "go": "go ROW COLUMN enters any cell that touches a visited one.",
    "open": "open ROW COLUMN does the same, and then all that follows from the same clues.",
    "flag": "flag ROW COLUMN monster or venom claims a hazard. If that is proved, more follows.",
    "mark": "mark ROW COLUMN monster, venom or none makes a note, which is never checked.",
    "sweep": "sweep opens or flags every cell that one clue proves, until none is left.",
    "auto": "auto off makes open and flag do only their own cell, until auto on.",
    "compare": "compare ROW COLUMN, with up to three clues, shows what each still needs.",
}
WORDS_AFTER_CELL: dict[str, Sequence[str | None]] = {
    "go": [None],
    "open": [None],
    "flag": [None, "monster", "m", "venom", "v"],
    "mark": list(MARK_SPELLINGS),
}
NO_SWEEP = refuse("No clue proves anything by itself. Read two together, or ask for a hint.")
GUESS = "guess"  # This move or note only counts one more guess.
SWITCHES = {"auto on": "What follows is done for you.", "auto off": "Each cell is left to you."}


class ExpertGrid(FairGrid):
    def __init__(self, board: Board, silent: Cells) -> None:
        super().__init__(FAIR, board, walls=True, level=EXPERT)
        monsters, venoms = set_of(board.find(MONSTER)), set_of(board.find(VENOM))
        self.puzzle = Puzzle(board.start, monsters, venoms, silent)
        self.clues = {cell: counts_of(self.puzzle.clue(cell, ROUND[cell])) for cell in CELLS}

    def uncover(self, hunt: Hunt) -> Hunt:
        return super().uncover(hunt._replace(known=hunt.known | BIT[hunt.at]))

    def moves(self, state: Hunt) -> list[str]:
        return [move for move in EIGHT_STEPS if not self.obstacle(state, move)]

    def beyond(self, cell: Cell, move: str) -> Cell:
        down, right = EIGHT_STEPS[move]
        return cell[0] + down, cell[1] + right

    def obstacle(self, state: Hunt, move: str) -> str:
        cell = self.beyond(state.at, move)
        return self.why_closed(state, cell) if cell in BIT else "A wall is in the way."

    def why_closed(self, hunt: Hunt, cell: Cell) -> str:
        """Say why a cell cannot be entered, or return "" if it can."""
        if cell == hunt.at:
            return "You are there already."
        if BIT[cell] & self.flags(hunt):
            return f"{cell_name(cell)} is flagged: {HAZARDS[self.board.at(cell)]}."
        if not ROUND[cell] & hunt.known & self.puzzle.safe:
            return f"{cell_name(cell)} does not touch any cell that you have visited."
        return mark_in_the_way(hunt, cell)

    def flags(self, hunt: Hunt) -> Cells:
        return hunt.known & ~self.puzzle.safe

    # Commands become moves here.

    def interpret(self, state: Hunt, command: str) -> Meaning:
        verb, _, rest = command.partition(" ")
        if move := SPELLINGS.get(command):
            if obstacle := self.obstacle(state, move):
                return refuse(obstacle)
            return Moves(self.judged(state, self.beyond(state.at, move), move))
        if command in ("sweep", "open"):
            sweep = self.sweep(state)
            return sweep._replace(is_head_start=command == "open") if sweep.moves else NO_SWEEP
        if command == "auto on" and self.sweep(state).moves:
            return self.sweep(state, command)
        if command in SWITCHES:
            return Note(command)
        if verb == "compare":
            return self.compare(state, cells_in(rest))
        if verb not in USAGE:
            return refuse("That is not a move. Use go ROW COLUMN, or ask for help.")
        parts = re.fullmatch(CELL_AND_WORD, rest)
        if not parts or parts["word"] not in WORDS_AFTER_CELL.get(verb, []):
            return refuse(USAGE[verb])
        cell = int(parts["row"]), int(parts["col"])
        return self.use_cell(state, verb, cell, MARK_SPELLINGS.get(parts["word"], ""))

    def use_cell(self, hunt: Hunt, verb: str, cell: Cell, hazard_name: str) -> Meaning:
        if cell not in BIT:
            return self.off_the_board()
        if verb in ("mark", "flag") and BIT[cell] & hunt.known:
            return refuse(f"{cell_name(cell)} is known already.")
        if verb == "mark":
            return self.mark(hunt, cell, hazard_name)
        if verb == "flag":
            return self.flag(hunt, cell, hazard_name)
        if why := self.why_closed(hunt, cell):
            return refuse(why)
        moves = self.judged(hunt, cell, move_to("go", cell))
        if verb == "go" or not BIT[cell] & self.puzzle.safe & ~hunt.known:
            return Moves(moves)
        return self.claim(hunt, cell, moves)

    def judged(self, hunt: Hunt, cell: Cell, step: str) -> tuple[str, ...]:
        """A step to a cell that is not proved safe comes with a guess."""
        bit = BIT[cell] & self.puzzle.safe
        is_sure = bit & hunt.known or is_proved(self.puzzle, hunt.known, bit)
        return (step,) if is_sure else (GUESS, step)

    def flag(self, hunt: Hunt, cell: Cell, name: str) -> Meaning:
        """A wrong flag and an unproved one get the same answer, so neither gives anything away."""
        hazard = HAZARDS.get(self.board.at(cell))
        if hazard and name in (hazard, "") and is_proved(self.puzzle, hunt.known, BIT[cell]):
            return self.claim(hunt, cell, [move_to("flag", cell)])
        return Note(GUESS)

    def claim(self, hunt: Hunt, cell: Cell, first: Sequence[str]) -> Moves:
        """Follow up a claim that was right, by reasoning or by luck."""
        insight = insight_about(self.puzzle, hunt.known, cell)
        if insight:
            news = f"Proved by {KIND_NAMES[insight.kind]}."
        elif GUESS in first:
            news = "Lucky! The clues did not prove that, so it counts as a guess."
        else:
            news = "Proved the hard way, by more clues than any hint uses!"
        proved = proved_along_with(self.puzzle, hunt.known, cell, insight.kind) if insight else 0
        rest = follow_up(self.puzzle, hunt.known | BIT[cell], proved)
        if hunt.is_manual or not rest:
            return self.summed_up(hunt, first, news)
        news += f" That settles {counted(len(rest), 'more cell')}."
        return self.summed_up(hunt, [*first, *rest], news)

    def sweep(self, hunt: Hunt, *first: str) -> Moves:
        moves = follow_up(self.puzzle, hunt.known)
        news = f"One clue at a time proves {counted(len(moves), 'cell')}."
        return self.summed_up(hunt, [*first, *moves], news)

    def compare(self, hunt: Hunt, cells: Sequence[Cell]) -> Meaning:
        clues = {clue.at: clue for clue in self.puzzle.clues(hunt.known)}
        if not 1 <= len(cells) <= len(LETTERS):
            return refuse(USAGE["compare"])
        for cell in cells:
            if cell not in clues:
                return refuse(f"{cell_name(cell)} has no clue with anything left to say.")
        return remark(introduction(tuple(clues[cell] for cell in cells)))

    def summed_up(self, hunt: Hunt, moves: Sequence[str], news: str) -> Moves:
        """Many moves get one line of news, and then only what they have found."""
        after, say = carry_out(self, hunt, Moves(tuple(moves)))
        finds = [line for line in say if line.kind != "tally"]
        return Moves(tuple(moves), [Line(news), *finds], state=after)

    # Moves change the state here.

    def is_legal(self, state: Hunt, move: str) -> bool:
        verb, _, place = move.partition(" ")
        if verb not in ("go", "flag"):
            return move == GUESS or move in SWITCHES or super().is_legal(state, move)
        cell = next(iter(cells_in(place)), None)
        if cell not in BIT or move != move_to(verb, cell):
            return False
        if verb == "flag":
            return bool(BIT[cell] & ~self.puzzle.safe & ~state.known)
        return not self.why_closed(unmarked(state, cell), cell)

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        verb, _, place = move.partition(" ")
        if verb == "mark":
            return super().execute(state, move)
        if move == GUESS:
            news = Line("Not proved, so it counts as a guess. Only a proved flag stays.", "tally")
            return state._replace(guesses=state.guesses + 1), [news]
        if move in SWITCHES:
            return state._replace(is_manual=move == "auto off"), [Line(SWITCHES[move], "tally")]
        cell = cells_in(place)[0] if place else self.beyond(state.at, move)
        hunt = unmarked(state, cell)
        if verb == "flag":
            return hunt._replace(known=hunt.known | BIT[cell]), []
        return self.arrive(hunt._replace(at=cell))

    def arrive(self, hunt: Hunt) -> tuple[Hunt, list[Line]]:
        thing = self.board.at(hunt.at)
        if hunt.has_seen(hunt.at):
            return hunt, []
        if thing in HAZARDS:
            return self.meet(hunt, thing)
        hunt, say = self.pick_up(hunt, thing)
        hunt = self.uncover(hunt._replace(score=hunt.score + self.variant.step_points))
        if self.puzzle.safe & ~hunt.known:
            return hunt, say
        won = Line("Every safe cell is open. You win!", "gain")
        return hunt._replace(outcome="won"), [*say, won, THE_END]

    def undo(self, earlier: Hunt, now: Hunt, moves: Sequence[str]) -> tuple[Hunt, list[Line]]:
        """A guess cannot be taken back."""
        hunt = earlier._replace(marks=now.marks, guesses=now.guesses, is_manual=now.is_manual)
        return hunt, [Line("Undone.")]

    # The rest say what the player can see, and what a record keeps.

    def marked(self, hunt: Hunt) -> dict[Cell, str]:
        """Find the hazard that is flagged or marked at each cell that has one."""
        return dict(hunt.marks) | {cell: self.board.at(cell) for cell in each(self.flags(hunt))}

    def left(self, hunt: Hunt, hazard: str) -> int:
        """Count the hazards of one kind that have no flag or mark."""
        return len(self.board.find(hazard)) - list(self.marked(hunt).values()).count(hazard)

    def facts(self, state: Hunt) -> Json:
        facts = super().facts(state)
        clues = [clue for clue in facts["clues"] if not BIT[clue[0], clue[1]] & self.puzzle.silent]
        flags = [list(cell) for cell in each(self.flags(state))]
        return facts | {"clues": clues, "flags": flags, "guesses": state.guesses}

    def visible(self, state: Hunt) -> Json:
        marks = [[*cell, MARK_NAMES[thing]] for cell, thing in sorted(self.marked(state).items())]
        left = {f"{name}s_left": self.left(state, hazard) for hazard, name in HAZARDS.items()}
        return self.facts(state) | {"marks": marks, **left}

    def help(self, state: Hunt) -> list[Line]:
        return as_lines([GOAL, f"Step with {', '.join(EIGHT_STEPS)}.", *USAGE.values()])

    def board_lines(self) -> list[str]:
        return written(self.board, self.puzzle.silent)


def unmarked(hunt: Hunt, cell: Cell) -> Hunt:
    return hunt._replace(marks=hunt.marks - {(cell, MONSTER), (cell, VENOM)})
