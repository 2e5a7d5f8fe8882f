"""How one cell of the expert grid looks on the screen.

What is finished fades, so that the clues which still matter stand out:

    1m2v    one monster and two venoms are still to find    ~   a cell with no clue
    ·       nothing is left to find round this cell         M   a flag on a monster
"""

from collections.abc import Collection
from typing import NamedTuple

from adventure.core.scene import Span, Tone, Words
from adventure.grid.board import HAZARDS, SILENT, TREASURE, Cell
from adventure.grid.expert.cells import has
from adventure.grid.expert.insights import Group
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.expert.words import LETTERS
from adventure.grid.hunt import Hunt
from adventure.grid.view import TONES


class Highlights(NamedTuple):
    """What is pointed out on the board."""

    clues: Group = ()  # Each of these gets a letter, and so does every cell that it sees.
    area: Collection[Cell] = ()  # A hint says to look here.
    proved: Collection[Cell] = ()  # These show what they hold.
    fresh: Collection[Cell] = ()  # These were still hidden before the last command.


def shown(grid: ExpertGrid, hunt: Hunt, highlights: Highlights, cell: Cell) -> Words:
    """Draw one cell. A hidden cell that nothing points to shows nothing."""
    thing = grid.board.at(cell)
    if hunt.outcome == "won":
        return [Span(thing, TONES[thing]) if thing in TONES else Span("·", "faint")]
    if not hunt.is_known(cell):
        return hidden(hunt, highlights, cell, thing)
    tone: Tone = "" if cell in highlights.fresh else "faint"
    if thing in HAZARDS:
        return [Span(thing, tone)]
    treasure = [Span(thing, "prize")] if thing == TREASURE else []
    neighbours = grid.board.neighbours(cell, grid.steps)
    if all(hunt.is_known(other) for other in neighbours):  # Its clue has nothing left to tell.
        return treasure or [Span("·", tone)]
    if cell in grid.board.silent:
        return [*treasure, Span(SILENT, tone)]
    lettered = zip(LETTERS, highlights.clues, strict=False)
    label = [Span(letter, "accent", is_filled=True) for letter, clue in lettered if clue.at == cell]
    return [*label, *countdown(grid, hunt, cell)]  # A treasure would crowd it, and is shown later.


def countdown(grid: ExpertGrid, hunt: Hunt, cell: Cell) -> Words:
    """A clue counts down to what has no flag or mark. Too many marks take it below zero."""
    marked = grid.marked(hunt)
    found = [marked.get(other) for other in grid.board.neighbours(cell, grid.steps)]
    spans = []
    for hazard, count in zip(HAZARDS, grid.clues[cell], strict=True):
        if left := count - found.count(hazard):
            spans.append(Span(f"{left}{hazard.lower()}", TONES[hazard]))
    return spans or [Span("0", "good")]


def hidden(hunt: Hunt, highlights: Highlights, cell: Cell, thing: str) -> Words:
    """Draw a cell that is neither open nor flagged, with the letters of the clues that see it."""
    lettered = zip(LETTERS, highlights.clues, strict=False)
    letters = "".join(letter for letter, clue in lettered if has(clue.cells, cell))
    if cell == hunt.at:  # The player has died here.
        return [Span(f"{letters}✗{thing}", "bad", is_filled=True)]
    if cell in highlights.proved and thing in HAZARDS:
        return [Span(f"{letters}={thing}", TONES[thing], is_filled=True)]
    if cell in highlights.proved:
        return [Span(f"{letters} ✓", "good", is_filled=True)]
    if letters:
        return [Span(f"{letters:^4}", "accent" if len(letters) == 1 else "prize", is_filled=True)]
    if cell in highlights.area:
        return [Span(" ?? ", "advice", is_filled=True)]
    mark = hunt.mark_at(cell)
    return [Span(f"{mark}?", TONES[mark], is_filled=True)] if mark else []
