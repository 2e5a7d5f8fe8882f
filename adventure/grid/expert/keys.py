"""What the keys and the mouse do in the expert grid. Each gives a command that could be typed."""

from adventure.core.scene import Choice
from adventure.core.views import HINT
from adventure.grid.board import Cell
from adventure.grid.expert.puzzle import Clue
from adventure.grid.expert.words import LETTERS
from adventure.grid.fair.notation import command_at, coordinates, mark_command
from adventure.grid.hunt import Hunt

LOOK = " "  # A blank command changes nothing, and shows the board with no letters on it.
TOUCH_BUTTONS = {"click": "Open or compare", "m": "Flag monster", "v": "Flag venom"}
KEYS = {
    "←↑→↓ or 34": "choose a cell; 34 is row 3, column 4, and 311 is column 11",
    "Enter, click": "open a hidden cell, or compare up to three clues",
    "m, v": "flag a monster or a venom",
    "right click": "flag whichever hazard is proved there",
    "h": "hint: where to look, then which clues, then why",
    "a": "turn off or on the steps that are made for you",
    "s": "while they are off, do all that one clue proves",
}


def comparison(compared: tuple[Clue, ...], clue: Clue) -> str:
    """Add a clue to those lettered A to C, or take it away. One that cannot join starts anew."""
    shares_a_cell = any(other.cells & clue.cells for other in compared)
    if clue in compared:
        group = [other for other in compared if other != clue]
    elif len(compared) < len(LETTERS) and shares_a_cell:
        group = [*compared, clue]
    else:
        group = [clue]
    places = " ".join(coordinates(other.at) for other in group)
    return f"compare {places}" if group else LOOK


def commands(hunt: Hunt, cell: Cell) -> dict[str, str]:
    """What each key and click does on a cell that has no clue to compare."""
    if hunt.is_known(cell):
        return {"enter": LOOK, "click": LOOK}
    if hunt.mark_at(cell):  # A script has left this mark. Any key takes it off.
        return dict.fromkeys(["enter", "click", "m", "v", "right click"], mark_command(cell, ""))
    step = command_at("open", cell)
    flag = command_at("flag", cell)
    return {
        "enter": step,
        "click": step,
        "m": f"{flag} monster",
        "v": f"{flag} venom",
        "right click": flag,
    }


def choices(hunt: Hunt) -> list[Choice]:
    """List the keys. Those with no command here act on the chosen cell."""
    by_hand = [Choice("s", "sweep", "sweep"), Choice("a", "auto on", "auto on")]
    return [
        Choice("←↑→↓ or row col", "", "choose"),
        Choice("enter", "", "open or compare"),
        Choice("m", "", "monster"),
        Choice("v", "", "venom"),
        HINT,
        *(by_hand if hunt.is_manual else [Choice("a", "auto off", "auto off")]),
    ]
