"""Dealing an expert board, by hill climbing.

We scatter hazards until the puzzle can be solved, though that is usually easy. Then we make one
small change after another: *silence* a cell, so that it shows no clue, or move a hazard. A change
is kept if the puzzle can still be solved and is no duller. We stop when any player must meet enough
*stalls*, where no clue proves a cell by itself. `stalls.py` defines *hard* ones and *good points*.

`Cells` is a set of cells, on which `&`, `|` and `^` work as usual. `BIT[cell]` is a set of one.
A seed must give the same board in every release, so nothing that steers this search can change.
"""

from collections.abc import Sequence
from itertools import pairwise

from adventure.dice.source import Dice
from adventure.grid.board import MONSTER, TREASURE, VENOM, Board, Cell, Stock
from adventure.grid.expert import HEIGHT, WIDTH
from adventure.grid.expert.cells import BIT, EVERY_CELL, Cells, each, set_of, size, spread, without
from adventure.grid.expert.puzzle import Puzzle
from adventure.grid.expert.stalls import Stall, count_hard, fewest_stalls, good_points, solve

STOCK = Stock(HEIGHT, WIDTH, treasures=5, monsters=18, swords=0, potions=0, venoms=15)
MOST_SILENT = 22  # This is a quarter of the safe cells.
STARTS = [(row, col) for row in range(3, 7) for col in range(3, 9)]  # These are away from the edge.
OPENING = 30  # The opening lasts until this many cells are known.

# Every board has at least these, in any order of play.
MIN_STALLS = 10
MIN_HARD_STALLS = 3
MIN_GOOD_POINTS = 2
# A cleverer player than `solve` meets fewer stalls, so the climb aims higher than that.
AIM_STALLS = 18
AIM_HARD_STALLS = 8

MAX_SCATTERS = 500
MAX_CHANGES = 2_400
CHANGES_A_STAGE = 800  # In each stage of a climb, it settles for less than in the one before.
SPARES = (13, 14, 21, 35, 48, 53, 74, 95)  # A test shows that each of these seeds succeeds at once.


def deal(dice: Dice) -> Board:
    """The rare seed whose two climbs both fail borrows a spare one."""
    puzzle = climb(dice) or climb(dice) or climb(Dice(f"spare {dice.choice(SPARES)}"))
    assert puzzle is not None
    things = dict.fromkeys(each(puzzle.monsters), MONSTER)
    things |= dict.fromkeys(each(puzzle.venoms), VENOM)
    things |= dict.fromkeys(treasures_for(puzzle, dice), TREASURE)
    return STOCK.lay_out(puzzle.start, things)._replace(silent=frozenset(each(puzzle.silent)))


def climb(dice: Dice) -> Puzzle | None:
    """Scatter hazards until a puzzle is playable, and improve that one. None means failure."""
    for _ in range(MAX_SCATTERS):
        puzzle = scattered(dice)
        if is_playable(solve(puzzle)):
            return improved(puzzle, dice)
    return None


def improved(puzzle: Puzzle, dice: Dice) -> Puzzle | None:
    """Keep each change that is no worse, until the puzzle is good enough. None means failure.

    Early on it must be well above the minimum. As the changes run out, less and less will do.
    """
    stalls = solve(puzzle)
    for changes_left in reversed(range(MAX_CHANGES)):
        other = changed(puzzle, dice)
        other_stalls = solve(other, so_far=unchanged(stalls, puzzle, other))
        if not is_playable(other_stalls) or merit(other_stalls) < merit(stalls):
            continue
        is_different = other_stalls != stalls  # Only then is it worth making the slow test again.
        stages_left = changes_left // CHANGES_A_STAGE
        if is_different and is_good_enough(other, other_stalls, extra=stages_left):
            return other
        puzzle = other
        stalls = other_stalls
    return None


def scattered(dice: Dice) -> Puzzle:
    start = dice.choice(STARTS)
    places = dice.shuffled(away_from(start))
    monsters = places[: STOCK.monsters]
    venoms = places[STOCK.monsters : STOCK.monsters + STOCK.venoms]
    return Puzzle(start, set_of(monsters), set_of(venoms))


def away_from(start: Cell) -> Sequence[Cell]:
    """No hazard or silent cell touches the start, so the game opens with nine clues."""
    return each(without(EVERY_CELL, spread(BIT[start])))


def changed(puzzle: Puzzle, dice: Dice) -> Puzzle:
    """Silence a cell, or else swap it with one that has a hazard or is silent."""
    start, monsters, venoms, silent = puzzle
    cell = BIT[dice.choice(away_from(start))]
    if cell & puzzle.safe and size(silent) < MOST_SILENT:
        return puzzle._replace(silent=silent | cell)
    partner = BIT[dice.choice(each(monsters | venoms | silent))]

    def swapped(cells: Cells) -> Cells:
        """A set that has just one of the two cells gets the other in its place."""
        has_just_one = bool(cells & cell) != bool(cells & partner)
        return cells ^ cell ^ partner if has_just_one else cells

    return Puzzle(start, swapped(monsters), swapped(venoms), swapped(silent))


def unchanged(stalls: Sequence[Stall], old: Puzzle, new: Puzzle) -> list[Stall]:
    """Find the stalls that come before a change shows. Keeping them saves a sixth of a deal."""
    different = spread(old.hazards_that_differ(new)) | (old.silent ^ new.silent)
    return [stall for stall in stalls if not stall.known & different]


def is_playable(stalls: Sequence[Stall]) -> bool:
    """`solve` gives no stalls at all for a puzzle that it cannot solve."""
    can_be_solved = len(stalls) > 0
    return can_be_solved and starts_well(stalls)


def starts_well(stalls: Sequence[Stall]) -> bool:
    """Whether the opening has a stall, and no hard one."""
    early = [stall for stall in stalls if size(stall.known) < OPENING]
    return len(early) > 0 and count_hard(early) == 0


def merit(stalls: Sequence[Stall]) -> int:
    """Hard stalls and good points are rarer than stalls, so each is worth two."""
    rarities = min(count_hard(stalls), AIM_HARD_STALLS) + sum(good_points(stalls))
    return min(len(stalls), AIM_STALLS) + 2 * rarities


def is_good_enough(puzzle: Puzzle, stalls: Sequence[Stall], extra: int) -> bool:
    """It must have this many hard stalls and good points beyond the minimum."""
    hard_stalls = MIN_HARD_STALLS + extra
    return (
        sum(good_points(stalls)) >= MIN_GOOD_POINTS + extra
        # The next two are quick to check, and the slow counts after them can only be lower.
        and len(stalls) >= MIN_STALLS
        and count_hard(stalls) >= hard_stalls
        and fewest_stalls(puzzle, hard_only=True) >= hard_stalls
        and fewest_stalls(puzzle, hard_only=False) >= MIN_STALLS
    )


def treasures_for(puzzle: Puzzle, dice: Dice) -> list[Cell]:
    """Each treasure rewards a different stall, and one is among the last cells to be opened."""
    known = [stall.known for stall in solve(puzzle)] + [EVERY_CELL]
    openings = [without(after, before) & puzzle.safe for before, after in pairwise(known)]
    *earlier, last = [cells for cells in openings if cells]
    chosen = [last, *dice.shuffled(earlier)][: STOCK.treasures]
    return [dice.choice(each(cells)) for cells in chosen]
