"""Planning the moves that the game makes for a player who has claimed a cell.

One input applies one insight. The player proves any one of its cells, and the game makes the rest
of that insight, and then takes all that has become obvious. Each cell is one move: "go 3 4" if it
is safe, and "flag 3 4" if it is a hazard.
"""

import re

from adventure.grid.board import Cell
from adventure.grid.expert.cells import BIT, Cells, each, spread
from adventure.grid.expert.insights import Insight, Kind, insights, proved_by
from adventure.grid.expert.puzzle import Puzzle


def insight_about(puzzle: Puzzle, known: Cells, cell: Cell) -> Insight | None:
    """Find the easiest insight that proves a cell."""
    found = insights(puzzle.clues(known), *Kind)
    return next((insight for insight in found if insight.cells & BIT[cell]), None)


def proved_along_with(puzzle: Puzzle, known: Cells, cell: Cell, kind: Kind) -> Cells:
    """Find all that follows from any clues that prove the cell. We cannot know which were read."""
    proved = 0
    for insight in insights(puzzle.clues(known), kind):
        if insight.cells & BIT[cell]:
            proved |= proved_by(insight.clues, one_hazard_at_a_time=False)
    return proved


def follow_up(puzzle: Puzzle, known: Cells, proved: Cells = 0) -> list[str]:
    """Plan the moves for some proved cells, and for all that is obvious after them."""
    safe = puzzle.safe
    if not safe & ~known:
        return []  # The game has been won.
    cells = puzzle.swept(known | proved) & ~known
    # The flags come first, since the last step may end the game. The steps spread outwards.
    moves = [move_to("flag", cell) for cell in each(cells & ~safe)]
    while ring := spread(known & safe) & cells & safe & ~known:
        moves += [move_to("go", cell) for cell in each(ring)]
        known |= ring
    return moves


def move_to(verb: str, cell: Cell) -> str:
    row, col = cell
    return f"{verb} {row} {col}"


def cells_in(text: str) -> list[Cell]:
    """Read "3 4 3 5" or "(3,4) (3,5)" as two cells. Anything else gives none."""
    numbers = re.sub("[(),]", " ", text).split()
    if len(numbers) % 2 or not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
        return []
    return list(zip(map(int, numbers[0::2]), map(int, numbers[1::2]), strict=True))
