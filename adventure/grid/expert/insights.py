"""What up to three clues prove together. One such deduction is an *insight*.

A *middle* clue shares some cells with each of the others, which cuts the cells into *parts*. We try
every way to split the hazards among the parts. If a part is all safe in every split that the clues
allow, or all monsters, or all venoms, then it is proved.

    x y z       A sees x and y, and B sees x, y and z. Each counts one monster.
    A B         A's monster must be in the shared part, so B has none left, and z is safe.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from adventure.grid.board import Counts
from adventure.grid.expert.cells import REMEMBERED, Cells
from adventure.grid.expert.puzzle import Clue

Group = tuple[Clue, ...]  # The middle clue comes first.


class Kind(IntEnum):
    """How hard an insight is."""

    ONE_CLUE = 1
    PAIR = 2  # Two clues are read for monsters, or for venoms, or for each in turn.
    BOTH_HAZARDS = 3  # Two clues prove it only because monsters and venoms compete for room.
    THREE_CLUES = 4


class Insight(NamedTuple):
    kind: Kind
    clues: Group
    cells: Cells  # These are the cells that it proves.


def insights(clues: Sequence[Clue], *kinds: Kind) -> Iterator[Insight]:
    """Find all that the clues prove by these kinds of reasoning, one kind after another."""
    for kind in kinds:
        for group in groups(clues, kind):
            if cells := proved_by(group, one_hazard_at_a_time=kind == Kind.PAIR):
                yield Insight(kind, group, cells)


@lru_cache(REMEMBERED)
def all_proved(clues: tuple[Clue, ...], kind: Kind) -> Cells:
    proved = 0
    for insight in insights(clues, kind):
        proved |= insight.cells
    return proved


def groups(clues: Sequence[Clue], kind: Kind) -> list[Group]:
    """List the clues that are worth reading together. No cell is seen by all three of a group."""
    if kind == Kind.ONE_CLUE:
        return [(clue,) for clue in clues]
    if kind != Kind.THREE_CLUES:
        return [(one, other) for one, other in combinations(clues, 2) if one.cells & other.cells]
    found: list[Group] = []
    for middle in clues:
        others = [clue for clue in clues if clue.cells & middle.cells and clue != middle]
        for one, other in combinations(others, 2):
            if not middle.cells & one.cells & other.cells:
                found.append((middle, one, other))
    return found


def parts_of(group: Group) -> list[Cells]:
    """List the middle clue's own cells, and then each other clue's shared cells and own cells."""
    middle, *others = group
    parts = [middle.cells]
    for other in others:
        parts[0] &= ~other.cells
        parts += [other.cells & middle.cells, other.cells & ~middle.cells]
    return parts


@lru_cache(REMEMBERED)
def proved_by(group: Group, one_hazard_at_a_time: bool) -> Cells:
    parts = parts_of(group)
    sizes = tuple(part.bit_count() for part in parts)
    counts = tuple((clue.monsters, clue.venoms) for clue in group)
    proved = 0
    for number in proved_parts(sizes, counts, one_hazard_at_a_time):
        proved |= parts[number]
    return proved


@cache
def proved_parts(
    sizes: tuple[int, ...], counts: tuple[Counts, ...], one_hazard_at_a_time: bool
) -> list[int]:
    """Only the numbers matter here, so one answer serves wherever on a board they turn up."""
    if one_hazard_at_a_time:
        monster_splits = splits(sizes, [(monsters, 0) for monsters, _ in counts])
        venom_splits = splits(sizes, [(0, venoms) for _, venoms in counts])
    else:
        monster_splits = venom_splits = splits(sizes, counts)
    proved = []
    for number, size in enumerate(sizes):
        monsters = {split[number][0] for split in monster_splits}
        venoms = {split[number][1] for split in venom_splits}
        if monsters == venoms == {0} or monsters == {size} or venoms == {size}:
            proved.append(number)
    return proved


def splits(sizes: Sequence[int], counts: Sequence[Counts]) -> list[list[Counts]]:
    """List every way to give each part some monsters and venoms, so that all the clues are met."""
    (monsters, venoms), *others = counts
    choices = map(divisions, others, sizes[1::2], sizes[2::2])
    found = []
    for choice in product(*choices):
        own_monsters = monsters - sum(shared[0] for shared, _ in choice)
        own_venoms = venoms - sum(shared[1] for shared, _ in choice)
        if own_monsters >= 0 and own_venoms >= 0 and own_monsters + own_venoms <= sizes[0]:
            their_parts = [part for division in choice for part in division]
            found.append([(own_monsters, own_venoms), *their_parts])
    return found


def divisions(counts: Counts, shared_size: int, own_size: int) -> list[tuple[Counts, Counts]]:
    """List the ways to divide one clue's hazards between its shared cells and its own."""
    monsters, venoms = counts
    found = []
    for shared_monsters, shared_venoms in product(range(monsters + 1), range(venoms + 1)):
        shared = shared_monsters, shared_venoms
        own = monsters - shared_monsters, venoms - shared_venoms
        if sum(shared) <= shared_size and sum(own) <= own_size:
            found.append((shared, own))
    return found
