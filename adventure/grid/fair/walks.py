"""Walks of many steps over the fair grid, for the commands `go`, `open` and `sweep`.

A clue *clears* its hidden neighbours when all the hazards that it counts have been met or marked.
To *sweep* is to enter every cell that is cleared, nearest first. Each of those shows a new clue,
which may clear more cells. A *zero* is a clue that counts no hazard.
"""

from collections.abc import Container
from typing import NamedTuple

from adventure.core.lines import Line
from adventure.core.rules import Moves
from adventure.grid.board import HAZARDS, TREASURE, Board, Cell
from adventure.grid.hunt import Hunt
from adventure.grid.rules import Grid


class Way(NamedTuple):
    end: Cell
    moves: str  # There is a letter for each step, as in "rrd".


def shortest_way(board: Board, hunt: Hunt, targets: Container[Cell]) -> Way | None:
    """Find the way to the nearest target over visited cells, by a breadth-first search."""
    queue = [hunt.at]
    moves_to = {hunt.at: ""}
    for cell in queue:  # The queue grows as we go, so nearer cells come first.
        if cell in targets:
            return Way(cell, moves_to[cell])
        if hunt.has_seen(cell):
            for other, move in board.neighbours(cell).items():
                if other not in moves_to:
                    moves_to[other] = moves_to[cell] + move
                    queue.append(other)
    return None


def cleared_by(board: Board, hunt: Hunt, cell: Cell, zeros_only: bool = False) -> set[Cell]:
    """Find the unmarked hidden cells that this cell's clue clears."""
    beside = board.neighbours(cell)
    unmarked = {other for other in beside if not hunt.has_seen(other) and not hunt.mark_at(other)}
    if not unmarked or (zeros_only and any(board.clue(cell))):
        return set()
    met = [board.at(other) for other in beside if hunt.has_seen(other)]
    marked = [hunt.mark_at(other) for other in beside]
    for hazard, count in zip(HAZARDS, board.clue(cell), strict=True):
        not_met = count - met.count(hazard)
        if not_met > 0 and not_met != marked.count(hazard):
            return set()
    return unmarked


class Walk:
    """The steps of one command. Each is played as it is added, so the next can depend on it."""

    def __init__(self, grid: Grid, hunt: Hunt) -> None:
        self.grid = grid
        self.board = grid.board
        self.hunt = hunt
        self.moves: list[str] = []
        self.say: list[Line] = []

    def go(self, targets: Container[Cell]) -> None:
        """Walk to the nearest target, if there is a way to one."""
        way = shortest_way(self.board, self.hunt, targets)
        if way is None:
            return
        for move in way.moves:
            self.hunt, lines = self.grid.execute(self.hunt, move)
            self.moves.append(move)
            self.say += lines

    def cleared(self, zeros_only: bool) -> set[Cell]:
        cells: set[Cell] = set()
        for cell in self.hunt.cells_seen():
            cells |= cleared_by(self.board, self.hunt, cell, zeros_only)
        return cells

    def sweep(self) -> None:
        """Enter every cleared cell. Stop at a hazard, which only a wrong mark can lead to."""
        cleared = self.cleared(zeros_only=False)
        while cleared and not self.hunt.outcome:
            self.go(cleared)
            if self.board.at(self.hunt.at) in HAZARDS:
                return
            cleared.remove(self.hunt.at)
            cleared |= cleared_by(self.board, self.hunt, self.hunt.at)

    def open_zeros(self) -> None:
        """Enter every cell beside a zero and walk back, but leave the player the winning step."""
        home = self.hunt.at
        cleared = self.cleared(zeros_only=True)
        while targets := cleared - self.winning_cells(cleared):
            self.go(targets)
            cleared.remove(self.hunt.at)
            cleared |= cleared_by(self.board, self.hunt, self.hunt.at, zeros_only=True)
        self.go({home})
        if cleared:
            self.say.append(Line("The last treasure is beside a zero. Take it!"))

    def winning_cells(self, cells: set[Cell]) -> set[Cell]:
        if self.hunt.treasures_left > 1:
            return set()
        return {cell for cell in cells if self.board.at(cell) == TREASURE}

    def result(self) -> Moves:
        return Moves(tuple(self.moves), self.say, state=self.hunt)
