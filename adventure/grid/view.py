"""The scene of the classic grid and of the lab."""

from collections.abc import Mapping

from adventure.core.past import standing_moves
from adventure.core.scene import Board, Cell, Choice, Passage, Scene, Span, Square, Tone, Words
from adventure.core.views import Sight, in_tone, joined, messages
from adventure.grid.board import DIRECTIONS, EMPTY, NAMES
from adventure.grid.hunt import HIDDEN, Hunt
from adventure.grid.plain import course_counters
from adventure.grid.rules import Grid
from adventure.grid.variants import CLASSIC

TONES: dict[str, Tone] = {"T": "prize", "M": "bad", "S": "accent", "P": "good", "V": "special"}
ARROWS = {"l": "←", "u": "↑", "r": "→", "d": "↓", "": " "}
CHOICES = [
    *(Choice(arrow, move, "move") for move, arrow in DIRECTIONS.items()),
    *(Choice(move, move) for move in DIRECTIONS),
]
FAIR_TIP = "Tired of luck? adventure grid --rules fair never needs a guess."


def course_scene(sight: Sight[Grid]) -> Scene:
    grid, reply, hunt = sight.rules, sight.reply, sight.reply.state
    trail = grid.trail(standing_moves(sight.now)) if hunt.outcome else {}
    squares = [
        [Square(shown(grid, hunt, trail, (row, col))) for col in range(grid.board.width)]
        for row in range(grid.board.height)
    ]
    is_classic = grid.variant == CLASSIC  # Only the lab's messages speak of rows and columns.
    board = Board(squares, 3, hunt.at, is_numbered=not is_classic, legend=legend(grid))
    news = messages(reply)
    if reply.kind == "start" and not news:
        news = in_tone([grid.variant.goal], "faint")
    return Scene(
        [board, Passage(news, is_news=True), Passage([status(hunt)])],
        choices=CHOICES,
        parting_tip=FAIR_TIP if is_classic else "",
    )


def shown(grid: Grid, hunt: Hunt, trail: Mapping[Cell, str], cell: Cell) -> Words:
    """Once the game is over, `trail` has each visited cell and the last move out of it."""
    letter = grid.letter(hunt, cell)
    tone = TONES.get(letter.upper(), "")
    if cell == hunt.at:
        tone = "bad" if hunt.outcome == "died" else tone or "strong"
        return [Span(f"[{letter}]", tone, is_filled=True)]
    if cell in trail:
        return [Span(f" {letter}", tone), Span(ARROWS[trail[cell]], "strong")]
    if letter == HIDDEN:
        return [Span(" ")]
    if letter == EMPTY.lower():
        return [Span("·" if grid.variant.hidden else letter, "faint")]
    return [Span(letter, tone)]


def legend(grid: Grid) -> list[Words]:
    lines: list[Words] = [[], [Span("[ ]", "strong"), Span(" you", "faint")]]
    for letter, name in (NAMES | {EMPTY: "empty"}).items():
        sign = letter if grid.variant.hidden else letter.lower()
        lines.append([Span(f" {sign}  ", TONES.get(letter, "")), Span(name.lower(), "faint")])
    return [*lines, [], [Span("Edges are walls" if grid.walls else "Edges wrap round", "faint")]]


def status(hunt: Hunt) -> Words:
    counts = course_counters(hunt).items()
    pieces = ([Span(f"{name}: ["), Span(str(n), "strong"), Span("]")] for name, n in counts)
    return joined(pieces, Span(" "))
