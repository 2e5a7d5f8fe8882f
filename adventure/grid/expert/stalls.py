"""Measuring a puzzle: how a careful player gets through it, and how few stalls anyone could meet.

A stall is *hard* if no pair of clues, read for one hazard at a time, gets past it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from adventure.grid.expert.cells import BIT, EVERY_CELL, Cells
from adventure.grid.expert.insights import Kind, all_proved
from adventure.grid.expert.puzzle import Puzzle
from adventure.grid.expert.rivals import provable


class Stall(NamedTuple):
    known: Cells
    kind: Kind  # This is the easiest reasoning that gets past it.


def solve(puzzle: Puzzle, so_far: Sequence[Stall] = ()) -> list[Stall] | None:
    """List the stalls on the way to knowing every cell. Return None if no insight gets past one.

    If the first few stalls are known already, the work goes on from the last of them.
    """
    stalls = list(so_far)
    known = stalls.pop().known if stalls else puzzle.swept(BIT[puzzle.start])
    while known != EVERY_CELL:
        clues = puzzle.clues(known)
        for kind in Kind.PAIR, Kind.BOTH_HAZARDS, Kind.THREE_CLUES:
            if proved := all_proved(clues, kind):
                break
        else:
            return None
        stalls.append(Stall(known, kind))
        known = puzzle.swept(known | proved)
    return stalls


def fewest_stalls(puzzle: Puzzle) -> int:
    return fewest_stops(puzzle, puzzle.swept)


def fewest_hard_stalls(puzzle: Puzzle) -> int:
    def past_easy_stalls(known: Cells) -> Cells:
        known = puzzle.swept(known)
        while proved := all_proved(puzzle.clues(known), Kind.PAIR):
            known = puzzle.swept(known | proved)
        return known

    return fewest_stops(puzzle, past_easy_stalls)


def fewest_stops(puzzle: Puzzle, coast: Callable[[Cells], Cells]) -> int:
    """Count the stops of a player who coasts as far as they can, and then proves all there is.

    Knowing more never makes a cell harder to prove, so no order of play can have fewer stops.
    The puzzle must be one that can be solved.
    """
    known, stops = coast(BIT[puzzle.start]), 0
    while puzzle.safe & ~known:
        known = coast(known | provable(puzzle, known))
        stops += 1
    return stops
