"""What the keys and the mouse do in the fair grid. Each gives a command that could be typed."""

from adventure.core.scene import Choice
from adventure.core.views import HINT
from adventure.grid.board import MONSTER, VENOM, Cell
from adventure.grid.fair.notation import command_at, mark_command
from adventure.grid.fair.rules import FairGrid
from adventure.grid.hunt import Hunt

NEXT_MARK = {"": MONSTER, MONSTER: VENOM, VENOM: ""}  # "" is no mark.
TOUCH_BUTTONS = {"click": "Step", "m": "Mark monster", "v": "Mark venom"}
KEYS = {
    "←↑→↓ or 34": "choose a cell; 34 is row 3, column 4",
    "Enter, click": "step there",
    "m, v": "mark a monster or a venom, or unmark it",
    "right click": "the next mark: monster, venom, none",
    "s, click a clue": "sweep: enter all that your marks clear",
    "l u r d": "one step from where you stand",
}


def commands(hunt: Hunt, cell: Cell, can_sweep: bool) -> dict[str, str]:
    """What each key and click does on one cell. A key takes its own mark off again."""
    mark = hunt.mark_at(cell)
    step = "sweep" if hunt.has_seen(cell) and can_sweep else command_at("open", cell)
    return {
        "enter": step,
        "click": step,
        "m": mark_command(cell, "" if mark == MONSTER else MONSTER),
        "v": mark_command(cell, "" if mark == VENOM else VENOM),
        "right click": "" if hunt.has_seen(cell) else mark_command(cell, NEXT_MARK[mark]),
    }


def choices(grid: FairGrid, hunt: Hunt) -> list[Choice]:
    """List the keys. Those with no command here act on the chosen cell."""
    steps = []
    for move in grid.steps:
        cell = grid.beyond(hunt.at, move)
        # At a wall the key gives the bare move, which the rules refuse.
        steps.append(Choice(move, command_at("open", cell) if grid.board.has(cell) else move))
    return [
        Choice("←↑→↓ or row col", "", "choose"),
        Choice("enter", "", "step"),
        Choice("m", "", "mark"),
        Choice("v", "", "mark"),
        Choice("s", "sweep", "sweep"),
        HINT,
        *steps,
    ]
