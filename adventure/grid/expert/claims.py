"""The moves that the game makes for a player who has *claimed* a cell, by opening or flagging it.

The player need prove only one cell of a deduction, which is called an *insight*. The game does its
other cells, and then *sweeps*: it does every cell that one clue alone proves. Each cell is one
move: "go 3 4" if it is safe, and "flag 3 4" if it is a hazard. `Cells` is a set of cells.
"""

from typing import NamedTuple

from adventure.core.text import counted
from adventure.grid.board import Cell
from adventure.grid.expert.cells import NO_CELLS, Cells, each, has, set_of, spread, union, without
from adventure.grid.expert.insights import Insight, Kind, insights, proved_by
from adventure.grid.expert.puzzle import Puzzle
from adventure.grid.expert.words import KIND_NAMES
from adventure.grid.fair.notation import command_at
from adventure.grid.hunt import Hunt

GUESS = "guess"  # This move only counts one more guess.


class Plan(NamedTuple):
    moves: tuple[str, ...]
    news: str  # The player is told this, in place of each move's own lines.


def known_in(hunt: Hunt) -> Cells:
    return set_of([*hunt.cells_seen(), *hunt.flags])


def plan_claim(puzzle: Puzzle, hunt: Hunt, cell: Cell, own_moves: tuple[str, ...]) -> Plan:
    """Add what follows to the player's own moves, which were right by reasoning or by luck."""
    known = known_in(hunt)
    proved = NO_CELLS
    if insight := insight_about(puzzle, known, cell):
        proved = proved_along_with(puzzle, known, cell, insight.kind)
        news = f"Proved by {KIND_NAMES[insight.kind]}."
    elif GUESS in own_moves:
        news = "Lucky! The clues did not prove that, so it counts as a guess."
    else:
        news = "Proved the hard way, by more clues than any hint uses!"
    rest = [] if hunt.is_manual else follow_up(puzzle, known | set_of([cell]), proved)
    if rest:
        news += f" That settles {counted(len(rest), 'more cell')}."
    return Plan((*own_moves, *rest), news)


def plan_sweep(puzzle: Puzzle, hunt: Hunt) -> Plan:
    moves = follow_up(puzzle, known_in(hunt))
    return Plan(tuple(moves), f"One clue at a time proves {counted(len(moves), 'cell')}.")


def insight_about(puzzle: Puzzle, known: Cells, cell: Cell) -> Insight | None:
    """Find the easiest insight that proves a cell."""
    for insight in insights(puzzle.clues(known), *Kind):
        if has(insight.cells, cell):
            return insight
    return None


def proved_along_with(puzzle: Puzzle, known: Cells, cell: Cell, kind: Kind) -> Cells:
    """Find all that follows from any clues that prove the cell. We cannot know which were read."""
    found = insights(puzzle.clues(known), kind)
    groups = [insight.clues for insight in found if has(insight.cells, cell)]
    return union(proved_by(group, one_hazard_at_a_time=False) for group in groups)


def follow_up(puzzle: Puzzle, known: Cells, proved: Cells = NO_CELLS) -> list[str]:
    """Plan the moves for some proved cells, and for the sweep after them."""
    if not without(puzzle.safe, known):
        return []  # The game has been won.
    new = without(puzzle.swept(known | proved), known)
    # The flags come first, since the last step may end the game.
    moves = [command_at("flag", cell) for cell in each(without(new, puzzle.safe))]
    # A step must touch an open cell, so the steps go outwards in rings.
    opened = known & puzzle.safe
    to_open = new & puzzle.safe
    while ring := spread(opened) & without(to_open, opened):
        moves += [command_at("go", cell) for cell in each(ring)]
        opened |= ring
    return moves
