"""A puzzle as a board of letters, which is what the rules play on and what a record keeps."""

from adventure.core.errors import Problem
from adventure.grid.board import EMPTY, MONSTER, TREASURE, VENOM, Board
from adventure.grid.boardfile import parse_board
from adventure.grid.expert.cells import BIT, HEIGHT, WIDTH, Cells, each, set_of
from adventure.grid.expert.puzzle import Puzzle

SILENT = "~"
SILENT_SIGNS = {EMPTY: SILENT, TREASURE: "t"}  # A silent cell is written like this.


def board_of(puzzle: Puzzle, treasures: Cells) -> Board:
    letters = [[EMPTY] * WIDTH for _ in range(HEIGHT)]
    for thing, cells in (MONSTER, puzzle.monsters), (VENOM, puzzle.venoms), (TREASURE, treasures):
        for row, col in each(cells):
            letters[row][col] = thing
    return Board(tuple("".join(row) for row in letters), puzzle.start)


def written(board: Board, silent: Cells) -> list[str]:
    """Write a board as a board file has it, but with signs for its silent cells."""
    signs = [line.split() for line in board.lines()]
    for row, col in each(silent):
        signs[row][col] = SILENT_SIGNS[board.at((row, col))]
    return [" ".join(row) for row in signs]


def read(lines: list[str]) -> tuple[Board, Cells]:
    """Get back a board and its silent cells from what `written` gave."""
    board = parse_board("\n".join(lines).replace(SILENT, EMPTY), "the board")
    if (board.height, board.width) != (HEIGHT, WIDTH):
        raise Problem(f"An expert board has {HEIGHT} rows and {WIDTH} columns.")
    signs = "".join(lines).replace(" ", "")
    silent = [cell for cell, sign in zip(BIT, signs, strict=True) if sign in SILENT_SIGNS.values()]
    return board, set_of(silent)
