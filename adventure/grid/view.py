"""The classic grid and the lab on the screen."""

from collections.abc import Iterator, Mapping
from functools import partial

from rich.text import Text

from adventure.core.reply import Reply
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES, Cell
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.plain import course_counters
from adventure.grid.rules import Grid
from adventure.grid.sheet import COLOURS, whole, windows
from adventure.grid.variants import CLASSIC
from adventure.ui.boxes import Drawing, side_by_side
from adventure.ui.views import PageView
from adventure.ui.widgets import BAD, FAINT, Layout, Size, messages, padded

ARROWS = {"l": "←", "u": "↑", "r": "→", "d": "↓", "": " "}
FAIR_TIP = "Tired of luck? adventure grid --rules fair never needs a guess."
LEGEND_WIDTH = 20


class GridPage(PageView[Grid]):
    keys = {name: move for move, name in DIRECTIONS.items()}
    key_help = (("←↑→↓", "move"),)
    has_hints = False

    def tip(self) -> str:
        return FAIR_TIP if self.rules.variant == CLASSIC else ""

    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        grid, hunt, say = self.rules, reply.state, messages(reply)
        trail = grid.trail(self.session.history.moves()) if hunt.outcome else {}
        if reply.kind == "start" and not say:
            say = [Text(grid.variant.goal, FAINT)]
        full = [*padded(say, 3, size.width), status(hunt)]
        terse = [Text(" ").join(say), status(hunt)]

        # The lab's messages speak of rows and columns.
        sheet = whole(grid.board, numbered=grid.variant != CLASSIC, cell_width=5)
        if sheet.width <= size.width and sheet.height + 2 <= size.height:
            ruled = sheet.drawn(partial(square, grid, hunt, trail, " "))
            if sheet.width + LEGEND_WIDTH <= size.width:
                ruled = side_by_side(ruled, letter_legend(grid), sheet.width + 3)
            yield [Drawing(ruled), *full]
            yield [Drawing(ruled), *terse]
        for part in windows(sheet._replace(cell_width=3), hunt.at, size, None):
            close = Drawing(part.drawn(partial(square, grid, hunt, trail, "")))
            if part.lines == "boxed":
                yield [close, *full]
            yield [close, *terse]


def square(grid: Grid, hunt: Hunt, trail: Mapping[Cell, str], pad: str, cell: Cell) -> Text:
    """Once the game is over, `trail` has each visited cell and the last move out of it."""
    letter = grid.letter(hunt, cell)
    style = COLOURS.get(letter.upper(), "")
    if cell == hunt.at:
        colour = BAD if hunt.outcome == "died" else style or "bold"
        return Text.assemble((f"{pad}[{letter}]{pad}", f"{colour} reverse"))
    if cell in trail:
        return Text.assemble(f"{pad} ", (letter, style), (ARROWS[trail[cell]], "bold"), pad)
    if letter == HIDDEN:
        return Text(f"{pad}   {pad}")
    if letter == EMPTY.lower():
        letter, style = "·" if grid.variant.hidden else letter, FAINT
    return Text.assemble(f"{pad} ", (letter, style), f" {pad}")


def letter_legend(grid: Grid) -> list[Text]:
    case = str.upper if grid.variant.hidden else str.lower
    entries = [
        Text.assemble(" ", (case(letter), COLOURS[letter]), (f"  {name.lower()}", FAINT))
        for letter, name in (NAMES | {EMPTY: "empty"}).items()
    ]
    you = Text.assemble(("[ ]", "bold"), (" you", FAINT))
    edges = Text("Edges are walls" if grid.walls else "Edges wrap round", FAINT)
    return [Text(), you, *entries, Text(), edges]


def status(hunt: Hunt) -> Text:
    counts = course_counters(hunt).items()
    return Text(" ").join(Text.assemble(f"{name}: [", (str(n), "bold"), "]") for name, n in counts)
