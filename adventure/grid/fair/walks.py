"""Planning walks of many steps over the fair grid, for the commands `go`, `open` and `sweep`.

A clue *clears* its hidden neighbours when all the hazards that it counts have been met or marked.
To *sweep* is to enter every cell that is cleared, nearest first. Each of those shows a new clue,
which may clear more cells.
"""

from collections.abc import Container, Mapping
from typing import NamedTuple

from adventure.grid.board import HAZARDS, TREASURE, Board, Cell, Counts, neighbours
from adventure.grid.hunt import Hunt


class Way(NamedTuple):
    end: Cell
    moves: str  # There is a letter for each step, as in "rrd".


def shortest_way(
    board: Board, start: Cell, targets: Container[Cell], visited: Container[Cell]
) -> Way | None:
    """Find the way to the nearest target over visited cells, by a breadth-first search."""
    queue = [start]
    moves_to = {start: ""}
    for cell in queue:  # The queue grows as we go, so nearer cells come first.
        if cell in targets:
            return Way(cell, moves_to[cell])
        if cell == start or cell in visited:
            for other, move in neighbours(cell, board.height, board.width).items():
                if other not in moves_to:
                    moves_to[other] = moves_to[cell] + move
                    queue.append(other)
    return None


class Walk:
    """A plan, which grows a step at a time. The rules carry it out afterwards."""

    def __init__(self, board: Board, clues: Mapping[Cell, Counts], hunt: Hunt) -> None:
        self.board = board
        self.clues = clues
        self.marks = dict(hunt.marks)
        self.at = hunt.at
        self.visited = set(hunt.cells_seen())
        self.treasures_left = set(board.find(TREASURE)) - self.visited
        self.moves: list[str] = []
        self.must_stop = False  # The walk has met a hazard, or has won.
        self.left_last_treasure = False

    def go(self, targets: Container[Cell]) -> bool:
        """Walk to the nearest target, and return whether there was a way to one."""
        way = shortest_way(self.board, self.at, targets, self.visited)
        if way is None:
            return False
        self.moves.extend(way.moves)
        self.at = way.end
        if self.at not in self.visited:
            self.visited.add(self.at)
            self.treasures_left.discard(self.at)
            thing = self.board.at(self.at)
            has_won = thing == TREASURE and not self.treasures_left
            self.must_stop = thing in HAZARDS or has_won
        return True

    def sweep(self, zeros_only: bool = False) -> None:
        """Enter every cleared cell. With `zeros_only`, only a clue of zero clears any."""
        cleared: set[Cell] = set()
        for cell in self.visited:
            cleared |= self.cleared_by(cell, zeros_only)
        while cleared and not self.must_stop:
            # Zeros open by themselves, but the winning step is left for the player to take.
            if zeros_only and len(self.treasures_left) == 1 and self.treasures_left <= cleared:
                cleared -= self.treasures_left
                self.left_last_treasure = True
            if self.go(cleared):
                cleared.remove(self.at)
                cleared |= self.cleared_by(self.at, zeros_only)

    def cleared_by(self, cell: Cell, zeros_only: bool) -> set[Cell]:
        """Find the unmarked hidden cells that this cell's clue clears."""
        beside = neighbours(cell, self.board.height, self.board.width)
        hidden = [other for other in beside if other not in self.visited]
        unknown = {other for other in hidden if other not in self.marks}
        if not unknown or not any(self.clues[cell]):
            return unknown
        if zeros_only:
            return set()
        met = [self.board.at(other) for other in beside if other in self.visited]
        marked = [self.marks.get(other) for other in beside]
        for hazard, count in zip(HAZARDS, self.clues[cell], strict=True):
            not_met = count - met.count(hazard)
            if not_met > 0 and not_met != marked.count(hazard):
                return set()
        return unknown
