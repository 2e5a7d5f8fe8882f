"""The scene of the expert grid, with the command that each key and click gives on each cell."""

from adventure.core.scene import Board, Choice, Need, Passage, Scene, Span, Square, Tone, Words
from adventure.core.text import fold
from adventure.core.views import HINT, Sight, in_tone
from adventure.grid.board import HAZARDS, MONSTER, TREASURE, VENOM, Cell
from adventure.grid.expert.cells import each
from adventure.grid.expert.hints import ExpertAdviser, Stage
from adventure.grid.expert.puzzle import Clue
from adventure.grid.expert.rivals import FEW_FOR_A_CLAIM
from adventure.grid.expert.rules import GUESS, ExpertGrid
from adventure.grid.expert.squares import Highlights, shown
from adventure.grid.expert.words import LETTERS
from adventure.grid.fair.notation import cells_in, command_at, coordinates, mark_command
from adventure.grid.fair.view import SQUARE_WIDTH, counters, key_help, one_line
from adventure.grid.hunt import Hunt
from adventure.grid.view import TONES

LOOK = " "  # A blank command changes nothing, and shows the board with no letters on it.
WELCOME = [
    "Open every safe cell, and never guess. All that one clue proves is done for you,"
    " so read two together, and then open (Enter) or flag (m, v) a cell they prove.",
]
LEGEND = [
    Span("Key: ", "faint"),
    Span("1m", TONES[MONSTER]),
    Span("2v", TONES[VENOM]),
    Span(" still to find nearby   M V found   T treasure   · done   ~ no clue", "faint"),
]
ADVICE = [
    "A clue counts the monsters (m) and venoms (v) still hidden in the eight cells"
    " round it, which are shaded while it is chosen. A silent cell (~) has no clue.",
    "",
    "Look for clues that share cells. If A needs 1m, and B needs 1m and sees all of"
    " A's cells, then that is the same monster, and B's other cells are safe.",
    "",
    "Prove one cell, and the game does the easy steps that follow. A flag stays only"
    " if the clues prove it. Any flag or step that they do not prove is a guess.",
    f"The totals that are left count as a clue only in the last {FEW_FOR_A_CLAIM} hidden cells.",
    "",
]
TOOLS = {"click": "Open or compare", "m": "Flag monster", "v": "Flag venom"}
KEYS = {
    "←↑→↓ or 34": "choose a cell; 34 is row 3, column 4, and 311 is column 11",
    "Enter, click": "open a hidden cell, or compare up to three clues",
    "m, v": "flag a monster or a venom",
    "right click": "flag whichever hazard is proved there",
    "h": "hint: where to look, then which clues, then why",
    "a": "turn off or on the steps that are made for you",
    "s": "while they are off, do all that one clue proves",
}


def scene(sight: Sight[ExpertGrid]) -> Scene:
    grid, reply, hunt = sight.rules, sight.reply, sight.reply.state
    legend = [] if hunt.outcome else [LEGEND]
    return Scene(
        [
            board(sight),
            Passage(legend, Need.NICE),
            Passage(news(sight), is_news=True),
            Passage([status(grid, hunt)], Need.USEFUL),
        ],
        prompt=[Span("> ")],
        choices=choices(hunt),
        help=[*in_tone(ADVICE), *key_help(KEYS)],
        first_command="open" if reply.kind == "start" and not sight.now.turn else "",
    )


def board(sight: Sight[ExpertGrid]) -> Board:
    grid, reply, hunt = sight.rules, sight.reply, sight.reply.state
    highlights, clues = highlights_for(sight), grid.live_clues(hunt)
    compared = () if reply.hint else highlights.clues

    def square(cell: Cell) -> Square:
        words = shown(grid, hunt, highlights, cell)
        if cell in clues:
            command = comparison(compared, clues[cell])
            return Square(words, {"enter": command, "click": command}, sees=each(clues[cell].cells))
        return Square(words, commands(hunt, cell))

    board = Board(grid.board.table(square), SQUARE_WIDTH, hunt.at, has_cursor=True, tools=TOOLS)
    if reply.hint and highlights.proved:  # Only a hint's last stage moves the cursor.
        return board._replace(focus=reply.hint.focus.target, calls_cursor=True)
    return board


