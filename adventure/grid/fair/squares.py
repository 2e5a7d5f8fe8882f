"""How one cell of the fair grid looks. Each kind has its own shape, so colour is never needed."""

from functools import cache
from typing import NamedTuple

from rich.text import Text

from adventure.grid.board import EMPTY, MONSTER, REMEDY, TREASURE, VENOM, Cell, neighbours
from adventure.grid.fair.hints import Focus
from adventure.grid.fair.rules import FairGrid
from adventure.grid.hunt import Hunt
from adventure.grid.sheet import COLOURS
from adventure.ui.widgets import BAD, FAINT, GOOD

SMALL = "⁰¹²³⁴"

Pieces = tuple[tuple[str, str], ...]  # texts, and their styles


class Scene(NamedTuple):
    """All that goes into one picture of the board."""

    grid: FairGrid
    hunt: Hunt
    focus: Focus | None
    cursor: Cell | None


def tile(scene: Scene, width: int, is_ruled: bool, cell: Cell) -> Text:
    _, hunt, focus, cursor = scene
    is_cited = focus is not None and cell in focus.clues
    if focus and cell == focus.target:
        wrong = ((f"✗{hunt.mark_at(cell)}!✗", f"{BAD} reverse"),)
        pieces: Pieces = (("SAFE", f"{GOOD} reverse"),) if focus.is_safe else wrong
    elif hunt.has_seen(cell):
        pieces = clue(scene, cell, is_cited)
    elif hunt.outcome:
        pieces = revealed(scene, cell)
    elif mark := hunt.mark_at(cell):
        pieces = flag(mark)
    else:
        pieces = (("░" * (width - 2) if is_ruled else "▇▇", "dim blue"),)
    return centred(pieces, width, "[]" if cell == cursor else "<>" if is_cited else "")


def flag(mark: str) -> Pieces:
    colour = COLOURS[mark]
    return ("▐", colour), (f"{mark}!", f"{colour} reverse"), ("▌", colour)


def clue(scene: Scene, cell: Cell, is_cited: bool) -> Pieces:
    grid, hunt, _, _ = scene
    is_done = not is_cited and is_finished(grid, hunt, cell)
    pieces: Pieces = ()
    counts = (0, 0) if hunt.outcome == "won" else grid.clues[cell]  # they have done their job
    for hazard, count in zip((MONSTER, VENOM), counts, strict=True):
        if count and is_done:
            pieces += ((SMALL[count] + hazard.lower(), FAINT),)
        elif count:
            pieces += ((f"{count}{hazard.lower()}", COLOURS[hazard]),)
    thing = grid.board.at(cell)
    if thing in REMEDY or (thing == TREASURE and hunt.outcome):  # a hazard still counts in clues
        pieces = ((thing, COLOURS[thing]), *pieces)
    if cell == hunt.at:
        pieces = (("@", "bold reverse"), *pieces)
    return pieces or (("·", FAINT),)


def is_finished(grid: FairGrid, hunt: Hunt, cell: Cell) -> bool:
    """Whether every cell beside a clue is visited or marked, and the marks agree with it."""
    beside = neighbours(cell, grid.board.height, grid.board.width)
    known = [hunt.seen[c[0]][c[1]] if hunt.has_seen(c) else hunt.mark_at(c) for c in beside]
    return all(known) and (known.count(MONSTER), known.count(VENOM)) == grid.clues[cell]


def revealed(scene: Scene, cell: Cell) -> Pieces:
    """A cell that was never entered, once the game is over."""
    grid, hunt, _, _ = scene
    thing, mark = grid.board.at(cell), hunt.mark_at(cell)
    if cell == hunt.at:
        return ((f" @{thing} ", f"{BAD} reverse"),)
    if mark == thing:
        return flag(mark)
    if thing == EMPTY:
        pieces: Pieces = (("░░", "dim blue"),)
    elif thing in REMEDY:
        pieces = ((thing, COLOURS[thing]),)
    else:
        pieces = ((f"({thing})", f"{COLOURS[thing]} reverse"),)
    return (("✗", BAD), *pieces) if mark else pieces


@cache
def centred(pieces: Pieces, width: int, brackets: str) -> Text:
    """The brackets stand at the ends, where there is room. Never change the text: it is shared."""
    spare = width - sum(len(text) for text, _ in pieces)
    before, after = " " * (spare // 2), " " * (spare - spare // 2)
    if not brackets:
        return Text.assemble(before, *pieces, after)
    before, after = before and brackets[0] + before[1:], after and after[:-1] + brackets[1]
    style = "bold reverse" if brackets == "[]" else "bold cyan"
    return Text.assemble((before, style), *pieces, (after, style))
