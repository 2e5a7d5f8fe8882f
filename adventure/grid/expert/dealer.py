"""Dealing an expert board, by hill climbing.

We scatter hazards until the puzzle can be solved, though that is usually easy. Then we make one
small change after another: silence a cell, or move a hazard. A change is kept if the puzzle can
still be solved and is no duller. We stop when it has enough stalls in any order of play.

A seed must give the same board in every release, so nothing that steers this search can change.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise

from adventure.dice.source import Dice
from adventure.grid.board import Board, Cell
from adventure.grid.expert.cells import BIT, EVERY_CELL, Cells, each, set_of, spread
from adventure.grid.expert.insights import Kind
from adventure.grid.expert.layout import board_of
from adventure.grid.expert.puzzle import Puzzle
from adventure.grid.expert.stalls import Stall, fewest_hard_stalls, fewest_stalls, solve

MONSTERS, VENOMS, TREASURES = 18, 15, 5
MOST_SILENT = 22  # This is a quarter of the safe cells.
STARTS = [(row, col) for row in range(3, 7) for col in range(3, 9)]  # These are away from the edge.
OPENING = 30  # The first stall comes before this many cells are known, and no hard one does.

STALLS, HARD_STALLS = 10, 3  # Every board has at least these, in any order of play.
# A cleverer player than `solve` meets fewer stalls, so the climb aims higher than it promises.
AIM_STALLS, AIM_HARD_STALLS = 18, 8
EASY_RUN = 5  # A player tires of more easy stalls in a row than this.
FLOOD = 20  # An easy step should open no more cells than this.

CLIMBS, SCATTERS, CHANGES = 2, 500, 2_400  # A deal has so many climbs, each of this much work.
FUSSY_CHANGES = 800  # After each so many changes, a climb settles for one hard stall fewer.
SPARES = (13, 14, 21, 35, 48, 53, 74, 95)  # A test shows that each of these seeds succeeds at once.


def deal_expert(dice: Dice) -> tuple[Board, Cells]:
    """Return a board and its silent cells. The rare seed whose climbs all fail borrows a spare."""
    for number in range(CLIMBS + 1):
        if found := climb(dice if number < CLIMBS else Dice(f"spare {dice.choice(SPARES)}")):
            puzzle, stalls = found
            return board_of(puzzle, treasures_for(puzzle, stalls, dice)), puzzle.silent
    raise AssertionError("Every spare seed gives a board.")


def climb(dice: Dice) -> tuple[Puzzle, list[Stall]] | None:
    for _ in range(SCATTERS):
        puzzle = scattered(dice)
        if stalls := well_paced(solve(puzzle)):
            break
    else:
        return None
    for number in range(CHANGES):
        other = changed(puzzle, dice)
        touched = difference(puzzle, other)
        same_start = [stall for stall in stalls if not stall.known & touched]
        other_stalls = well_paced(solve(other, same_start)) if touched else []
        if not other_stalls or merit(other_stalls) < merit(stalls):
            continue
        plays_differently = other_stalls != stalls
        puzzle, stalls = other, other_stalls
        fuss = (CHANGES - 1 - number) // FUSSY_CHANGES  # This falls from 2 to 0.
        is_liked = sum(graces(stalls)) >= 2 + fuss
        if plays_differently and is_liked and has_enough(puzzle, stalls, HARD_STALLS + fuss):
            return puzzle, stalls
    return None


def scattered(dice: Dice) -> Puzzle:
    start = dice.choice(STARTS)
    places = dice.shuffled(away_from(start))
    return Puzzle(start, set_of(places[:MONSTERS]), set_of(places[MONSTERS:][:VENOMS]))


def away_from(start: Cell) -> Sequence[Cell]:
    """No hazard or silent cell touches the start, so the game opens with nine clues."""
    return each(EVERY_CELL & ~spread(BIT[start]))


def changed(puzzle: Puzzle, dice: Dice) -> Puzzle:
    """Silence a cell, or else swap it with one that has a hazard or is silent."""
    start, monsters, venoms, silent = puzzle
    cell = BIT[dice.choice(away_from(start))]
    if cell & puzzle.safe and silent.bit_count() < MOST_SILENT:
        return puzzle._replace(silent=silent | cell)
    both = cell | BIT[dice.choice(each(monsters | venoms | silent))]

    def swapped(cells: Cells) -> Cells:
        return cells if cells & both in (0, both) else cells ^ both

    return Puzzle(start, swapped(monsters), swapped(venoms), swapped(silent))


def difference(one: Puzzle, other: Puzzle) -> Cells:
    """Find the cells whose contents or clues may differ. Until one is known, both play alike."""
    moved_hazards = one.monsters ^ other.monsters | one.venoms ^ other.venoms
    return spread(moved_hazards) | one.silent ^ other.silent


def well_paced(stalls: list[Stall] | None) -> list[Stall]:
    """Return the stalls if the thinking starts early and starts gently, or else none."""
    early = [stall for stall in stalls or [] if stall.known.bit_count() < OPENING]
    return stalls if stalls and early and not hard(early) else []


def hard(stalls: Sequence[Stall]) -> int:
    return sum(stall.kind > Kind.PAIR for stall in stalls)


def longest_easy_run(stalls: Sequence[Stall]) -> int:
    runs = groupby(stall.kind for stall in stalls)
    return max((len(list(run)) for kind, run in runs if kind == Kind.PAIR), default=0)


def has_flood(stalls: Sequence[Stall]) -> bool:
    """Whether one easy step gives a large part of the board away."""
    return any(
        stall.kind == Kind.PAIR and (following.known & ~stall.known).bit_count() > FLOOD
        for stall, following in pairwise(stalls)
    )


def graces(stalls: Sequence[Stall]) -> list[bool]:
    """We prefer a puzzle of which each of these is true."""
    kinds = [stall.kind for stall in stalls]
    return [
        Kind.BOTH_HAZARDS in kinds,
        kinds.count(Kind.THREE_CLUES) >= 3,
        hard(stalls[-2:]) > 0,
        longest_easy_run(stalls) <= EASY_RUN,
        not has_flood(stalls),
    ]


def merit(stalls: Sequence[Stall]) -> int:
    """Hard stalls and graces are rarer than stalls, so each is worth two."""
    rarities = min(hard(stalls), AIM_HARD_STALLS) + sum(graces(stalls))
    return min(len(stalls), AIM_STALLS) + 2 * rarities


def has_enough(puzzle: Puzzle, stalls: Sequence[Stall], hard_stalls: int) -> bool:
    if len(stalls) < STALLS or hard(stalls) < hard_stalls:
        return False  # This is quick to see, and the real counts can only be lower.
    return fewest_stalls(puzzle) >= STALLS and fewest_hard_stalls(puzzle) >= hard_stalls


def treasures_for(puzzle: Puzzle, stalls: Sequence[Stall], dice: Dice) -> Cells:
    """Each treasure rewards a different stall, and one is among the last cells to be opened."""
    known = [*(stall.known for stall in stalls), EVERY_CELL]
    openings = [after & ~before & puzzle.safe for before, after in pairwise(known)]
    *earlier, last = [cells for cells in openings if cells]
    chosen = [last, *dice.shuffled(earlier)][:TREASURES]
    return set_of(dice.choice(each(cells)) for cells in chosen)
