"""Planning walks of many steps over the fair grid: to a chosen cell, or to all that are cleared."""

from collections.abc import Container, Mapping

from adventure.grid.board import MONSTER, REMEDY, TREASURE, VENOM, Board, Cell, neighbours
from adventure.grid.hunt import Hunt

Clues = Mapping[Cell, tuple[int, int]]


class Walk:
    """A plan, which grows a step at a time. The rules carry it out afterwards."""

    def __init__(self, board: Board, clues: Clues, hunt: Hunt) -> None:
        self.board, self.clues, self.marks = board, clues, dict(hunt.marks)
        self.at, self.visited = hunt.at, set(hunt.cells_seen())
        self.treasures = set(board.find(TREASURE)) - self.visited
        self.moves: list[str] = []
        self.must_stop = False  # The walk has met a hazard, or has won.
        self.has_spared_the_last = False  # Opening the zeros leaves the last treasure.

    def beside(self, cell: Cell) -> dict[Cell, str]:
        return neighbours(cell, self.board.height, self.board.width)

    def go(self, targets: Container[Cell]) -> bool:
        """Walk to the nearest target, over visited cells. Returns whether there was a way."""
        queue, came_from = [self.at], {self.at: self.at}
        for cell in queue:  # The queue grows as we go, so the nearest cells come first.
            if cell in targets:
                self.follow(came_from, cell)
                return True
            if cell in self.visited:
                new = [other for other in self.beside(cell) if other not in came_from]
                came_from.update(dict.fromkeys(new, cell))
                queue += new
        return False

    def follow(self, came_from: Mapping[Cell, Cell], end: Cell) -> None:
        backwards, cell = [], end
        while cell != self.at:
            backwards.append(self.beside(came_from[cell])[cell])
            cell = came_from[cell]
        self.moves += reversed(backwards)
        self.at = end
        if end not in self.visited:
            self.visited.add(end)
            thing = self.board.at(end)
            self.treasures.discard(end)
            self.must_stop = thing in REMEDY or (thing == TREASURE and not self.treasures)

    def sweep(self, zeros_only: bool = False) -> None:
        """Enter every cell that a clue clears, and then those that their clues clear."""
        todo = {cell for clue in self.visited for cell in self.cleared_by(clue, zeros_only)}
        while todo and not self.must_stop:
            if zeros_only and len(self.treasures) == 1 and self.treasures <= todo:
                todo, self.has_spared_the_last = todo - self.treasures, True
            if self.go(todo):
                todo.remove(self.at)
                todo.update(self.cleared_by(self.at, zeros_only))

    def cleared_by(self, cell: Cell, zeros_only: bool) -> list[Cell]:
        """The unmarked hidden cells beside a clue, if all of its hazards are accounted for."""
        counts, beside = self.clues[cell], self.beside(cell)
        if any(counts):
            met = [self.board.at(other) for other in beside if other in self.visited]
            marked = [self.marks.get(other) for other in beside]
            is_accounted_for = (
                count in (met.count(hazard), met.count(hazard) + marked.count(hazard))
                for hazard, count in zip((MONSTER, VENOM), counts, strict=True)
            )
            if zeros_only or not all(is_accounted_for):
                return []
        return [other for other in beside if other not in self.visited and other not in self.marks]
