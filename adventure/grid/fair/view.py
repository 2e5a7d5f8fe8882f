"""The fair grid on the screen: its keys, its mouse and its page."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from rich.text import Text

from adventure.core.reply import Reply
from adventure.core.rules import Moves
from adventure.core.session import Session
from adventure.core.text import counted, listed
from adventure.grid.board import EMPTY, MONSTER, NAMES, POTION, STEPS, SWORD, TREASURE, VENOM, Cell
from adventure.grid.fair.rules import MARK_NAMES, FairGrid
from adventure.grid.fair.squares import Scene, flag, tile
from adventure.grid.hunt import Hunt
from adventure.grid.sheet import COLOURS, Sheet, whole, windows
from adventure.screen.cursor import Cursor, steered
from adventure.ui.boxes import Drawing
from adventure.ui.keycodes import click_of
from adventure.ui.terminal import ENTER
from adventure.ui.views import PageView
from adventure.ui.widgets import ACCENT, FAINT, Layout, Size, messages, padded

CELL_SIZES = (12, 3), (9, 3), (8, 1), (6, 1)  # the roomiest first
NEXT_MARK = {"": MONSTER, MONSTER: VENOM, VENOM: ""}
WELCOME = "Find every treasure, and never guess. Step where the clues prove it safe."
HELP = """\
A clue counts the monsters and venoms in the four cells beside it.
Step only where the clues prove it safe. Zeros open by themselves.
A sword or a potion saves you once, but you never need one.
←↑→↓ or 34|choose a cell; 34 is row 3, column 4
Enter, click|step there
m, v|mark a monster or a venom, or unmark it
right click|the next mark: monster, venom, none
s, click a clue|sweep: enter all that your marks clear
l u r d|one step from where you stand"""


class FairPage(PageView[FairGrid]):
    key_help = (("←↑→↓ or row col", "choose"), ("Enter", "step"), ("m v", "mark"), ("s", "sweep"))
    uses_mouse = True
    max_width = 160

    def __init__(self, session: Session[Hunt]) -> None:
        super().__init__(session)
        self.cursor: Cursor | None = None  # only a player at the keyboard has one
        self.sheet: Sheet | None = None  # the latest that was laid out

    # Keys and clicks

    def first_commands(self) -> list[str]:
        self.cursor = Cursor(self.session.state.at)
        return ["open"] if not self.session.outcome and self.is_possible("open") else []

    def is_possible(self, command: str) -> bool:
        return isinstance(self.rules.interpret(self.session.state, command), Moves)

    def press(self, key: str) -> str:
        assert self.cursor
        hunt, board, cursor = self.session.state, self.rules.board, self.cursor
        self.cursor = steered(cursor, key, board)
        key = key.lower() if key.isalpha() else key
        if click := click_of(key):
            cell = self.sheet and self.sheet.cell_at(click.x, click.y - self.top)
            if not cell:
                return ""
            self.cursor = Cursor(cell)
            if click.button == "left":
                return self.step(cell)
            return "" if hunt.has_seen(cell) else mark(cell, NEXT_MARK[hunt.mark_at(cell)])
        if key in STEPS:
            if not (cell := board.step(hunt.at, key, walls=True)):
                return key  # which the wall refuses
            self.cursor = Cursor(cell)
            return "open {} {}".format(*cell)
        if key == "s":
            return "sweep"
        if cursor.is_half_typed:
            return ""
        if key in ("m", "v"):
            letter = key.upper()
            return mark(cursor.cell, "" if hunt.mark_at(cursor.cell) == letter else letter)
        return self.step(cursor.cell) if key in ENTER else ""

    def step(self, cell: Cell) -> str:
        """On a clue, it sweeps if it can."""
        if self.session.state.has_seen(cell) and self.is_possible("sweep"):
            return "sweep"
        return "open {} {}".format(*cell)

    # The page

    def prompt(self) -> str:
        if not self.cursor:
            return "> "
        row, col = self.cursor.cell
        return f"Row {row}, column {'_' if self.cursor.is_half_typed else col}"

    def prepare(self, reply: Reply) -> None:
        if self.cursor and reply.hint and reply.hint.focus:
            self.cursor = Cursor(reply.hint.focus.target)

    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        grid, hunt, focus = self.rules, reply.state, reply.hint and reply.hint.focus
        cursor = self.cursor.cell if self.cursor and not self.session.outcome else None
        scene = Scene(grid, hunt, focus, cursor)
        say = said(reply)
        key = missed(grid, hunt) if hunt.outcome else legend(size.width)
        full = [key, *padded(say, 3, size.width), status(grid, hunt)]
        terse = [Text(" ").join(say), key if hunt.outcome else status(grid, hunt)]

        sheets = [whole(grid.board, True, *cell_size) for cell_size in CELL_SIZES]
        fitting = [s for s in sheets if s.width <= size.width and s.height + 5 <= size.height]
        centre = cursor or (focus.target if focus else hunt.at)
        for sheet in fitting[:1] + windows(sheets[-1], centre, size, self.sheet):
            self.sheet = sheet
            square = partial(tile, scene, sheet.cell_width, sheet.lines == "ruled")
            board = Drawing(sheet.drawn(square, cursor))
            if sheet.lines != "bare":
                yield [board, *full]
            yield [board, *terse]

    def help(self, reply: Reply) -> list[Text]:
        if not self.cursor:
            return super().help(reply)
        rows = (line.rpartition("|") for line in HELP.split("\n"))
        return [Text.assemble((keys and f"{keys:<17}", ACCENT), what) for keys, _, what in rows]


def mark(cell: Cell, letter: str) -> str:
    return f"mark {cell[0]} {cell[1]} {MARK_NAMES[letter]}"


def said(reply: Reply) -> list[Text]:
    if reply.kind in ("start", "head start"):
        return [Text(WELCOME, FAINT), *(Text(x.text) for x in reply.say if x.kind != "gain")]
    if reply.hint and reply.hint.focus:
        return [Text(reply.hint.focus.words, "cyan")]
    news = Counter(line for line in reply.say if line.kind != "formula")  # a sweep finds many
    say = [line._replace(text=f"{line.text} ×{n}") if n > 1 else line for line, n in news.items()]
    return [Text("  ").join(messages(reply._replace(say=say)))]


def legend(width: int) -> Text:
    counts = "1 monster and 2 venoms beside it" if width >= 72 else "hazards beside it"
    return Text.assemble(
        ("1m", COLOURS[MONSTER]),
        ("2v", COLOURS[VENOM]),
        (f" {counts}   ¹m finished   ", FAINT),
        *flag(MONSTER),
        (" marked   ", FAINT),
        ("@", "bold"),
        (" you", FAINT),
    )


def status(grid: FairGrid, hunt: Hunt) -> Text:
    total = len(grid.board.find(TREASURE))
    counts = {"Treasures": f"{total - hunt.treasures_left} of {total}", "Score": str(hunt.score)}
    for name, tool in ("Swords", SWORD), ("Potions", POTION):
        if grid.board.find(tool):
            counts[name] = str(hunt.held(tool))
    return Text("   ").join(Text.assemble(f"{name} ", (n, "bold")) for name, n in counts.items())


def missed(grid: FairGrid, hunt: Hunt) -> Text:
    """For the end of a game."""
    parts = []
    for thing in TREASURE, SWORD, POTION, EMPTY:
        if number := sum(not hunt.has_seen(cell) for cell in grid.board.find(thing)):
            name, sign = (
                (NAMES[thing].lower(), f"({thing})") if thing in NAMES else ("safe cell", "░░")
            )
            parts.append(f"{counted(number, name)} {sign}")
    text = f"You missed {listed(parts)}." if parts else "You missed nothing."
    if wrong := sum(grid.board.at(cell) != letter for cell, letter in hunt.marks):
        text += f"\nYou made {counted(wrong, 'wrong mark')} ✗."
    return Text(text, FAINT)