def highlights_for(sight: Sight[ExpertGrid]) -> Highlights:
    grid, reply, hunt = sight.rules, sight.reply, sight.reply.state
    if hunt.outcome == "died" and (missed := ExpertAdviser(grid).missed_insight(hunt)):
        return Highlights(missed.clues, proved=each(missed.cells))
    if reply.hint and reply.hint.focus:
        insight, _, stage = reply.hint.focus
        if stage == Stage.WHERE:
            return Highlights(area=each(insight.area))
        return Highlights(insight.clues, proved=each(insight.cells) if stage == Stage.WHY else ())
    if reply.kind == "look" and reply.say:  # Only `compare` gives a remark.
        clues = grid.live_clues(hunt)
        return Highlights(tuple(clues[cell] for cell in cells_in(fold(sight.now.step.command))))
    if reply.kind == "move" and sight.now.before_move:
        before = sight.now.before_move.state
        return Highlights(fresh={cell for cell in grid.board.cells() if not before.is_known(cell)})
    return Highlights()


def comparison(compared: tuple[Clue, ...], clue: Clue) -> str:
    """Choosing a clue adds it to those compared, or takes it away. A far one starts anew."""
    if clue in compared:
        group = [other for other in compared if other != clue]
    elif len(compared) < len(LETTERS) and any(other.cells & clue.cells for other in compared):
        group = [*compared, clue]
    else:
        group = [clue]
    return " ".join(["compare", *(coordinates(other.at) for other in group)]) if group else LOOK


def commands(hunt: Hunt, cell: Cell) -> dict[str, str]:
    """What each key and click does on a cell that has no clue to compare."""
    if hunt.is_known(cell):
        return {"enter": LOOK, "click": LOOK}
    if hunt.mark_at(cell):  # A script has left this mark. Any key takes it off.
        return dict.fromkeys(["enter", "click", "m", "v", "right click"], mark_command(cell, ""))
    step, flag = command_at("open", cell), command_at("flag", cell)
    return {
        "enter": step,
        "click": step,
        "m": f"{flag} monster",
        "v": f"{flag} venom",
        "right click": flag,
    }


def choices(hunt: Hunt) -> list[Choice]:
    by_hand = [Choice("s", "sweep", "sweep"), Choice("a", "auto on", "auto on")]
    return [
        Choice("←↑→↓ or row col", "", "choose"),
        Choice("enter", "", "open or compare"),
        Choice("m", "", "monster"),
        Choice("v", "", "venom"),
        HINT,
        *(by_hand if hunt.is_manual else [Choice("a", "auto off", "auto off")]),
    ]


def news(sight: Sight[ExpertGrid]) -> list[Words]:
    reply = sight.reply
    if reply.state.outcome:  # The lesson gets a line of its own.
        events = [line for line in reply.say if line.kind in ("gain", "danger")]
        lesson = [line.text for line in reply.say if line.kind == "text"][-1:]
        tone: Tone = "prize" if reply.state.outcome == "won" else "advice"
        return [one_line(reply._replace(say=events)), *in_tone(lesson, tone)]
    if reply.kind in ("start", "head start"):
        return in_tone(WELCOME, "faint")
    if reply.note == GUESS:
        return in_tone([line.text for line in reply.say], "warning")
    return [one_line(reply)]


def status(grid: ExpertGrid, hunt: Hunt) -> Words:
    treasures = grid.board.total(TREASURE)
    counts = {"Left: safe": str(grid.safe_left(hunt))}
    for hazard, name in HAZARDS.items():
        counts[f"{name}s"] = str(0 if hunt.outcome == "won" else grid.left(hunt, hazard))
    counts["Treasures"] = f"{treasures - hunt.treasures_left} of {treasures}"
    counts["Guesses"] = str(hunt.guesses)
    return counters(counts)
