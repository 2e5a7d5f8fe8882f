"""The moves that the game makes for a player who has *claimed* a cell, by opening or flagging it.

The player need prove only one cell of a deduction. The game does the deduction's other cells, and
then sweeps. Each cell is one move: "go 3 4" if it is safe, and "flag 3 4" if it is a hazard.
"""

from typing import NamedTuple

from adventure.core.text import counted
from adventure.grid.board import Cell
from adventure.grid.expert.cells import BIT, Cells, each, set_of, spread, union
from adventure.grid.expert.insights import Insight, Kind, insights, proved_by
from adventure.grid.expert.puzzle import Puzzle
from adventure.grid.expert.words import KIND_NAMES
from adventure.grid.fair.notation import command_at
from adventure.grid.hunt import Hunt

GUESS = "guess"  # This move only counts one more guess.


class Plan(NamedTuple):
    moves: tuple[str, ...]
    news: str


def known_in(hunt: Hunt) -> Cells:
    return set_of([*hunt.cells_seen(), *hunt.flags])


def plan_claim(puzzle: Puzzle, hunt: Hunt, cell: Cell, own_moves: tuple[str, ...]) -> Plan:
    """Add what follows to the player's own moves, which were right by reasoning or by luck."""
    known, proved = known_in(hunt), 0
    if insight := insight_about(puzzle, known, cell):
        proved = proved_along_with(puzzle, known, cell, insight.kind)
        news = f"Proved by {KIND_NAMES[insight.kind]}."
    elif GUESS in own_moves:
        news = "Lucky! The clues did not prove that, so it counts as a guess."
    else:
        news = "Proved the hard way, by more clues than any hint uses!"
    rest = [] if hunt.is_manual else follow_up(puzzle, known | BIT[cell], proved)
    if rest:
        news += f" That settles {counted(len(rest), 'more cell')}."
    return Plan((*own_moves, *rest), news)


def plan_sweep(puzzle: Puzzle, hunt: Hunt) -> Plan:
    moves = follow_up(puzzle, known_in(hunt))
    return Plan(tuple(moves), f"One clue at a time proves {counted(len(moves), 'cell')}.")


def insight_about(puzzle: Puzzle, known: Cells, cell: Cell) -> Insight | None:
    """Find the easiest insight that proves a cell."""
    found = insights(puzzle.clues(known), *Kind)
    return next((insight for insight in found if insight.cells & BIT[cell]), None)


def proved_along_with(puzzle: Puzzle, known: Cells, cell: Cell, kind: Kind) -> Cells:
    """Find all that follows from any clues that prove the cell. We cannot know which were read."""
    found = insights(puzzle.clues(known), kind)
    groups = [insight.clues for insight in found if insight.cells & BIT[cell]]
    return union(proved_by(group, one_hazard_at_a_time=False) for group in groups)


def follow_up(puzzle: Puzzle, known: Cells, proved: Cells = 0) -> list[str]:
    """Plan the moves for some proved cells, and for the sweep after them."""
    safe = puzzle.safe
    if not safe & ~known:
        return []  # The game has been won.
    cells = puzzle.swept(known | proved) & ~known
    # The flags come first, since the last step may end the game. The steps spread outwards.
    moves = [command_at("flag", cell) for cell in each(cells & ~safe)]
    while ring := spread(known & safe) & cells & safe & ~known:
        moves += [command_at("go", cell) for cell in each(ring)]
        known |= ring
    return moves
