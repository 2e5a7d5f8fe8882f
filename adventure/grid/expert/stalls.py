"""Measuring how good a puzzle is, by the *stalls* at which its player must stop and think.

At a stall, no clue proves a cell by itself. A stall is *easy* if two clues get past it, when they
are read for one hazard at a time. Any other stall is *hard*. A cell is *known* once it is open or
flagged. `Cells` is a set of cells, and `|` joins two such sets.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from adventure.grid.expert.cells import BIT, EVERY_CELL, Cells, is_subset, size, without
from adventure.grid.expert.insights import Kind, all_proved
from adventure.grid.expert.puzzle import Clue, Puzzle
from adventure.grid.expert.rivals import provable

LONGEST_EASY_RUN = 5  # A player tires of more easy stalls in a row than this.
LARGEST_EASY_GAIN = 20  # Getting past an easy stall should give no more cells than this.


class Stall(NamedTuple):
    known: Cells
    kind: Kind  # This is the easiest reasoning that gets past it.

    @property
    def is_hard(self) -> bool:
        return self.kind > Kind.PAIR


def solve(puzzle: Puzzle, so_far: Sequence[Stall] = ()) -> list[Stall]:
    """List the stalls on the way to knowing every cell. Return [] if one cannot be passed.

    If the first few stalls are known already, the work goes on from the last of them.
    """
    stalls = list(so_far)
    known = stalls.pop().known if stalls else puzzle.swept(BIT[puzzle.start])
    while known != EVERY_CELL:
        clues = puzzle.clues(known)
        kind = easiest_kind(clues)
        if kind is None:
            return []
        stalls.append(Stall(known, kind))
        known = puzzle.swept(known | all_proved(clues, kind), already_swept=known)
    return stalls


def easiest_kind(clues: tuple[Clue, ...]) -> Kind | None:
    """Find the easiest reasoning that proves anything at a stall."""
    for kind in Kind.PAIR, Kind.BOTH_HAZARDS, Kind.THREE_CLUES:
        if all_proved(clues, kind):
            return kind
    return None


def count_hard(stalls: Sequence[Stall]) -> int:
    return sum(stall.is_hard for stall in stalls)


def good_points(stalls: Sequence[Stall]) -> list[bool]:
    """We prefer a puzzle of which each of these is true."""
    kinds = [stall.kind for stall in stalls]
    easy_runs = [len(list(run)) for kind, run in groupby(kinds) if kind == Kind.PAIR]
    easy_gains = [
        size(without(following.known, stall.known))
        for stall, following in pairwise(stalls)
        if not stall.is_hard
    ]
    return [
        Kind.BOTH_HAZARDS in kinds,
        kinds.count(Kind.THREE_CLUES) >= 3,
        count_hard(stalls[-2:]) > 0,  # The puzzle is still hard near its end.
        all(run <= LONGEST_EASY_RUN for run in easy_runs),
        all(gain <= LARGEST_EASY_GAIN for gain in easy_gains),
    ]


def fewest_stalls(puzzle: Puzzle, hard_only: bool) -> int:
    """Count the stalls of a player who proves all that can be proved at each one.

    Knowing more never makes a cell harder to prove, so no order of play can have fewer.
    The puzzle must be one that can be solved.
    """
    known = next_stall(puzzle, BIT[puzzle.start], hard_only)
    count = 0
    while not is_subset(puzzle.safe, known):
        known = next_stall(puzzle, known | provable(puzzle, known), hard_only)
        count += 1
    return count


def next_stall(puzzle: Puzzle, known: Cells, hard_only: bool) -> Cells:
    """Play on to the next stall, or to the next hard one, and return what is known there."""
    known = puzzle.swept(known)
    while hard_only and (proved := all_proved(puzzle.clues(known), Kind.PAIR)):
        known = puzzle.swept(known | proved)
    return known
