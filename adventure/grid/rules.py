"""The rules of the grid: step from cell to cell, find things and meet hazards.

A typed command goes to `interpret`, which turns it into a move or refuses it. Then `execute` makes
the move, and gives the next state with the lines that the player is told.
"""

from adventure.core.errors import Problem
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Refusal, Rules, refuse
from adventure.grid.board import (
    DIRECTIONS,
    EMPTY,
    NAMES,
    POTION,
    REMEDY,
    STEPS,
    SWORD,
    TREASURE,
    Board,
    Cell,
)
from adventure.grid.boardfile import parse_board
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.variants import FAIR, Variant

SPELLINGS = {name: move for move, name in DIRECTIONS.items()}
THE_END = Line("The game ends.", "formula")
BOXED_IN = [Line("You are boxed in."), THE_END]


class Grid(Rules[Hunt]):
    game = "grid"
    steps = STEPS
    how_to_move = "L, U, R or D"
    victory = "You have found every treasure. You win!"

    def __init__(
        self,
        variant: Variant,
        board: Board,
        walls: bool = False,
        level: str = "",
        typed: bool = False,  # The board came from a file, not from the seed.
    ) -> None:
        self.variant = variant
        self.board = board
        self.walls = walls or variant == FAIR
        self.name = variant.name
        self.level = level
        self.uses_seed = not typed
        self.is_exercise = self.counts_moves = variant != FAIR
        self.has_tools = self.is_exercise or board.total(SWORD) + board.total(POTION) > 0
        self.notices: list[str] = []  # These are about the file that the board came from.

    def start(self, seed: str, player: str) -> Hunt:
        board = self.board
        hunt = Hunt(board.start, board.rows, board.total(TREASURE))
        if self.variant.hidden:
            all_hidden = tuple(HIDDEN * board.width for _ in board.rows)
            hunt = self.uncover(hunt._replace(seen=all_hidden))
        return hunt if self.moves(hunt) else hunt._replace(outcome="trapped")

    def moves(self, state: Hunt) -> list[str]:
        cells = {move: self.beyond(state.at, move) for move in self.steps}
        return [move for move, cell in cells.items() if not self.obstacle(state, cell)]

    def beyond(self, cell: Cell, move: str) -> Cell:
        """Find where a move leads. With no walls, it wraps round to the other side."""
        down, right = self.steps[move]
        row, col = cell[0] + down, cell[1] + right
        return (row, col) if self.walls else (row % self.board.height, col % self.board.width)

    def obstacle(self, hunt: Hunt, cell: Cell) -> str:
        """Say why a cell cannot be entered, or return "" if it can."""
        if not self.board.has(cell):
            return "A wall is in the way."
        if not self.variant.revisits and hunt.has_seen(cell):
            return "You have been there already. Choose another way."
        return ""

    def interpret(self, state: Hunt, command: str) -> Meaning:
        move = "l" if command == "i" and self.variant.i_is_left else SPELLINGS.get(command, command)
        if move in self.steps:
            return self.step(state, self.beyond(state.at, move), move)
        if self.variant.typo_quits:
            return Refusal([Line("Invalid move. Quitting the game.")], quits=True)
        return refuse(f"That is not a move. Use {self.how_to_move}, or ask for help.")

    def step(self, hunt: Hunt, cell: Cell, move: str) -> Meaning:
        obstacle = self.obstacle(hunt, cell)
        return refuse(obstacle) if obstacle else Moves((move,))

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        return self.enter(state, self.beyond(state.at, move))

    def enter(self, hunt: Hunt, cell: Cell) -> tuple[Hunt, list[Line]]:
        row, col = cell
        hunt = hunt._replace(at=cell)
        if not self.variant.hidden:
            thing = hunt.seen[row][col]
            say = [Line(f"Now at row {row}  col: {col}  cell contains: {thing.lower()}")]
        elif hunt.has_seen(cell):
            return hunt, []  # Nothing happens on a second visit to a cell.
        else:
            thing, say = self.board.at(cell), []

        hunt, news = self.meet(hunt, thing) if thing in REMEDY else self.pick_up(hunt, thing)
        say += news
        if hunt.outcome:
            return hunt, say
        hunt = self.uncover(hunt._replace(score=hunt.score + self.variant.step_points))
        if self.has_won(hunt, thing):
            return hunt._replace(outcome="won"), [*say, Line(self.victory, "gain"), THE_END]
        if not self.variant.revisits and not self.moves(hunt):
            return hunt._replace(outcome="trapped"), say + BOXED_IN
        return hunt, say

    def has_won(self, hunt: Hunt, just_found: str) -> bool:
        return self.variant.winnable and just_found == TREASURE and not hunt.treasures_left

    def meet(self, hunt: Hunt, hazard: str) -> tuple[Hunt, list[Line]]:
        """Spend the hazard's remedy, or die."""
        alarm, remedy = Line(f"Oh No! {NAMES[hazard]}.", "danger"), REMEDY[hazard]
        if not hunt.held(remedy):
            return hunt._replace(outcome="died"), [alarm, Line("You die.", "danger"), THE_END]
        return self.use_up(hunt.given(remedy, -1)), [alarm, Line(f"{NAMES[remedy]} is used.")]

    def pick_up(self, hunt: Hunt, thing: str) -> tuple[Hunt, list[Line]]:
        if thing == EMPTY:
            return hunt, []
        if thing == TREASURE:
            hunt = hunt._replace(score=hunt.score + 1, treasures_left=hunt.treasures_left - 1)
        elif self.variant.holds_one and hunt.held(thing):
            name = NAMES[thing].lower()
            return hunt, [Line(f"You already have a {name}, so this one stays here.")]
        else:
            hunt = hunt.given(thing, 1)
        return self.use_up(hunt), [Line(f"+{NAMES[thing]}", "gain")]

    def use_up(self, hunt: Hunt) -> Hunt:
        """On an open board, what has been used leaves its cell empty."""
        return hunt if self.variant.hidden else hunt.showing(EMPTY)

    def uncover(self, hunt: Hunt) -> Hunt:
        """On a hidden board, a visited cell shows what was dealt there."""
        if not self.variant.hidden:
            return hunt
        hunt = hunt.showing(self.board.at(hunt.at))
        return hunt._replace(visits=hunt.visits + bytes(hunt.at))

    def redraw(self, state: Hunt, seed: str) -> Hunt:
        if self.variant.hidden:
            raise Problem(
                "A hidden board cannot be redrawn: it was dealt before the first move."
                " Clone it without a seed, and mind that the clone knows the board."
            )
        return state

    # The rest say what the player can see, and what a record keeps.

    def rows(self, state: Hunt) -> tuple[str, ...]:
        """The whole board is revealed when the rules end the game."""
        return self.board.rows if state.outcome and self.variant.hidden else state.seen

    def letter(self, state: Hunt, cell: Cell) -> str:
        """Upper case is where the player has been, except in the lab, which is all lower case."""
        row, col = cell
        letter = self.rows(state)[row][col]
        has_been = self.variant.hidden and (state.has_seen(cell) or cell == state.at)
        return letter if has_been else letter.lower()

    def facts(self, state: Hunt) -> Json:
        return {
            "board": list(self.rows(state)),
            "at": list(state.at),
            "swords": state.swords,
            "potions": state.potions,
            "treasures_left": state.treasures_left,
        }

    def opening(self, state: Hunt, is_resumed: bool) -> list[Line]:
        if is_resumed:
            return []
        row, col = state.at
        say = [] if self.variant.hidden else [Line(f"Starting at row: {row} col: {col}")]
        return say + BOXED_IN if state.outcome else say

    def warnings(self) -> list[str]:
        if self.variant.winnable and not self.board.total(TREASURE):
            return [*self.notices, "Warning: this board has no treasure, so it cannot be won."]
        return self.notices

    def help(self, state: Hunt) -> list[Line]:
        edges = "The edges are walls." if self.walls else "The edges wrap around."
        things = (
            "T is treasure and E is empty. A monster (M) kills you unless you spend a sword (S),"
            " and venom (V) unless you spend a potion (P)."
        )
        if not self.has_tools:
            things = "T is treasure and E is empty. A monster (M) or venom (V) kills you."
        keys = f"Move with L, U, R and D (left, up, right, down). {edges}"
        return as_lines([self.variant.goal, keys, things])

    def is_dull(self) -> bool:
        """Whether to try another seed, if the player has left the choice to us."""
        return False

    def describe(self) -> Json:
        return {
            "rules": self.name,
            "board": self.board.lines(),
            "walls": self.walls,
            "level": self.level,
            "typed": not self.uses_seed,
        }

    @staticmethod
    def read_board(lines: list[str]) -> Board:
        """Read back the board that `describe` wrote."""
        return parse_board("\n".join(lines), "the board")
