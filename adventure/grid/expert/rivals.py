"""All that the clues prove, however many of them it takes.

A *rival* is another way to fill the unknown cells that meets every clue on show. A cell is proved
if no rival differs from the real board there. To look for one, we start from the real board and
change that cell. This breaks the clues round it, so we mend one by changing another of its cells,
and so on. No cell is changed twice, so the search ends, with a rival or with none.

    x y z       A sees x and y, and B sees all three. Each counts one monster, which is at x.
    A B         Empty x, and a monster at y mends both clues. So x is not proved, and nor is y.

`Cells` is a set of cells, on which `&` and `|` work as usual. `BIT[cell]` is a set of one.
"""

from collections.abc import Sequence

from adventure.grid.board import Cell
from adventure.grid.expert.cells import BIT, EVERY_CELL, Cells, each, has, size, union, without
from adventure.grid.expert.puzzle import Clue, Puzzle

# When this few cells are unknown, the totals of the hazards left count as one more clue.
# They make a search slow, so the dealer, which asks about every cell, has a lower limit.
FEW_FOR_A_CLAIM = 24
FEW_FOR_THE_DEALER = 12


def is_proved(puzzle: Puzzle, known: Cells, cell: Cell) -> bool:
    """Judge a player's claim about one cell. The totals are tried only if the clues fall short."""
    if provable(puzzle, known, BIT[cell], few=0):
        return True
    return bool(provable(puzzle, known, BIT[cell], few=FEW_FOR_A_CLAIM))


def provable(
    puzzle: Puzzle, known: Cells, among: Cells = EVERY_CELL, few: int = FEW_FOR_THE_DEALER
) -> Cells:
    """Find which of some unknown cells are proved by all the clues together."""
    clues = list(puzzle.clues(known))
    unknown = without(EVERY_CELL, known)
    if size(unknown) <= few:  # The totals are a clue that sees every unknown cell.
        clues.append(Clue(puzzle.start, unknown, puzzle.hazards_in(unknown)))
    free = union(clue.cells for clue in clues)
    proved = free & among  # Each rival that is found strikes some of these out.
    for cell in each(proved):
        if not has(proved, cell):
            continue
        if rival := changed_at(BIT[cell], puzzle, clues, free):
            proved = without(proved, puzzle.hazards_that_differ(rival))
        else:
            free = without(free, BIT[cell])  # No rival differs here, so later searches skip it.
    return proved


def changed_at(bit: Cells, puzzle: Puzzle, clues: Sequence[Clue], free: Cells) -> Puzzle | None:
    """Put something else in one cell, and mend the clues. Only the `free` cells may change."""
    monsters = without(puzzle.monsters, bit)
    venoms = without(puzzle.venoms, bit)
    empty = Puzzle(puzzle.start, monsters, venoms, puzzle.silent)
    with_monster = Puzzle(puzzle.start, monsters | bit, venoms, puzzle.silent)
    with_venom = Puzzle(puzzle.start, monsters, venoms | bit, puzzle.silent)
    for other in empty, with_monster, with_venom:
        if other != puzzle and (rival := mended(other, clues, without(free, bit))):
            return rival
    return None


def mended(puzzle: Puzzle, clues: Sequence[Clue], free: Cells) -> Puzzle | None:
    """Change free cells until every clue is met. Return None if that cannot be done."""
    broken = []  # This gets the free cells of each broken clue.
    fixed = without(EVERY_CELL, free)
    for clue in clues:
        may_be_broken = clue.cells & fixed  # Only a cell that is no longer free can have changed.
        if may_be_broken and puzzle.hazards_in(clue.cells) != clue.counts:
            if not can_be_mended(clue, puzzle, free):
                return None
            broken.append(clue.cells & free)
    if not broken:
        return puzzle
    # The clue with the fewest free cells has the fewest ways to go on. Take its last one.
    cell = each(min(broken, key=size))[-1]
    if rival := changed_at(BIT[cell], puzzle, clues, free):
        return rival
    return mended(puzzle, clues, without(free, BIT[cell]))  # That cell must stay as it is.


def can_be_mended(clue: Clue, puzzle: Puzzle, free: Cells) -> bool:
    """Whether a clue's free cells have room for the hazards that its other cells lack."""
    monsters, venoms = clue.counts
    fixed_monsters, fixed_venoms = puzzle.hazards_in(without(clue.cells, free))
    if fixed_monsters > monsters or fixed_venoms > venoms:
        return False
    return monsters + venoms - fixed_monsters - fixed_venoms <= size(clue.cells & free)
