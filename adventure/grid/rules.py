"""The grid: step from cell to cell, find things and meet hazards."""

from collections.abc import Iterable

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
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.variants import FAIR, Variant

SPELLINGS = {move: move for move in STEPS} | {name: move for move, name in DIRECTIONS.items()}
THE_END = Line("The game ends.", "formula")
BOXED_IN = [Line("You are boxed in."), THE_END]


class Grid(Rules[Hunt]):
    game = "grid"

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
        self.walls = walls
        self.name = variant.name
        self.level = level
        self.uses_seed = not typed
        self.is_exercise = variant != FAIR
        self.counts_moves = variant != FAIR
        self.notices: list[str] = []  # These are about the file that the board came from.

    @property
    def has_tools(self) -> bool:
        """Whether to speak of swords and potions. The course exercises always do."""
        return self.is_exercise or bool(self.board.find(SWORD) or self.board.find(POTION))

    def start(self, seed: str, player: str) -> Hunt:
        board = self.board
        hunt = Hunt(board.start, board.rows, len(board.find(TREASURE)))
        if self.variant.hidden:
            all_hidden = tuple(HIDDEN * board.width for _ in board.rows)
            hunt = self.uncover(hunt._replace(seen=all_hidden))
        return hunt if self.moves(hunt) else hunt._replace(outcome="trapped")

    def moves(self, state: Hunt) -> list[str]:
        return [move for move in STEPS if not self.obstacle(state, move)]

    def obstacle(self, state: Hunt, move: str) -> str:
        """Why the move cannot be made, if it cannot."""
        target = self.board.step(state.at, move, self.walls)
        if target is None:
            return "A wall is in the way."
        if not self.variant.revisits and state.has_seen(target):
            return "You have been there already. Choose another way."
        return ""

    def interpret(self, state: Hunt, command: str) -> Meaning:
        move = "l" if command == "i" and self.variant.i_is_left else SPELLINGS.get(command)
        if move is None and self.variant.typo_quits:
            return Refusal([Line("Invalid move. Quitting the game.")], quits=True)
        if move is None:
            return refuse("That is not a move. Use L, U, R or D, or ask for help.")
        obstacle = self.obstacle(state, move)
        return refuse(obstacle) if obstacle else Moves((move,))

    def execute(self, state: Hunt, move: str) -> tuple[Hunt, list[Line]]:
        cell = self.beyond(state.at, move)
        row, col = cell
        hunt = state._replace(at=cell)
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
        if self.variant.winnable and thing == TREASURE and not hunt.treasures_left:
            won = Line("You have found every treasure. You win!", "gain")
            return hunt._replace(outcome="won"), [*say, won, THE_END]
        if not self.variant.revisits and not self.moves(hunt):
            return hunt._replace(outcome="trapped"), say + BOXED_IN
        return hunt, say

    def beyond(self, cell: Cell, move: str) -> Cell:
        """Where a legal move leads."""
        target = self.board.step(cell, move, self.walls)
        assert target is not None
        return target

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

    def trail(self, moves: Iterable[str]) -> dict[Cell, str]:
        """Each cell that these moves visit, and the last move out of it."""
        trail, cell = {}, self.board.start
        for move in moves:
            trail[cell] = move
            cell = self.beyond(cell, move)
        return trail | {cell: ""}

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
        if self.variant.winnable and not self.board.find(TREASURE):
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

    def board_lines(self) -> list[str]:
        return self.board.lines()

    def describe(self) -> Json:
        return {
            "rules": self.name,
            "board": self.board_lines(),
            "walls": self.walls,
            "level": self.level,
            "typed": not self.uses_seed,
        }
