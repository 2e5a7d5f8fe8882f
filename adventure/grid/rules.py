"""The rules that every grid shares: step over a hidden board, find things and meet hazards.

A typed command goes to `interpret`, which turns it into a move or refuses it. Then `execute` makes
the move, and gives the next state with the lines that the player is told. Each set of rules that
can be played is a subclass, which says only how it differs.
"""

from adventure.core.errors import Problem
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Rules, refuse
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES, REMEDY, STEPS, TREASURE, Board, Cell
from adventure.grid.boardfile import parse_board
from adventure.grid.hunt import HIDDEN, Hunt

THE_END = Line("The game ends.", "formula")
BOXED_IN = [Line("You are boxed in."), THE_END]


class Grid(Rules[Hunt]):
    game = "grid"
    goal: str
    steps = STEPS
    spellings = {name: move for move, name in DIRECTIONS.items()}
    not_a_move: Meaning = refuse("That is not a move. Use L, U, R or D, or ask for help.")
    victory = "You have found every treasure. You win!"
    has_tools = True  # The help and the status line speak of swords and potions.

    def __init__(self, board: Board, walls: bool, level: str, typed: bool) -> None:
        self.board = board
        self.walls = walls
        self.level = level
        self.uses_seed = not typed  # A typed board comes from a file, not from the seed.
        self.treasures = board.total(TREASURE)
        self.notices: list[str] = []  # These are about the file that the board came from.

    def start(self, seed: str, player: str) -> Hunt:
        all_hidden = (HIDDEN * self.board.width,) * self.board.height
        hunt = self.uncover(Hunt(self.board.start, all_hidden, self.treasures))
        return hunt if self.moves(hunt) else hunt._replace(outcome="trapped")

    def moves(self, state: Hunt) -> list[str]:
        cells = {move: self.beyond(state.at, move) for move in self.steps}
        return [move for move, cell in cells.items() if not self.obstacle(state, cell)]

    def beyond(self, cell: Cell, move: str) -> Cell:
        """Find where a move leads. With no walls, it wraps round to the other side."""
        row, col = cell
        down, right = self.steps[move]
        if self.walls:
            return row + down, col + right
        return (row + down) % self.board.height, (col + right) % self.board.width

    def obstacle(self, hunt: Hunt, cell: Cell) -> str:
        """Say why a cell cannot be entered, or return "" if it can."""
        return "" if self.board.has(cell) else "A wall is in the way."

    def interpret(self, state: Hunt, command: str) -> Meaning:
        move = self.spellings.get(command, command)
        if move not in self.steps:
            return self.not_a_move
        return self.step(state, self.beyond(state.at, move), move)

    def step(self, hunt: Hunt, cell: Cell, move: str) -> Meaning:
        obstacle = self.obstacle(hunt, cell)
        return refuse(obstacle) if obstacle else Moves((move,))

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        return self.enter(state, self.beyond(state.at, move))

    def enter(self, hunt: Hunt, cell: Cell) -> tuple[Hunt, list[Line]]:
        hunt, say = self.arrive(hunt._replace(at=cell))
        if self.has_won(hunt):
            return hunt._replace(outcome="won"), [*say, Line(self.victory, "gain"), THE_END]
        return hunt, say

    def arrive(self, hunt: Hunt) -> tuple[Hunt, list[Line]]:
        """A new cell scores a point if it is survived. Nothing happens on a second visit."""
        if hunt.has_seen(hunt.at):
            return hunt, []
        hunt, say = meet(hunt, self.board.at(hunt.at))
        if hunt.outcome:
            return hunt, say
        return self.uncover(hunt._replace(score=hunt.score + 1)), say

    def uncover(self, hunt: Hunt) -> Hunt:
        """A visited cell shows what was dealt there."""
        hunt = hunt.showing(self.board.at(hunt.at))
        return hunt._replace(visits=hunt.visits + bytes(hunt.at))

    def has_won(self, hunt: Hunt) -> bool:
        return self.treasures > 0 and hunt.treasures_left == 0

    def redraw(self, state: Hunt, seed: str) -> Hunt:
        raise Problem(
            "A hidden board cannot be redrawn: it was dealt before the first move."
            " Clone it without a seed, and mind that the clone knows the board."
        )

    def is_dull(self) -> bool:
        """Whether to try another seed, if the player has left the choice to us."""
        return False

    # The rest say what the player can see, and what a record keeps.

    def rows(self, hunt: Hunt) -> tuple[str, ...]:
        """The whole board is revealed when the rules end the game."""
        return self.board.rows if hunt.outcome else hunt.seen

    def letter(self, hunt: Hunt, cell: Cell) -> str:
        """Give a cell's letter: in upper case if the player has been there, or else in lower."""
        row, col = cell
        letter = self.rows(hunt)[row][col]
        return letter if hunt.has_seen(cell) or cell == hunt.at else letter.lower()

    def facts(self, state: Hunt) -> Json:
        return {
            "board": list(self.rows(state)),
            "at": list(state.at),
            "swords": state.swords,
            "potions": state.potions,
            "treasures_left": state.treasures_left,
        }

    def opening(self, state: Hunt, is_resumed: bool) -> list[Line]:
        return BOXED_IN if state.outcome and not is_resumed else []

    def warnings(self) -> list[str]:
        if not self.treasures:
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
        return as_lines([self.goal, keys, things])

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


def meet(hunt: Hunt, thing: str) -> tuple[Hunt, list[Line]]:
    """Pick a thing up. If it is a hazard, spend its remedy or die."""
    if thing == EMPTY:
        return hunt, []
    if thing in REMEDY:
        alarm = Line(f"Oh No! {NAMES[thing]}.", "danger")
        remedy = REMEDY[thing]
        if not hunt.held(remedy):
            return hunt._replace(outcome="died"), [alarm, Line("You die.", "danger"), THE_END]
        return hunt.given(remedy, -1), [alarm, Line(f"{NAMES[remedy]} is used.")]
    say = [Line(f"+{NAMES[thing]}", "gain")]
    if thing == TREASURE:
        return hunt._replace(score=hunt.score + 1, treasures_left=hunt.treasures_left - 1), say
    return hunt.given(thing, 1), say
