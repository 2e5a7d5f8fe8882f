"""What the clues prove. It is told only what the player can see.

Each hidden cell beside a clue has options: some of safe, monster and venom, as three bits.
Reasoning only ever strikes options out.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import product, repeat
from typing import NamedTuple

from adventure.grid.board import MONSTER, VENOM, Cell, neighbours

SAFE, IS_MONSTER, IS_VENOM = CONTENTS = (1, 2, 4)
ANYTHING = SAFE | IS_MONSTER | IS_VENOM
CONTENT_OF = {MONSTER: IS_MONSTER, VENOM: IS_VENOM}
MAX_PARTIALS = 2_000  # A tangle of clues that needs more than this is left unsolved.

Options = dict[Cell, int]


class Depth(IntEnum):
    """How hard the player has to think."""

    ZEROS = 0  # Use only the cells with no hazard beside them.
    ONE_CLUE = 1
    OVERLAP = 2  # Read two clues together, if they share cells.
    EVERYTHING = 3


class Clue(NamedTuple):
    at: Cell
    cells: tuple[Cell, ...]
    monsters: int
    venoms: int


class Knowledge:
    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.visited: Options = {}
        self.options: Options = {}
        self.clues: dict[Cell, Clue] = {}
        self.unread: set[Cell] = set()  # These clues may have something new to say.
        self.proved: set[Cell] = set()  # These cells are safe, and not yet visited.

    def visit(self, cell: Cell, thing: str, counts: tuple[int, int]) -> None:
        self.visited[cell] = CONTENT_OF.get(thing, SAFE)
        self.clues[cell] = Clue(cell, tuple(self.beside(cell)), *counts)
        self.unread.add(cell)
        self.narrow([(cell, self.visited[cell])])
        self.proved.discard(cell)

    def beside(self, cell: Cell) -> dict[Cell, str]:
        return neighbours(cell, self.height, self.width)

    def clues_on(self, cell: Cell) -> list[Clue]:
        return [self.clues[other] for other in self.beside(cell) if other in self.clues]

    def narrow(self, found: Iterable[tuple[Cell, int]]) -> None:
        for cell, options in found:
            if options != self.options.get(cell, ANYTHING):
                self.options[cell] = options
                if options == SAFE:
                    self.proved.add(cell)
                for other in self.beside(cell):
                    if other in self.clues:
                        self.unread.add(other)

    def safe_cells(self, depth: Depth) -> set[Cell]:
        """Cells that are proved safe, by the simplest reasoning that proves any."""
        if depth is Depth.ZEROS:
            zeros = (clue for clue in self.clues.values() if not clue.monsters + clue.venoms)
            return {cell for clue in zeros for cell in clue.cells if cell not in self.visited}
        self.read_singly()
        while not self.proved and depth >= Depth.OVERLAP and self.read_together(self.pairs()):
            pass
        if not self.proved and depth is Depth.EVERYTHING:
            self.read_together(self.tangles())
        return set(self.proved)

    def read_everything(self) -> None:
        self.read_singly()
        self.read_together(self.tangles())

    def suppose(self, cell: Cell, content: int) -> Clue | None:
        """Take a guess for a fact. Returns a clue that can then no longer be met, if one shows."""
        self.narrow([(cell, content)])
        return self.read_singly()

    def read_singly(self) -> Clue | None:
        """Stops at a clue that cannot be met, which only a wrong guess can bring about."""
        while self.unread:
            clue = self.clues[self.unread.pop()]
            known = tuple(map(self.options.get, clue.cells, repeat(ANYTHING)))
            allowed = still_allowed(known, clue.monsters, clue.venoms)
            if known and not allowed:
                return clue
            if allowed != known:
                self.narrow(zip(clue.cells, allowed, strict=True))
                self.unread.remove(clue.at)  # It has just said all that it can.
        return None

    def read_together(self, groups: Iterable[Sequence[Clue]]) -> bool:
        """Whether anything new came of it."""
        for group in groups:
            self.narrow(together(group, self.options).items())
        learnt = bool(self.unread)
        self.read_singly()
        return learnt

    def undecided(self, clue: Clue) -> list[Cell]:
        return [cell for cell in clue.cells if self.options.get(cell) not in CONTENTS]

    def pairs(self) -> Iterator[Sequence[Clue]]:
        """Only diagonal clues share two cells, and sharing one adds nothing to reading singly."""
        doubts = {at: set(self.undecided(clue)) for at, clue in self.clues.items()}
        for (row, col), cells in doubts.items():
            for other in (row + 1, col - 1), (row + 1, col + 1):
                if len(cells.intersection(doubts.get(other, ()))) == 2:
                    yield self.clues[row, col], self.clues[other]

    def tangles(self) -> Iterator[Sequence[Clue]]:
        """The groups of clues that are linked by undecided cells."""
        left = {at: clue for at, clue in self.clues.items() if self.undecided(clue)}
        while left:
            group = [left.popitem()[1]]
            for clue in group:  # The group grows as we go.
                for cell in self.undecided(clue):
                    group += [left.pop(at) for at in self.beside(cell) if at in left]
            if len(group) > 1:
                yield group


@cache
def arrangements(options: tuple[int, ...], monsters: int, venoms: int) -> list[tuple[int, ...]]:
    """Every way to fill one clue's cells."""
    choices = [[content for content in CONTENTS if content & known] for known in options]
    return [
        way
        for way in product(*choices)
        if way.count(IS_MONSTER) == monsters and way.count(IS_VENOM) == venoms
    ]


@cache
def still_allowed(options: tuple[int, ...], monsters: int, venoms: int) -> tuple[int, ...]:
    ways = arrangements(options, monsters, venoms)
    return tuple(sum(set(contents)) for contents in zip(*ways, strict=True))


def together(clues: Sequence[Clue], options: Mapping[Cell, int]) -> Options:
    """What each cell can still hold, in the arrangements that satisfy all of these clues.

    An arrangement says what is in each cell, and is built up a clue at a time. Trying them all
    would take for ever. But two that agree on the cells that later clues mention can be finished
    in just the same ways, so they are merged into one. Each is kept as a number, with three bits
    a cell, so that `|` joins two of them and `^` shows where they differ.
    """
    last = {cell: index for index, clue in enumerate(clues) for cell in clue.cells}
    shift = {cell: 3 * place for place, cell in enumerate(last)}
    partials = {0: 0}  # the cells that still matter -> everything seen on the way there
    filled = 0
    for index, clue in enumerate(clues):
        known = tuple(options.get(cell, ANYTHING) for cell in clue.cells)
        ways = [
            sum(content << shift[cell] for cell, content in zip(clue.cells, way, strict=True))
            for way in arrangements(known, clue.monsters, clue.venoms)
        ]
        own = sum(ANYTHING << shift[cell] for cell in clue.cells)
        done = sum(ANYTHING << shift[cell] for cell in clue.cells if last[cell] == index)
        shared, filled = filled & own, filled | own
        merged: dict[int, int] = {}
        for (partial, seen), way in product(partials.items(), ways):
            if not (partial ^ way) & shared:
                key = (partial | way) & ~done
                merged[key] = merged.get(key, 0) | seen | way
        if len(merged) > MAX_PARTIALS:
            return {}
        partials = merged
    return {cell: partials[0] >> places & ANYTHING for cell, places in shift.items()}
