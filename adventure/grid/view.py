"""The grid on the screen."""

from collections.abc import Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from adventure.game import Kind, Outcome, Reply
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES, REMEDY, Cell, Focus
from adventure.grid.rules import CLASSIC, HIDDEN, Grid
from adventure.view import BAD, FAINT, GOOD, BoardView, Layout, Size, messages, padded

COLOURS = {"T": "bold yellow", "M": BAD, "S": "bold cyan", "P": GOOD, "V": "bold magenta", "E": ""}
ARROWS = {"l": "←", "u": "↑", "r": "→", "d": "↓", "": " "}
TONES = {"+": GOOD, "Oh No!": BAD, "You die": BAD, "You have found": GOOD}
FAIR_TIP = "Tired of luck? adventure grid --rules fair never needs a guess."
LEGEND_WIDTH = 20
CLUE_WIDTH = 6


class GridView(BoardView[Grid]):
    keys = {name: move for move, name in DIRECTIONS.items()}
    key_help = (("←↑→↓", "move"),)

    def layouts(self, game: Grid, reply: Reply, size: Size) -> Iterator[Layout]:
        board, say = game.setup.board, messages(reply, TONES)
        focus = (reply.hint and reply.hint.focus) or Focus()
        if reply.kind is Kind.START and not say:
            say = [Text(game.setup.rules.goal, FAINT)]
        legend = [clue_legend()] if game.clues else []
        tip = [Text(FAIR_TIP, FAINT)] if game.outcome and game.setup.rules is CLASSIC else []
        full = [*legend, *padded(say, 3, size.width), status(game), *tip]
        terse = [Text(" ").join(say), status(game)]

        margin = 1 + 3 * is_numbered(game)
        ruled_width = margin + board.width * (1 + (CLUE_WIDTH if game.clues else 5))
        if ruled_width <= size.width and 2 * board.height + 8 < size.height:
            ruled = ruled_table(game, focus)
            if not game.clues and ruled_width + LEGEND_WIDTH <= size.width:
                ruled = beside_legend(game, ruled, ruled_width)
            yield [ruled, *full]
            yield [ruled, *legend, *terse]

        # Without ruled lines, through a window that follows the player if the board is large.
        across = (size.width - margin - 1) // (CLUE_WIDTH if game.clues else 3)
        if across < min(3, board.width):
            return
        cols = window(game.at[1], board.width, across)
        rows = window(game.at[0], board.height, max(10, size.height - 9))
        boxed = close_table(game, rows, cols, focus, box.ROUNDED)
        yield [boxed, *full]
        yield [boxed, *legend, *terse]
        for height in range(min(board.height, size.height), min(2, board.height - 1), -1):
            rows = window(game.at[0], board.height, height)
            yield [close_table(game, rows, cols, focus, None), *terse]


def window(centre: int, length: int, room: int) -> range:
    start = max(0, min(centre - room // 2, length - room))
    return range(start, min(length, start + room))


def is_numbered(game: Grid) -> bool:
    """The lab's messages and the fair hints speak of rows and columns."""
    return game.setup.rules is not CLASSIC


def squares(game: Grid, rows: range, cols: range, focus: Focus, roomy: bool) -> list[list[Text]]:
    def square(cell: Cell) -> Text:
        return clue_cell(game, cell, focus, roomy) if game.clues else letter_cell(game, cell, roomy)

    lines = [[square((row, col)) for col in cols] for row in rows]
    if not is_numbered(game):
        return lines
    heads = [Text(f"{col:^{lines[0][0].cell_len}}", FAINT) for col in cols]
    labels = [Text(f"{row:>2}", FAINT) for row in ("", *rows)]
    return [[label, *line] for label, line in zip(labels, [heads, *lines], strict=True)]


def ruled_table(game: Grid, focus: Focus) -> Table:
    table, board = bare_table(box.ROUNDED), game.setup.board
    table.show_lines = True
    for line in squares(game, range(board.height), range(board.width), focus, roomy=True):
        table.add_row(*line)
    return table


def close_table(game: Grid, rows: range, cols: range, focus: Focus, edge: box.Box | None) -> Table:
    """One column, so that no space goes on dividers."""
    table = bare_table(edge)
    for line in squares(game, rows, cols, focus, roomy=False):
        table.add_row(Text(no_wrap=True, overflow="crop").join(line))
    return table


def bare_table(edge: box.Box | None) -> Table:
    return Table(box=edge, show_header=False, padding=0, border_style=FAINT)


def letter_cell(game: Grid, cell: Cell, roomy: bool) -> Text:
    letter, pad = game.letter(cell), " " * roomy
    style = COLOURS.get(letter.upper(), "")
    if cell == game.at:
        colour = BAD if game.outcome is Outcome.DIED else style or "bold"
        return Text.assemble((f"{pad}[{letter}]{pad}", f"{colour} reverse"))
    if game.outcome and cell in game.trail:
        return Text.assemble(f"{pad} ", (letter, style), (ARROWS[game.trail[cell]], "bold"), pad)
    if letter == HIDDEN:
        return Text(f"{pad}   {pad}")
    if letter == EMPTY.lower():
        letter, style = "·" if game.setup.rules.hidden else letter, FAINT
    return Text.assemble(f"{pad} ", (letter, style), f" {pad}")


def clue_cell(game: Grid, cell: Cell, focus: Focus, roomy: bool) -> Text:
    """A mark, the monsters, the venoms, a mark."""
    letter = game.letter(cell)
    if cell == focus.target:
        return Text.assemble(" ", ("SAFE", f"{GOOD} reverse"), " ")
    if letter == HIDDEN:
        return Text(" ░░░░ " if roomy else "  ▇▇  ", "dim blue")
    if cell not in game.clues:
        return Text.assemble(letter_cell(game, cell, roomy=True), " ")
    monsters, venoms = game.clues[cell]
    before, after = "[]" if cell == game.at else "<>" if cell in focus.clues else "  "
    if before == " " and letter != EMPTY and (game.outcome or letter in REMEDY):
        before = letter
    if game.outcome and after == " ":
        after = ARROWS[game.trail[cell]]
    text = Text.assemble(
        (before, COLOURS.get(before, "bold")),
        (f"{monsters}m", COLOURS["M"]) if monsters else (" ·", FAINT),
        (f"{venoms}v", COLOURS["V"]) if venoms else ("· ", FAINT),
        (after, "bold" if after in "]>" else FAINT),
    )
    if cell == game.at:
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


def beside_legend(game: Grid, board: Table, width: int) -> Table:
    case = str.upper if game.setup.rules.hidden else str.lower
    entries = [
        Text.assemble(" ", (case(letter), COLOURS[letter]), (f"  {name.lower()}", FAINT))
        for letter, name in (NAMES | {EMPTY: "empty"}).items()
    ]
    you = Text.assemble("\n", ("[ ]", "bold"), (" you", FAINT))
    edges = Text("\nEdges are walls" if game.setup.walls else "\nEdges wrap round", FAINT)
    pair = Table.grid(padding=(0, 3))
    pair.add_column(width=width)
    pair.add_row(board, Text("\n").join([you, *entries, edges]))
    return pair


def status(game: Grid) -> Text:
    line = Text(game.status())
    line.highlight_regex(r"(?<=\[)\d+", "bold")
    return line
