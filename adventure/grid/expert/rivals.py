"""All that the clues prove, however many of them it takes.

A *rival* is another way to fill the unknown cells that meets every clue on show. A cell is proved
if no rival differs from the real board there. To look for one, we start from the real board and
change that cell. This breaks the clues round it, so we mend one by changing another of its cells,
and so on. No cell is changed twice, so the search ends, with a rival or with none.

    x y z       A sees x and y, and B sees all three. Each counts one monster, which is at x.
    A B         Empty x, and a monster at y mends both clues. So x is not proved, and nor is y.
"""

from collections.abc import Sequence

from adventure.grid.expert.cells import BIT, EVERY_CELL, Cells, each
from adventure.grid.expert.puzzle import Clue, Puzzle

FEW_CELLS = 12  # When only so many are unknown, the totals of hazards left count as one more clue.
FEW_FOR_A_CLAIM = 24  # The totals make a search slow, but for a single cell we can afford more.

Filling = tuple[Cells, Cells]  # This says where the monsters are, and where the venoms are.


def is_proved(puzzle: Puzzle, known: Cells, bit: Cells) -> bool:
    """Judge a player's claim about one cell. The totals are tried only if the clues fall short."""
    return any(provable(puzzle, known, bit, few) for few in (0, FEW_FOR_A_CLAIM))


def provable(
    puzzle: Puzzle, known: Cells, among: Cells = EVERY_CELL, few: int = FEW_CELLS
) -> Cells:
    """Find which of some unknown cells are proved by all the clues together."""
    clues, unknown = puzzle.clues(known), EVERY_CELL & ~known
    if unknown.bit_count() <= few:
        clues += (puzzle.clue(puzzle.start, unknown),)
    seen = 0
    for clue in clues:
        seen |= clue.cells
    real = puzzle.monsters, puzzle.venoms
    proved = seen & among  # Each rival that is found strikes some of these out.
    free = unknown
    for cell in each(proved):
        if not BIT[cell] & proved:
            continue
        if rival := changed_at(BIT[cell], real, clues, free):
            monsters, venoms = rival
            proved &= ~(monsters ^ puzzle.monsters | venoms ^ puzzle.venoms)
        else:
            free &= ~BIT[cell]  # No rival can differ here, so later searches need not try.
    return proved


def changed_at(bit: Cells, filling: Filling, clues: Sequence[Clue], free: Cells) -> Filling | None:
    """Put something else in one cell, and mend the clues. Only the `free` cells may change."""
    monsters, venoms = filling[0] & ~bit, filling[1] & ~bit
    for other in (monsters, venoms), (monsters | bit, venoms), (monsters, venoms | bit):
        if other != filling and (rival := mended(other, clues, free & ~bit)):
            return rival
    return None


def mended(filling: Filling, clues: Sequence[Clue], free: Cells) -> Filling | None:
    """Change free cells until every clue is met. Return None if that cannot be done."""
    monsters, venoms = filling
    broken = []  # This gets the free cells of each broken clue.
    for _, cells, monster_count, venom_count in clues:
        missing_monsters = monster_count - (cells & monsters).bit_count()
        missing_venoms = venom_count - (cells & venoms).bit_count()
        if missing_monsters or missing_venoms:
            room = cells & free
            monsters_needed = missing_monsters + (room & monsters).bit_count()
            venoms_needed = missing_venoms + (room & venoms).bit_count()
            if monsters_needed < 0 or venoms_needed < 0:
                return None
            if monsters_needed + venoms_needed > room.bit_count():
                return None
            broken.append(room)
    if not broken:
        return filling
    # The clue with the least room has the fewest ways to go on. Its last cell changes, or stays.
    bit = 1 << min(broken, key=int.bit_count).bit_length() - 1
    return changed_at(bit, filling, clues, free) or mended(filling, clues, free & ~bit)
