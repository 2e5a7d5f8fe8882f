"""What the clues prove, worked out only from what the player can see.

A visited cell's *clue* counts the monsters and venoms in four cells: above, below, left and right.

Every hidden cell starts with three options: safe, monster and venom. Reading a clue strikes out
the options that would make its counts wrong. That may let the clues nearby strike out more, so they
are read again, until nothing changes. A cell whose only option is "safe" is proved safe.

    A B x       A, B and C are visited, and x and y are hidden. B and C each count one monster.
    C y         C has only y left, so y is a monster. That is B's monster too, so x is safe.

When no single clue proves a cell safe, we read clues in pairs, and at last in whole groups.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum

from adventure.grid.board import HAZARDS, Board, Cell
from adventure.grid.fair.clues import ANYTHING, SAFE, Clue, Options, allowed_by_all, allowed_by_one


class Depth(IntEnum):
    """How hard the player has to think."""

    ZEROS = 0  # Step only beside the clues that count no hazard.
    ONE_CLUE = 1  # Read one clue at a time.
    PAIRS = 2  # Also read two clues together.
    EVERYTHING = 3  # Read any number of clues together.


class Knowledge:
    """All that a player has seen and worked out. Only `visit` looks at what a cell holds."""

    def __init__(self, board: Board, visited: Iterable[Cell]) -> None:
        self.board = board
        self.visited: dict[Cell, Options] = {}  # Each has one option: what was found there.
        self.options: dict[Cell, Options] = {}  # A cell that is not here may hold anything.
        self.clues: dict[Cell, Clue] = {}
        self.unread: set[Cell] = set()  # The clues at these cells may have something new to say.
        self.proved: set[Cell] = set()  # These cells are safe, and not yet visited.
        self.visit(visited)

    def clues_beside(self, cell: Cell) -> list[Clue]:
        return [self.clues[at] for at in self.board.neighbours(cell) if at in self.clues]

    def may_hold(self, cell: Cell, content: str) -> bool:
        return content in self.options.get(cell, ANYTHING)

    def visit(self, cells: Iterable[Cell]) -> None:
        """Take in what the player finds in some cells, and the clues that they show."""
        for cell in cells:
            thing = self.board.at(cell)
            beside = tuple(self.board.neighbours(cell))
            self.visited[cell] = frozenset({thing if thing in HAZARDS else SAFE})
            self.clues[cell] = Clue(cell, beside, *self.board.clue(cell))
            self.unread.add(cell)
            self.narrow({cell: self.visited[cell]})
            self.proved.discard(cell)

    def narrow(self, new_options: Mapping[Cell, Options]) -> None:
        """Give some cells fewer options. The clues beside them must then be read again."""
        for cell, options in new_options.items():
            if options == self.options.get(cell, ANYTHING):
                continue
            self.options[cell] = options
            if options == {SAFE}:
                self.proved.add(cell)
            for clue in self.clues_beside(cell):
                self.unread.add(clue.at)

    def safe_cells(self, depth: Depth) -> set[Cell]:
        """Find hidden cells that are safe, by the simplest reasoning that finds any."""
        if depth is Depth.ZEROS:
            return self.hidden_beside_zeros()
        self.read_singly()
        has_learnt = True
        while depth >= Depth.PAIRS and has_learnt and not self.proved:
            has_learnt = self.read_together(self.pairs())
        if depth is Depth.EVERYTHING and not self.proved:
            self.read_together(self.linked_groups())
        return set(self.proved)

    def hidden_beside_zeros(self) -> set[Cell]:
        cells: set[Cell] = set()
        for clue in self.clues.values():
            if clue.is_zero:
                cells.update(cell for cell in clue.cells if cell not in self.visited)
        return cells

    def read_everything(self) -> None:
        """Work out all that can be known, instead of stopping at the first safe cell."""
        self.read_singly()
        self.read_together(self.linked_groups())

    def suppose(self, cell: Cell, content: str) -> Clue | None:
        """Treat a guess as true from now on. If a clue then cannot be met, return that clue."""
        self.narrow({cell: frozenset({content})})
        return self.read_singly()

    def read_singly(self) -> Clue | None:
        """Read each unread clue alone. Stop and return one that a wrong guess has broken."""
        while self.unread:
            clue = self.clues[self.unread.pop()]
            allowed = allowed_by_one(clue, self.options)
            if not all(allowed.values()):  # A cell with no option left means a broken clue.
                return clue
            self.narrow(allowed)
            self.unread.discard(clue.at)  # This clue has just said all that it can.
        return None

    def read_together(self, groups: Iterable[Sequence[Clue]]) -> bool:
        """Read each group of clues as a whole, and return whether that taught us anything."""
        for group in groups:
            self.narrow(allowed_by_all(group, self.options))
        has_learnt = bool(self.unread)  # A clue becomes unread only when an option is struck out.
        self.read_singly()
        return has_learnt

    def undecided(self, clue: Clue) -> list[Cell]:
        """List the clue's cells that still have more than one option."""
        return [cell for cell in clue.cells if len(self.options.get(cell, ANYTHING)) > 1]

    def pairs(self) -> Iterator[Sequence[Clue]]:
        """Yield each two clues that share two undecided cells. They always lie diagonally.

        Two clues that share just one cell say no more together than they do in turn.
        """
        undecided = {at: set(self.undecided(clue)) for at, clue in self.clues.items()}
        for (row, col), cells in undecided.items():
            for diagonal in (row + 1, col - 1), (row + 1, col + 1):
                if diagonal in undecided and len(cells & undecided[diagonal]) == 2:
                    yield self.clues[row, col], self.clues[diagonal]

    def linked_groups(self) -> Iterator[Sequence[Clue]]:
        """Yield the groups of clues that are linked to each other by undecided cells."""
        ungrouped = {at: clue for at, clue in self.clues.items() if self.undecided(clue)}
        while ungrouped:
            _, first = ungrouped.popitem()
            group = [first]
            for clue in group:  # The group grows as we go.
                for cell in self.undecided(clue):
                    beside = self.board.neighbours(cell)
                    group += [ungrouped.pop(at) for at in beside if at in ungrouped]
            if len(group) > 1:
                yield group
