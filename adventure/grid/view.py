"""What the screen shows in the classic grid and in the lab: a board, the news and the score.

Each cell is a letter, such as T for treasure. In the classic grid, upper case is where the player
has been, and the rest appears in lower case at the end. The lab shows all of it in lower case.
"""

from collections.abc import Mapping

from adventure.core.past import standing_moves
from adventure.core.scene import Board, Choice, Passage, Scene, Span, Square, Tone, Words
from adventure.core.views import Sight, in_tone, joined, messages
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES, Cell
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.plain import basic_counters
from adventure.grid.rules import Grid

TONES: dict[str, Tone] = {"T": "prize", "M": "bad", "S": "accent", "P": "good", "V": "special"}
ARROWS = {"l": "←", "u": "↑", "r": "→", "d": "↓"}
ARROW_KEYS = [Choice(key, move, "move") for move, key in DIRECTIONS.items()]
LETTER_KEYS = [Choice(move, move) for move in DIRECTIONS]
SQUARE_WIDTH = 3  # There is room for "[T]".
FAIR_TIP = "Tired of luck? adventure grid --rules fair never needs a guess."


def basic_scene(sight: Sight[Grid]) -> Scene:
    grid = sight.rules
    hunt = sight.reply.state
    trail = trail_of(grid, standing_moves(sight.now)) if hunt.outcome else {}
    squares = grid.board.table(lambda cell: Square(shown(grid, hunt, trail, cell)))
    is_classic = grid.name == "classic"  # Only the lab's messages speak of rows and columns.
    board = Board(squares, SQUARE_WIDTH, hunt.at, is_numbered=not is_classic, legend=legend(grid))
    news = messages(sight.reply)
    if sight.reply.kind == "start" and not news:
        news = in_tone([grid.goal], "faint")
    return Scene(
        [board, Passage(news, is_news=True), Passage([status(hunt)])],
        choices=ARROW_KEYS + LETTER_KEYS,
        parting_tip=FAIR_TIP if is_classic else "",
    )


def trail_of(grid: Grid, moves: list[str]) -> dict[Cell, str]:
    """Find each cell that these moves leave, and the last move out of it."""
    trail = {}
    cell = grid.board.start
    for move in moves:
        trail[cell] = move
        cell = grid.beyond(cell, move)
    return trail


def shown(grid: Grid, hunt: Hunt, trail: Mapping[Cell, str], cell: Cell) -> Words:
    """Draw one cell. Once the game is over, `trail` has the last move out of each visited cell."""
    letter = grid.letter(hunt, cell)
    tone = TONES.get(letter.upper(), "")
    if cell == hunt.at:
        if hunt.outcome == "died":
            tone = "bad"
        return [Span(f"[{letter}]", tone or "strong", is_filled=True)]
    if cell in trail:
        return [Span(f" {letter}", tone), Span(ARROWS[trail[cell]], "strong")]
    if letter == HIDDEN:
        return [Span(" ")]
    if letter == EMPTY.lower():  # The cell is empty, and was not visited or is in the lab.
        return [Span("·" if grid.name == "classic" else letter, "faint")]
    return [Span(letter, tone)]


def legend(grid: Grid) -> list[Words]:
    lines: list[Words] = [[], [Span("[ ]", "strong"), Span(" you", "faint")]]
    for letter, name in (NAMES | {EMPTY: "empty"}).items():
        sign = letter if grid.name == "classic" else letter.lower()
        lines.append([Span(f" {sign}  ", TONES.get(letter, "")), Span(name.lower(), "faint")])
    edges = "Edges are walls" if grid.walls else "Edges wrap round"
    return [*lines, [], [Span(edges, "faint")]]


def status(hunt: Hunt) -> Words:
    counters = [
        [Span(f"{name}: ["), Span(str(number), "strong"), Span("]")]
        for name, number in basic_counters(hunt).items()
    ]
    return joined(counters, Span(" "))
