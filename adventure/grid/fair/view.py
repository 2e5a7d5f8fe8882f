"""What the screen shows in the fair grid: the board, a legend, the news and the counters."""

from collections import Counter

from adventure.core.reply import Reply
from adventure.core.rules import Moves
from adventure.core.scene import Board, Need, Passage, Scene, Span, Square, Words
from adventure.core.text import counted
from adventure.core.views import Sight, in_tone, joined, messages
from adventure.grid.board import HAZARDS, MONSTER, POTION, SWORD, VENOM, Cell
from adventure.grid.fair.keys import KEYS, TOUCH_BUTTONS, choices, commands
from adventure.grid.fair.rules import FairGrid
from adventure.grid.fair.squares import marker, shown
from adventure.grid.fair.walks import Walk
from adventure.grid.hunt import Hunt
from adventure.grid.view import TONES

WELCOME = "Find every treasure, and never guess. Step where the clues prove it safe."
CLEAN_WIN = "Well played! Every treasure is yours, and nothing laid a finger on you."
NARROW_WIN = "Well played! It was a close thing, but every treasure is yours."
SQUARE_WIDTH = 6  # There is room for "@M1m2v".
LEGEND = [
    Span("1m", TONES[MONSTER]),
    Span("2v", TONES[VENOM]),
    Span(" 1 monster and 2 venoms beside it   ¹m finished   ", "faint"),
    *marker(MONSTER),
    Span(" marked   ", "faint"),
    Span("@", "strong"),
    Span(" you", "faint"),
]
ADVICE = [
    "A clue counts the monsters and venoms in the four cells beside it.",
    "Step only where the clues prove it safe. Zeros open by themselves.",
]
ABOUT_TOOLS = "A sword or a potion saves you once, but you never need one."


def scene(sight: Sight[FairGrid]) -> Scene:
    grid = sight.rules
    hunt = sight.reply.state
    advice = [*ADVICE, ABOUT_TOOLS] if grid.has_tools else ADVICE
    is_start = sight.reply.kind == "start" and not hunt.outcome
    opens_zeros = is_start and isinstance(grid.interpret(hunt, "open"), Moves)
    return Scene(
        [
            board(sight),
            verdict(grid, hunt) if hunt.outcome else Passage([LEGEND], Need.NICE),
            Passage(news(sight.reply), is_news=True),
            Passage([status(grid, hunt)], Need.USEFUL),
        ],
        prompt=[Span("> ")],
        choices=choices(grid, hunt),
        help=[*in_tone(advice), *key_help(KEYS)],
        first_command="open" if opens_zeros else "",
    )


def key_help(keys: dict[str, str]) -> list[Words]:
    return [[Span(f"{key:<17}", "accent"), Span(what)] for key, what in keys.items()]


def board(sight: Sight[FairGrid]) -> Board:
    grid = sight.rules
    hunt = sight.reply.state
    focus = sight.reply.hint.focus if sight.reply.hint else None
    can_sweep = not hunt.outcome and bool(Walk(grid, hunt).cleared(zeros_only=False))

    def square(cell: Cell) -> Square:
        is_cited = focus is not None and cell in focus.clues
        return Square(shown(grid, hunt, focus, cell), commands(hunt, cell, can_sweep), is_cited)

    squares = grid.board.table(square)
    board = Board(squares, SQUARE_WIDTH, hunt.at, has_cursor=True, tools=TOUCH_BUTTONS)
    if focus:
        return board._replace(focus=focus.target, calls_cursor=True)
    # The cursor follows a step, but a sweep leaves it where it was.
    has_stepped = bool(sight.reply.moves) and sight.now.step.command != "sweep"
    return board._replace(calls_cursor=has_stepped)


def news(reply: Reply) -> list[Words]:
    if reply.kind in ("start", "head start"):  # A head start is the game's own opening moves.
        others = [line.text for line in reply.say if line.kind != "gain"]
        return [[Span(WELCOME, "faint")], *in_tone(others)]
    if reply.hint and reply.hint.focus:
        return in_tone([reply.hint.focus.words], "advice")
    return [one_line(reply)]


def one_line(reply: Reply) -> Words:
    """One sweep can find many things, so a message that is repeated is counted instead."""
    counts = Counter(line for line in reply.say if line.kind != "formula")
    say = []
    for line, times in counts.items():
        say.append(line._replace(text=f"{line.text} ×{times}") if times > 1 else line)
    return joined(messages(reply._replace(say=say)), Span("  "))


def status(grid: FairGrid, hunt: Hunt) -> Words:
    total = grid.treasures
    counts = {"Treasures": f"{total - hunt.treasures_left} of {total}", "Score": str(hunt.score)}
    for name, tool in ("Swords", SWORD), ("Potions", POTION):
        if grid.board.total(tool):
            counts[name] = str(hunt.held(tool))
    return counters(counts)


def counters(counts: dict[str, str]) -> Words:
    pieces = [[Span(f"{name} "), Span(count, "strong")] for name, count in counts.items()]
    return joined(pieces, Span("   "))


def verdict(grid: FairGrid, hunt: Hunt) -> Passage:
    """Praise a win. After a death, point out the treasures and the wrong marks on the board."""
    if hunt.outcome == "won":
        has_met_hazard = any(grid.board.at(cell) in HAZARDS for cell in hunt.cells_seen())
        return Passage(in_tone([NARROW_WIN if has_met_hazard else CLEAN_WIN], "prize"), Need.USEFUL)
    lines = [f"{counted(hunt.treasures_left, 'treasure')} (T) stayed hidden."]
    wrong_marks = [cell for cell, mark in hunt.marks if grid.board.at(cell) != mark]
    if wrong_marks:
        lines.append(f"You made {counted(len(wrong_marks), 'wrong mark')} ✗.")
    return Passage(in_tone(lines, "faint"), Need.USEFUL)
