"""How one cell of the expert grid looks. What is finished fades, so that live clues stand out."""

from collections.abc import Mapping
from typing import NamedTuple

from adventure.core.scene import Cell, Span, Tone, Words
from adventure.grid.board import HAZARDS, TREASURE
from adventure.grid.expert.cells import BIT, ROUND, Cells
from adventure.grid.expert.insights import Group
from adventure.grid.expert.layout import SILENT
from adventure.grid.expert.puzzle import Clue
from adventure.grid.expert.rules import ExpertGrid
from adventure.grid.expert.words import LETTERS
from adventure.grid.hunt import Hunt
from adventure.grid.view import TONES


class Spotlight(NamedTuple):
    """What is pointed out on the board."""

    clues: Group = ()  # Each of these gets a letter, and so does every cell that it sees.
    area: Cells = 0  # A hint says to look here.
    proved: Cells = 0  # These show what they hold.
    fresh: Cells = 0  # The last command has opened or flagged these.


def shown(grid: ExpertGrid, hunt: Hunt, light: Spotlight, cell: Cell) -> Words:
    """Draw one cell. A hidden cell that nothing points to shows nothing."""
    thing, bit = grid.board.at(cell), BIT[cell]
    if hunt.outcome == "won":
        return [Span(thing, TONES[thing]) if thing in TONES else Span("·", "faint")]
    if not bit & hunt.known:
        return hidden(hunt, light, cell, thing)
    tone: Tone = "" if bit & light.fresh else "faint"
    if thing in HAZARDS:
        return [Span(thing, tone)]
    treasure = [Span(thing, "prize")] if thing == TREASURE else []
    if not ROUND[cell] & ~hunt.known:
        return treasure or [Span("·", tone)]
    if bit & grid.puzzle.silent:
        return [*treasure, Span(SILENT, tone)]
    names = [letter for letter, clue in lettered(light).items() if clue.at == cell]
    label = [Span(name, "accent", is_filled=True) for name in names]
    return [*label, *clue(grid, hunt, cell)]  # A treasure would crowd it, and is shown later.


def lettered(light: Spotlight) -> Mapping[str, Clue]:
    return dict(zip(LETTERS, light.clues, strict=False))


def clue(grid: ExpertGrid, hunt: Hunt, cell: Cell) -> Words:
    """A clue counts down to what has no flag or mark. Too many marks take it below zero."""
    left = grid.puzzle.clue(cell, ROUND[cell] & ~hunt.known)
    marks = [mark for other, mark in hunt.marks if BIT[other] & left.cells]
    spans = []
    for hazard, count in zip(HAZARDS, (left.monsters, left.venoms), strict=True):
        if unmarked := count - marks.count(hazard):
            spans.append(Span(f"{unmarked}{hazard.lower()}", TONES[hazard]))
    return spans or [Span("0", "good")]


def hidden(hunt: Hunt, light: Spotlight, cell: Cell, thing: str) -> Words:
    bit = BIT[cell]
    names = "".join(letter for letter, clue in lettered(light).items() if clue.cells & bit)
    if cell == hunt.at:  # The player has died here.
        return [Span(f"{names}✗{thing}", "bad", is_filled=True)]
    if bit & light.proved and thing in HAZARDS:
        return [Span(f"{names}={thing}", TONES[thing], is_filled=True)]
    if bit & light.proved:
        return [Span(f"{names} ✓", "good", is_filled=True)]
    if names:
        return [Span(f"{names:^4}", "accent" if len(names) == 1 else "prize", is_filled=True)]
    if bit & light.area:
        return [Span(" ?? ", "advice", is_filled=True)]
    mark = hunt.mark_at(cell)
    return [Span(f"{mark}?", TONES[mark], is_filled=True)] if mark else []
