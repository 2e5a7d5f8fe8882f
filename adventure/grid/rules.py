"""One engine, and three small sets of rules for it."""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.game import Game, Hint, Json, Kind, Outcome, Reply, refuse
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

HIDDEN = "?"
BOXED_IN = ["You are boxed in.", "The game ends."]
SPELLINGS = {word: move for move, name in DIRECTIONS.items() for word in (move, name)}


class Rules(NamedTuple):
    name: str
    goal: str
    step_points: int = 1  # for each new cell survived
    hidden: bool = True  # if not, cells are emptied as they are used
    revisits: bool = True
    winnable: bool = True
    clues: bool = False
    holds_one: bool = False  # at most one sword and one potion
    typo_quits: bool = False
    i_is_left: bool = False  # as some printed copies of the rules have it


CLASSIC = Rules(
    "classic",
    "Score 1 a step and 1 more a treasure. You cannot enter a cell twice.",
    revisits=False,
    winnable=False,
    i_is_left=True,
)
LAB = Rules(
    "lab",
    "Collect every treasure. You hold one sword and one potion. A wrong key quits.",
    step_points=0,
    hidden=False,
    holds_one=True,
    typo_quits=True,
)
FAIR = Rules(
    "fair",
    "Collect every treasure. Each visited cell counts the monsters and the venoms in the four"
    " cells beside it. Step only where the counts prove it safe, or ask for a hint.",
    clues=True,
)
RULES = {rules.name: rules for rules in (CLASSIC, LAB, FAIR)}


class Hunt(NamedTuple):
    rules: Rules
    board: Board
    walls: bool = False
    level: str = ""
    typed: bool = False


