"""How one cell of the fair grid looks on the screen.

Each kind has its own shape, so colour is never needed:

    1m2v    a clue of one monster and two venoms    ·       a clue of zero
    ¹m²v    the same, with nothing left to find     ▐M!▌    a cell that is marked as a monster
"""

from adventure.core.scene import Span, Words
from adventure.grid.board import EMPTY, HAZARDS, MONSTER, TREASURE, VENOM, Cell
from adventure.grid.fair.hints import Focus
from adventure.grid.fair.rules import FairGrid
from adventure.grid.hunt import Hunt
from adventure.grid.view import TONES

SMALL_DIGITS = "⁰¹²³⁴"


def shown(grid: FairGrid, hunt: Hunt, focus: Focus | None, cell: Cell) -> Words:
    """Draw one cell. `focus` is what a hint points at. A hidden cell with no mark shows nothing."""
    mark = hunt.mark_at(cell)
    if focus and cell == focus.target:
        verdict = Span("SAFE", "good") if focus.is_safe else Span(f"✗{mark}!✗", "bad")
        return [verdict._replace(is_filled=True)]
    if hunt.has_seen(cell):
        is_cited = focus is not None and cell in focus.clues
        return clue(grid, hunt, cell, is_small=not is_cited and is_finished(grid, hunt, cell))
    if hunt.outcome:
        return revealed(grid, hunt, cell)
    return marker(mark) if mark else []


def marker(mark: str) -> Words:
    tone = TONES[mark]
    return [Span("▐", tone), Span(f"{mark}!", tone, is_filled=True), Span("▌", tone)]


def clue(grid: FairGrid, hunt: Hunt, cell: Cell, is_small: bool) -> Words:
    """Draw a visited cell, as "1m2v". A clue with nothing left to find is small, as "¹m²v"."""
    spans = [Span("@", "strong", is_filled=True)] if cell == hunt.at else []
    thing = grid.board.at(cell)
    # A hazard that has been met stays on show, since the clues round it still count it.
    if thing in HAZARDS or (thing == TREASURE and hunt.outcome):
        spans.append(Span(thing, TONES[thing]))
    counts = (0, 0) if hunt.outcome == "won" else grid.clues[cell]
    for hazard, count in zip(HAZARDS, counts, strict=True):
        if count and is_small:
            spans.append(Span(SMALL_DIGITS[count] + hazard.lower(), "faint"))
        elif count:
            spans.append(Span(f"{count}{hazard.lower()}", TONES[hazard]))
    return spans or [Span("·", "faint")]


def is_finished(grid: FairGrid, hunt: Hunt, cell: Cell) -> bool:
    """Whether every cell beside a clue is visited or marked, and the marks agree with it."""
    known = []
    for other in grid.board.neighbours(cell):
        thing = grid.board.at(other) if hunt.has_seen(other) else hunt.mark_at(other)
        if not thing:
            return False
        known.append(thing)
    return (known.count(MONSTER), known.count(VENOM)) == grid.clues[cell]


def revealed(grid: FairGrid, hunt: Hunt, cell: Cell) -> Words:
    """Draw a cell that was still hidden when the game ended. A wrong mark gets a cross."""
    thing, mark = grid.board.at(cell), hunt.mark_at(cell)
    if cell == hunt.at:
        return [Span(f" @{thing} ", "bad", is_filled=True)]
    if mark == thing:
        return marker(mark)
    if thing == EMPTY:
        truth = Span("░░", "unknown")
    elif thing in HAZARDS:
        truth = Span(thing, TONES[thing])
    else:
        truth = Span(f"({thing})", TONES[thing], is_filled=True)
    return [Span("✗", "bad"), truth] if mark else [truth]
