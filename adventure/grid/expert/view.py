"""What the screen shows in the expert grid: the board, a legend, the news and the counters."""

from adventure.core.scene import Board, Need, Passage, Scene, Span, Square, Tone, Words
from adventure.core.text import fold
from adventure.core.views import Sight, in_tone
from adventure.grid.board import HAZARDS, MONSTER, VENOM, Cell
from adventure.grid.expert.cells import each
from adventure.grid.expert.claims import GUESS
from adventure.grid.expert.hints import ExpertAdviser, Focus, Stage
from adventure.grid.expert.keys import KEYS, TOUCH_BUTTONS, choices, commands, comparison
from adventure.grid.expert.rivals import FEW_FOR_A_CLAIM
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.expert.squares import Highlights, shown
from adventure.grid.fair.notation import cells_in
from adventure.grid.fair.view import SQUARE_WIDTH, counters, key_help, one_line
from adventure.grid.hunt import Hunt
from adventure.grid.view import TONES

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


def scene(sight: Sight[ExpertGrid]) -> Scene:
    grid = sight.rules
    hunt = sight.reply.state
    legend = [] if hunt.outcome else [LEGEND]
    is_new_game = sight.reply.kind == "start" and sight.now.turn == 0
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
        first_command="open" if is_new_game else "",  # The game makes the easy first steps itself.
    )


def board(sight: Sight[ExpertGrid]) -> Board:
    grid = sight.rules
    hunt = sight.reply.state
    highlights = highlights_for(sight)
    clues = grid.live_clues(hunt)
    # A click on a clue adds it to those that the player is comparing, but not to a hint's.
    compared = () if sight.reply.hint else highlights.clues

    def square(cell: Cell) -> Square:
        words = shown(grid, hunt, highlights, cell)
        if cell in clues:
            command = comparison(compared, clues[cell])
            return Square(words, {"enter": command, "click": command}, sees=each(clues[cell].cells))
        return Square(words, commands(hunt, cell))

    squares = grid.board.table(square)
    whole = Board(squares, SQUARE_WIDTH, hunt.at, has_cursor=True, tools=TOUCH_BUTTONS)
    if sight.reply.hint and highlights.proved:  # Only a hint's last stage moves the cursor.
        focus: Focus = sight.reply.hint.focus
        return whole._replace(focus=focus.target, calls_cursor=True)
    return whole


def highlights_for(sight: Sight[ExpertGrid]) -> Highlights:
    """Point out the proof that was missed, a hint, the clues compared, or the newest cells."""
    grid = sight.rules
    reply = sight.reply
    hunt = reply.state
    if hunt.outcome == "died" and (missed := ExpertAdviser(grid).missed_insight(hunt)):
        return Highlights(missed.clues, proved=each(missed.cells))
    if reply.hint and reply.hint.focus:
        return hint_highlights(reply.hint.focus)
    command = fold(sight.now.step.command)
    if reply.kind == "look" and reply.say and command.startswith("compare"):
        clues = grid.live_clues(hunt)
        return Highlights(tuple(clues[cell] for cell in cells_in(command)))
    if reply.kind == "move" and sight.now.before_move:
        before = sight.now.before_move.state
        return Highlights(fresh={cell for cell in grid.board.cells() if not before.is_known(cell)})
    return Highlights()


def hint_highlights(focus: Focus) -> Highlights:
    """A hint first shows where to look, then which clues to read, and last what they prove."""
    if focus.stage == Stage.WHERE:
        return Highlights(area=each(focus.insight.area))
    proved = each(focus.insight.cells) if focus.stage == Stage.WHY else ()
    return Highlights(focus.insight.clues, proved=proved)


def news(sight: Sight[ExpertGrid]) -> list[Words]:
    reply = sight.reply
    if reply.state.outcome:  # One line tells the ending. The lesson, added last, gets another.
        events = [line for line in reply.say if line.kind in ("gain", "danger")]
        lesson = [line.text for line in reply.say if line.kind == "text"][-1:]
        tone: Tone = "prize" if reply.state.outcome == "won" else "advice"
        return [one_line(reply._replace(say=events)), *in_tone(lesson, tone)]
    if reply.kind in ("start", "head start"):  # A head start is the game's own opening sweep.
        return in_tone(WELCOME, "faint")
    if reply.note == GUESS:
        return in_tone([line.text for line in reply.say], "warning")
    return [one_line(reply)]


def status(grid: ExpertGrid, hunt: Hunt) -> Words:
    counts = {"Left: safe": str(grid.safe_left(hunt))}
    for hazard, name in HAZARDS.items():
        counts[f"{name}s"] = str(0 if hunt.outcome == "won" else grid.left(hunt, hazard))
    counts["Treasures"] = f"{grid.treasures - hunt.treasures_left} of {grid.treasures}"
    counts["Guesses"] = str(hunt.guesses)
    return counters(counts)
