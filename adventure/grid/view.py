"""The grid on the screen."""

from collections.abc import Iterator
from typing import NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text

from adventure.game import Kind, Outcome, Reply
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES, REMEDY, Cell
from adventure.grid.rules import CLASSIC, HIDDEN, Grid
from adventure.view import BAD, FAINT, GOOD, BoardView, Layout, Size, messages

COLOURS = {"T": "bold yellow", "M": BAD, "S": "bold cyan", "P": GOOD, "V": "bold magenta", "E": ""}
ARROWS = {"l": "←", "u": "↑", "r": "→", "d": "↓", "": " "}
TONES = {"+": GOOD, "Oh No!": BAD, "You die": BAD, "You have found": GOOD}
FAIR_TIP = "Tired of luck? adventure grid --rules fair never needs a guess."
LEGEND_WIDTH = 16


class Focus(NamedTuple):
    """What a hint points at."""

    target: Cell | None = None
    clues: tuple[Cell, ...] = ()


class GridView(BoardView[Grid]):
    keys = {name: move for move, name in DIRECTIONS.items()}
    key_help = (("←↑→↓", "move"),)

    def layouts(self, game: Grid, reply: Reply, size: Size) -> Iterator[Layout]:
        board, focus = game.setup.board, focus_of(game, reply)
        say = messages(reply, TONES)
        if reply.kind is Kind.START and not say:
            say = [Text(game.setup.rules.goal, FAINT)]
        under = [*say, *[Text()] * (2 - len(say) - (reply.kind in (Kind.START, Kind.HINT)))]
        under.append(status(game))
        if game.outcome and game.setup.rules is CLASSIC:
            under.append(Text(FAIR_TIP, FAINT))
        key = [clue_legend(game)] if game.clues else []
        cell = 6 if game.clues else 5
        labels = 3 * bool(game.clues)
        rows, cols = range(board.height), range(board.width)
        if (
            cell + 1
        ) * board.width + 1 + labels <= size.width and 2 * board.height + 6 < size.height:
            yield [with_legend(game, table(game, rows, cols, focus, True), size), *key, *under]
        # Without ruled lines, and then through a window that follows the player.
        cell = 6 if game.clues else 3
        cols = window(game.at[1], board.width, (size.width - 2 - labels) // cell)
        terse = [Text(" ").join(say), status(game)]
        for text in [*key, *under], [*key, *terse], terse:
            for spare in 0, 1, 2, 4:
                rows = window(game.at[0], board.height, size.height - 3 - len(text) - spare)
                if len(cols) >= min(3, board.width) and len(rows) >= min(board.height, 10):
                    yield [table(game, rows, cols, focus, False), *text]
        for height in range(min(board.height, size.height), min(2, board.height - 1), -1):
            bare = table(game, window(game.at[0], board.height, height), cols, focus, False)
            bare.box = None
            if len(cols) >= min(3, board.width):
                yield [bare, *terse]


def window(centre: int, length: int, room: int) -> range:
    start = max(0, min(centre - room // 2, length - room))
    return range(start, min(length, start + room))


def focus_of(game: Grid, reply: Reply) -> Focus:
    if not (reply.hint and reply.hint.move):
        return Focus()
    from adventure.grid.hints import advise

    advice = advise(game.seen, game.clues, game.at)
    return Focus(advice.target, advice.clues)


def table(game: Grid, rows: range, cols: range, focus: Focus, ruled: bool) -> Table:
    numbered = bool(game.clues) or (ruled and not game.setup.rules.hidden)
    grid = Table(
        box=box.ROUNDED if ruled else OUTLINE,
        show_header=numbered,
        show_lines=ruled,
        padding=0,
        border_style=FAINT,
        header_style=FAINT,
    )
    draw = clue_cell if game.clues else letter_cell
    lines = [[draw(game, (row, col), focus, ruled) for col in cols] for row in rows]
    heads = [Text(str(col).center(lines[0][0].cell_len if lines and cols else 0)) for col in cols]
    if not ruled:  # one column, so that no space goes on dividers
        heads, lines = [Text().join(heads)], [[Text().join(line)] for line in lines]
    for head in [Text()] * numbered + heads:
        grid.add_column(head, no_wrap=True, overflow="crop")
    for row, line in zip(rows, lines, strict=True):
        grid.add_row(*[Text(f"{row:>2}", FAINT)] * numbered, *line)
    return grid


OUTLINE = box.Box("╭──╮\n│  │\n│  │\n│  │\n│  │\n│  │\n│  │\n╰──╯\n")


def letter_cell(game: Grid, cell: Cell, focus: Focus, roomy: bool) -> Text:
    letter, pad = game.letter(cell), " " * roomy
    style = COLOURS.get(letter.upper(), "")
    if cell == game.at:
        colour = "bold red" if game.outcome is Outcome.DIED else style or "bold"
        return Text.assemble((f"{pad}[{letter}]{pad}", f"{colour} reverse"))
    if letter == HIDDEN:
        return Text(f"{pad}{'   ' if roomy else ' · '}{pad}", FAINT)
    if game.outcome and cell in game.trail:
        return Text.assemble(f"{pad} ", (letter, style), (ARROWS[game.trail[cell]], "bold"), pad)
    if letter == EMPTY.lower():
        return Text(f"{pad} {'·' if game.setup.rules.hidden else letter} {pad}", FAINT)
    return Text.assemble(f"{pad} ", (letter, style), f" {pad}")


def clue_cell(game: Grid, cell: Cell, focus: Focus, roomy: bool) -> Text:
    """Six characters: a mark, the monsters, the venoms, a mark."""
    letter = game.letter(cell)
    if cell == focus.target:
        return Text.assemble(" ", ("SAFE", f"{GOOD} reverse"), " ")
    if letter == HIDDEN:
        return Text(" ▒▒▒▒ " if roomy else "  ▇▇  ", FAINT)
    if cell not in game.clues:
        return Text.assemble(" ", letter_cell(game, cell, focus, True))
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
        return Text.assemble((text.plain, "bold reverse"))
    if cell in focus.clues:
        text.stylize("underline cyan not dim")
    return text


def clue_legend(game: Grid) -> Text:
    return Text.assemble(
        ("1m", COLOURS["M"]),
        ("2v", COLOURS["V"]),
        (": 1 monster and 2 venoms in the four cells beside it   ·: none   ", FAINT),
        ("[ ]", "bold"),
        (": you", FAINT),
    )


def with_legend(game: Grid, board: Table, size: Size) -> Table:
    if game.clues or 6 * game.setup.board.width + 4 + LEGEND_WIDTH > size.width:
        return board
    case = str.upper if game.setup.rules.hidden else str.lower
    entries = [
        Text.assemble(" ", (case(letter), COLOURS[letter]), (f"  {name.lower()}", FAINT))
        for letter, name in (NAMES | {EMPTY: "empty"}).items()
    ]
    edges = Text("\nEdges are walls" if game.setup.walls else "\nEdges wrap round", FAINT)
    pair = Table.grid(padding=(0, 3))
    you = Text.assemble(("[ ]", "bold"), (" you", FAINT))
    pair.add_row(board, Text("\n").join([Text(), you, *entries, edges]))
    return pair


def status(game: Grid) -> Text:
    line = Text(game.status())
    line.highlight_regex(r"(?<=\[)\d+", "bold")
    return line
