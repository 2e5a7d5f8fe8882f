"""The grid on the screen."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from adventure.core.reply import Reply
from adventure.core.session import Session
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES, REMEDY, Cell
from adventure.grid.plain import counters
from adventure.grid.rules import HIDDEN, Focus, Grid, Hunt
from adventure.grid.variants import CLASSIC
from adventure.ui.boxes import Drawing, boxed, side_by_side
from adventure.ui.views import PageView
from adventure.ui.widgets import BAD, FAINT, GOOD, Layout, Size, messages, padded

COLOURS = {"T": "bold yellow", "M": BAD, "S": "bold cyan", "P": GOOD, "V": "bold magenta", "E": ""}
ARROWS = {"l": "←", "u": "↑", "r": "→", "d": "↓", "": " "}
FAIR_TIP = "Tired of luck? adventure grid --rules fair never needs a guess."
LEGEND_WIDTH = 20
CLUE_WIDTH = 6


class Scene(NamedTuple):
    """All that goes into one picture of the board."""

    grid: Grid
    hunt: Hunt
    focus: Focus
    trail: dict[Cell, str]  # once the game is over: each visited cell, and the last move out of it


def make(session: Session[Hunt]) -> "GridPage":
    return GridPage(session)


class GridPage(PageView[Grid]):
    keys = {name: move for move, name in DIRECTIONS.items()}
    key_help = (("←↑→↓", "move"),)

    def tip(self) -> str:
        return FAIR_TIP if self.rules.variant == CLASSIC else ""

    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        grid, hunt = self.rules, reply.state
        board, clues, say = grid.board, grid.variant.clues, messages(reply)
        trail = grid.trail(self.session.history.moves()) if hunt.outcome else {}
        scene = Scene(grid, hunt, (reply.hint and reply.hint.focus) or Focus(), trail)
        if reply.kind == "start" and not say:
            say = [Text(grid.variant.goal, FAINT)]
        legend = [clue_legend()] if clues else []
        full = [*legend, *padded(say, 3, size.width), status(scene)]
        terse = [Text(" ").join(say), status(scene)]

        margin = 1 + 3 * is_numbered(grid)
        ruled_width = margin + board.width * (1 + (CLUE_WIDTH if clues else 5))
        if ruled_width <= size.width and 2 * board.height + 8 <= size.height:
            lines = squares(scene, range(board.height), range(board.width), roomy=True)
            ruled = boxed(*([line] for line in lines))
            if not clues and ruled_width + LEGEND_WIDTH <= size.width:
                ruled = side_by_side(ruled, letter_legend(grid), ruled_width + 3)
            yield [Drawing(ruled), *full]
            yield [Drawing(ruled), *legend, *terse]

        # Without ruled lines, through a window that follows the player if the board is large.
        across = (size.width - margin - 1) // (CLUE_WIDTH if clues else 3)
        if across < min(3, board.width):
            return
        cols = window(hunt.at[1], board.width, across)
        rows = window(hunt.at[0], board.height, max(10, size.height - 9))
        close = Drawing(boxed([[line] for line in close_lines(scene, rows, cols)]))
        yield [close, *full]
        yield [close, *legend, *terse]
        for height in range(min(board.height, size.height), min(2, board.height - 1), -1):
            rows = window(hunt.at[0], board.height, height)
            yield [Drawing(close_lines(scene, rows, cols)), *terse]


def window(centre: int, length: int, room: int) -> range:
    start = max(0, min(centre - room // 2, length - room))
    return range(start, min(length, start + room))


def is_numbered(grid: Grid) -> bool:
    """The lab's messages and the fair hints speak of rows and columns."""
    return grid.variant != CLASSIC


def squares(scene: Scene, rows: range, cols: range, roomy: bool) -> list[list[Text]]:
    square = clue_cell if scene.grid.variant.clues else letter_cell
    lines = [[square(scene, (row, col), roomy) for col in cols] for row in rows]
    if not is_numbered(scene.grid):
        return lines
    heads = [Text(f"{col:^{lines[0][0].cell_len}}", FAINT) for col in cols]
    labels = [Text(f"{row:>2}", FAINT) for row in ("", *rows)]
    return [[label, *line] for label, line in zip(labels, [heads, *lines], strict=True)]


def close_lines(scene: Scene, rows: range, cols: range) -> list[Text]:
    """With no space spent on dividers."""
    return [Text().join(line) for line in squares(scene, rows, cols, roomy=False)]


def letter_cell(scene: Scene, cell: Cell, roomy: bool) -> Text:
    grid, hunt, _, trail = scene
    letter, pad = grid.letter(hunt, cell), " " * roomy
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


def clue_cell(scene: Scene, cell: Cell, roomy: bool) -> Text:
    """A mark, the monsters, the venoms, a mark."""
    grid, hunt, focus, trail = scene
    letter = grid.letter(hunt, cell)
    if cell == focus.target:
        return Text.assemble(" ", ("SAFE", f"{GOOD} reverse"), " ")
    if letter == HIDDEN:
        return Text(" ░░░░ " if roomy else "  ▇▇  ", "dim blue")
    if not hunt.has_seen(cell):
        return Text.assemble(letter_cell(scene, cell, roomy=True), " ")
    monsters, venoms = grid.clues[cell]
    before, after = "[]" if cell == hunt.at else "<>" if cell in focus.clues else "  "
    if before == " " and letter != EMPTY and (hunt.outcome or letter in REMEDY):
        before = letter
    if hunt.outcome and after == " ":
        after = ARROWS[trail[cell]]
    text = Text.assemble(
        (before, COLOURS.get(before, "bold")),
        (f"{monsters}m", COLOURS["M"]) if monsters else (" ·", FAINT),
        (f"{venoms}v", COLOURS["V"]) if venoms else ("· ", FAINT),
        (after, "bold" if after in "]>" else FAINT),
    )
    if cell == hunt.at:
        text = Text.assemble((text.plain, "bold reverse"))
    if cell in focus.clues:
        text.stylize("underline cyan not dim")
    return text


def clue_legend() -> Text:
    return Text.assemble(
        ("1m", COLOURS["M"]),
        ("2v", COLOURS["V"]),
        (": 1 monster, 2 venoms in the four cells beside it   ·: none   ", FAINT),
        ("[ ]", "bold"),
        (": you", FAINT),
    )


def letter_legend(grid: Grid) -> list[Text]:
    case = str.upper if grid.variant.hidden else str.lower
    entries = [
        Text.assemble(" ", (case(letter), COLOURS[letter]), (f"  {name.lower()}", FAINT))
        for letter, name in (NAMES | {EMPTY: "empty"}).items()
    ]
    you = Text.assemble(("[ ]", "bold"), (" you", FAINT))
    edges = Text("Edges are walls" if grid.walls else "Edges wrap round", FAINT)
    return [Text(), you, *entries, Text(), edges]


def status(scene: Scene) -> Text:
    counts = counters(scene.grid, scene.hunt).items()
    return Text(" ").join(Text.assemble(f"{name}: [", (str(n), "bold"), "]") for name, n in counts)