class Grid(Game[Hunt]):
    name = "grid"
    view = "adventure.grid.view.GridView"
    prompt = "Press L, U, R, D to move: "

    def begin(self) -> None:
        rules, board = self.setup.rules, self.setup.board
        self.rules, self.level, self.uses_seed = rules.name, self.setup.level, not self.setup.typed
        self.at = board.start
        self.land = list(board.rows)
        self.seen = [HIDDEN * board.width] * board.height
        self.trail = {self.at: ""}  # each visited cell, and the last move out of it
        self.clues: dict[Cell, tuple[int, int]] = {}
        self.toolkit = {SWORD: 0, POTION: 0}
        self.treasures_left = len(board.find(TREASURE))
        self.uncover()
        if not self.moves():
            self.outcome = Outcome.TRAPPED

    def answer(self, command: str) -> Reply:
        rules = self.setup.rules
        move = "l" if command == "i" and rules.i_is_left else SPELLINGS.get(command)
        if move is None and rules.typo_quits:
            return Reply(Kind.QUIT, ["Invalid move. Quitting the game."])
        if move is None:
            return refuse("That is not a move. Use L, U, R or D, or ask for help.")
        target = self.setup.board.step(self.at, move, self.setup.walls)
        if target is None:
            return refuse("A wall is in the way.")
        if not self.may_enter(target):
            return refuse("You have been there already. Choose another way.")
        self.trail[self.at] = move
        return Reply(Kind.MOVE, self.enter(target), (move,))

    def may_enter(self, cell: Cell | None) -> bool:
        return cell is not None and (self.setup.rules.revisits or cell not in self.trail)

    def moves(self) -> list[str]:
        board, walls = self.setup.board, self.setup.walls
        return [move for move in STEPS if self.may_enter(board.step(self.at, move, walls))]

    def enter(self, cell: Cell) -> list[str]:
        rules, (row, col), is_new = self.setup.rules, cell, cell not in self.trail
        thing = self.land[row][col]
        self.at = cell
        self.trail[cell] = ""
        if rules.hidden and not is_new:
            return []
        say = (
            []
            if rules.hidden
            else [f"Now at row {row}  col: {col}  cell contains: {thing.lower()}"]
        )
        say += self.meet(thing) if thing in REMEDY else self.find(thing)
        if self.outcome is Outcome.DIED:
            return say
        self.score += rules.step_points
        self.uncover()
        if rules.winnable and thing == TREASURE and not self.treasures_left:
            self.outcome = Outcome.WON
            say += ["You have found every treasure. You win!", "The game ends."]
        elif not rules.revisits and not self.moves():
            self.outcome = Outcome.TRAPPED
            say += BOXED_IN
        return say

    def meet(self, hazard: str) -> list[str]:
        """Spend the hazard's remedy, or die."""
        alarm, remedy = f"Oh No! {NAMES[hazard]}.", REMEDY[hazard]
        if not self.toolkit[remedy]:
            self.outcome = Outcome.DIED
            return [alarm, "You die.", "The game ends."]
        self.toolkit[remedy] -= 1
        self.use_up()
        return [alarm, f"{NAMES[remedy]} is used."]

    def find(self, thing: str) -> list[str]:
        if thing == EMPTY:
            return []
        if thing == TREASURE:
            self.score += 1
            self.treasures_left -= 1
        elif self.setup.rules.holds_one and self.toolkit[thing]:
            return [f"You already have a {NAMES[thing].lower()}, so this one stays here."]
        else:
            self.toolkit[thing] += 1
        self.use_up()
        return [f"+{NAMES[thing]}"]

    def use_up(self) -> None:
        if not self.setup.rules.hidden:
            write(self.land, self.at, EMPTY)

    def uncover(self) -> None:
        write(self.seen, self.at, self.setup.board.at(self.at))
        if self.setup.rules.clues:
            self.clues[self.at] = self.setup.board.clue(self.at)

    def visible(self) -> list[str]:
        return self.land if self.outcome or not self.setup.rules.hidden else self.seen

    def state(self) -> Json:
        state: Json = {
            "board": list(self.visible()),
            "at": list(self.at),
            "swords": self.toolkit[SWORD],
            "potions": self.toolkit[POTION],
            "treasures_left": self.treasures_left,
        }
        if self.setup.rules.clues:
            state["clues"] = [[*cell, *counts] for cell, counts in sorted(self.clues.items())]
        return state

    def opening(self) -> list[str]:
        row, col = self.at
        say = [] if self.setup.rules.hidden else [f"Starting at row: {row} col: {col}"]
        return say + BOXED_IN if self.outcome else say

    def warnings(self) -> list[str]:
        if self.setup.rules.winnable and not self.setup.board.find(TREASURE):
            return ["Warning: this board has no treasure, so it cannot be won."]
        if self.setup.rules.clues and self.setup.typed:
            from adventure.grid.fair import needs_a_guess

            if needs_a_guess(self.setup.board):
                return ["Warning: this board needs a guess. The clues do not reach every treasure."]
        return []

    def help(self) -> list[str]:
        edges = "The edges are walls." if self.setup.walls else "The edges wrap around."
        return [
            self.setup.rules.goal,
            f"Move with L, U, R and D (left, up, right, down). {edges}",
            "T is treasure and E is empty. A monster (M) kills you unless you spend a sword (S),"
            " and venom (V) unless you spend a potion (P).",
        ]

    def hint(self) -> Hint:
        if not self.setup.rules.clues:
            return Hint(None, f"The {self.rules} rules have nothing to hint. The fair rules do.")
        from adventure.grid.hints import advise

        return advise(self.seen, self.clues, self.at)

    def debrief(self) -> list[str]:
        if not self.setup.rules.clues or self.outcome is not Outcome.DIED:
            return []
        from adventure.grid.hints import inquest

        return [inquest(self.seen, self.clues, self.at)]

    def status(self) -> str:
        sword, potion = self.toolkit[SWORD], self.toolkit[POTION]
        line = f"Score: [{self.score}] Sword: [{sword}] Potion: [{potion}]"
        return f"{line} Treasures left: [{self.treasures_left}]" if self.clues else line

    def letter(self, cell: Cell) -> str:
        """Upper case is where the player has been, except in the lab, which is all lower case."""
        letter = self.visible()[cell[0]][cell[1]]
        return letter if self.setup.rules.hidden and cell in self.trail else letter.lower()

    def plain(self, reply: Reply) -> tuple[Sequence[str], Sequence[str]]:
        if not reply.shows_state:
            return (), ()
        board = self.setup.board
        rows = [
            "".join(self.plain_cell((row, col)) for col in range(board.width)).rstrip()
            for row in range(board.height)
        ]
        if self.clues and reply.kind is Kind.START:
            rows.append("E1/2 has 1 monster and 2 venoms beside it. Rows and columns count from 0.")
        return rows, [self.status()]

    def plain_cell(self, cell: Cell) -> str:
        text = self.letter(cell).replace(HIDDEN, ".")
        if self.clues:
            text += "{}/{}".format(*self.clues[cell]) if cell in self.clues else "   "
        return f"[{text}]" if cell == self.at else f" {text} "

    def describe(self) -> Json:
        return self.setup._asdict() | {"rules": self.rules, "board": self.setup.board.lines()}


def write(rows: list[str], cell: Cell, letter: str) -> None:
    row, col = cell
    rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
