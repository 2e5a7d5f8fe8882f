"""The two grids that are exercises from a programming course: the classic one, and the lab."""

from adventure.core.adviser import Adviser, Hint
from adventure.core.lines import Line
from adventure.core.rules import Refusal
from adventure.grid.board import EMPTY, NAMES, POTION, SWORD, Cell
from adventure.grid.hunt import Hunt
from adventure.grid.rules import BOXED_IN, Grid, meet


class ClassicGrid(Grid):
    """It is played for points, until the player dies or has nowhere new to go."""

    name = "classic"
    goal = "Score 1 a step and 1 more a treasure. You cannot enter a cell twice."
    spellings = Grid.spellings | {"i": "l"}  # Some printed copies of the rules have I for L.
    is_exercise = True

    def obstacle(self, hunt: Hunt, cell: Cell) -> str:
        if self.board.has(cell) and hunt.has_seen(cell):
            return "You have been there already. Choose another way."
        return super().obstacle(hunt, cell)

    def enter(self, hunt: Hunt, cell: Cell) -> tuple[Hunt, list[Line]]:
        hunt, say = self.arrive(hunt._replace(at=cell))
        if not hunt.outcome and not self.moves(hunt):
            return hunt._replace(outcome="trapped"), say + BOXED_IN
        return hunt, say

    def warnings(self) -> list[str]:
        return self.notices  # It is never won, so it needs no treasure.


class LabGrid(Grid):
    """The whole board is on show, in lower case. Whatever is used leaves its cell empty."""

    name = "lab"
    goal = "Collect every treasure. You hold one sword and one potion. A wrong key quits."
    not_a_move = Refusal([Line("Invalid move. Quitting the game.")], quits=True)
    is_exercise = True

    def start(self, seed: str, player: str) -> Hunt:
        return super().start(seed, player)._replace(seen=self.board.rows)

    def arrive(self, hunt: Hunt) -> tuple[Hunt, list[Line]]:
        row, col = hunt.at
        thing = hunt.seen[row][col]
        place = Line(f"Now at row {row}  col: {col}  cell contains: {thing.lower()}")
        if thing in (SWORD, POTION) and hunt.held(thing):
            name = NAMES[thing].lower()
            return hunt, [place, Line(f"You already have a {name}, so this one stays here.")]
        hunt, say = meet(hunt, thing)
        if not hunt.outcome:
            hunt = hunt.showing(EMPTY)
        return hunt, [place, *say]

    def redraw(self, state: Hunt, seed: str) -> Hunt:
        return state  # Nothing is hidden, so there is nothing to draw again.

    def rows(self, hunt: Hunt) -> tuple[str, ...]:
        return hunt.seen

    def letter(self, hunt: Hunt, cell: Cell) -> str:
        row, col = cell
        return hunt.seen[row][col].lower()

    def opening(self, state: Hunt, is_resumed: bool) -> list[Line]:
        row, col = state.at
        say = [] if is_resumed else [Line(f"Starting at row: {row} col: {col}")]
        return say + super().opening(state, is_resumed)


class CourseAdviser(Adviser[Hunt]):
    """These boards have no clues, so there is nothing to deduce."""

    def __init__(self, grid: Grid) -> None:
        self.name = grid.name

    def hint(self, state: Hunt) -> Hint:
        return Hint(None, f"The {self.name} rules have nothing to hint. The fair rules do.")
