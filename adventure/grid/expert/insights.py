"""What up to three clues prove together. One such deduction is an *insight*.

A *middle* clue shares some cells with each of the others, which cuts the cells into *parts*. We try
every way to split the hazards among the parts. If a part is all safe in every split that the clues
allow, or all monsters, or all venoms, then it is proved.

    x y z       A sees x and y, and B sees x, y and z. Each counts one monster.
    A B         A's monster must be in the shared part, so B has none left, and z is safe.

The middle clue is called A, and the others B and C. A part is named after the clues that see it, so
here part "AB" is x and y, and part "B" is z. `Counts` are a number of monsters and one of venoms.
`Cells` is a set of cells, and `a & b` has those in both sets.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from adventure.grid.board import MONSTERS, VENOMS, Counts
from adventure.grid.expert.cells import REMEMBERED, Cells, size, union, without
from adventure.grid.expert.puzzle import Clue, most_shared

Group = tuple[Clue, ...]  # These clues are read together. The middle one comes first.
Split = dict[str, Counts]  # This says how many hazards each part has.
SHARED = {"B": "AB", "C": "AC"}  # Each outer clue shares this part with the middle one.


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

    @property
    def area(self) -> Cells:
        """All the cells that its clues see."""
        return union(clue.cells for clue in self.clues)


def insights(clues: Sequence[Clue], *kinds: Kind) -> Iterator[Insight]:
    """Find all that the clues prove by these kinds of reasoning, one kind after another."""
    for kind in kinds:
        for group in groups(clues, kind):
            if cells := proved_by(group, one_hazard_at_a_time=kind == Kind.PAIR):
                yield Insight(kind, group, cells)


@lru_cache(REMEMBERED)  # The dealer solves thousands of boards that differ in only a cell or two.
def all_proved(clues: tuple[Clue, ...], kind: Kind) -> Cells:
    """Every cell that one kind of reasoning proves."""
    return union(insight.cells for insight in insights(clues, kind))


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


def parts_of(group: Group) -> dict[str, Cells]:
    middle, *others = group
    parts = {"A": middle.cells}
    for name, other in zip("BC", others, strict=False):
        parts["A"] = without(parts["A"], other.cells)
        parts[SHARED[name]] = other.cells & middle.cells
        parts[name] = without(other.cells, middle.cells)
    return parts


@lru_cache(REMEMBERED)
def proved_by(group: Group, one_hazard_at_a_time: bool) -> Cells:
    """The cells that these clues prove together."""
    parts = parts_of(group)
    counts = tuple(clue.counts for clue in group)
    sizes = tuple((name, size(cells)) for name, cells in parts.items())
    return union(parts[name] for name in proved_parts(counts, sizes, one_hazard_at_a_time))


@cache
def proved_parts(
    counts: tuple[Counts, ...], part_sizes: tuple[tuple[str, int], ...], one_hazard_at_a_time: bool
) -> list[str]:
    """Only the numbers matter here, so one answer serves wherever on a board they turn up."""
    sizes = dict(part_sizes)
    if one_hazard_at_a_time:
        monster_splits = splits([(monsters, 0) for monsters, _ in counts], sizes)
        venom_splits = splits([(0, venoms) for _, venoms in counts], sizes)
    else:
        monster_splits = splits(counts, sizes)
        venom_splits = monster_splits
    proved = []
    for name, room in sizes.items():
        monsters = {split[name][MONSTERS] for split in monster_splits}
        venoms = {split[name][VENOMS] for split in venom_splits}
        if monsters == venoms == {0} or monsters == {room} or venoms == {room}:
            proved.append(name)
    return proved


def splits(counts: Sequence[Counts], sizes: dict[str, int]) -> list[Split]:
    """List every way to give each part some monsters and venoms, so that all the clues are met."""
    middle, *others = counts
    found = [{"A": middle}]  # Part A starts with all the middle clue's hazards, and hands some out.
    for name, other in zip("BC", others, strict=False):
        found = [longer for split in found for longer in with_clue(split, name, other, sizes)]
    return [split for split in found if sum(split["A"]) <= sizes["A"]]


def with_clue(split: Split, name: str, clue: Counts, sizes: dict[str, int]) -> Iterator[Split]:
    """Each way to move some of part A's hazards into the part that it shares with another clue."""
    shared_part = SHARED[name]
    for shared in shares(split["A"], clue, sizes[shared_part], sizes[name]):
        left_for_a = minus(split["A"], shared)
        yield split | {"A": left_for_a, shared_part: shared, name: minus(clue, shared)}


def shares(middle: Counts, other: Counts, shared_size: int, own_size: int) -> list[Counts]:
    """List what two clues' shared cells can hold, so that the rest of `other` fits in its own."""
    monsters, venoms = most_shared(middle, other)
    possible = []
    for shared in product(range(monsters + 1), range(venoms + 1)):
        fits_in_shared_part = sum(shared) <= shared_size
        rest_fits_in_own_part = sum(other) - sum(shared) <= own_size
        if fits_in_shared_part and rest_fits_in_own_part:
            possible.append(shared)
    return possible


def minus(counts: Counts, taken: Counts) -> Counts:
    return counts[MONSTERS] - taken[MONSTERS], counts[VENOMS] - taken[VENOMS]
