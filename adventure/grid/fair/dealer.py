"""Dealing boards that never need a guess."""

from typing import NamedTuple

from adventure.dice.source import Dice
from adventure.grid.board import REMEDY, TREASURE, Board, Cell, Stock, neighbours
from adventure.grid.fair.deduction import Depth, Knowledge


class Level(NamedTuple):
    stock: Stock
    enough: Depth  # This depth of reasoning reaches every treasure.
    too_little: Depth | None  # This depth must miss one.


LEVELS = {
    "easy": Level(Stock(6, 7, (5, 5, 2, 3, 3)), Depth.ONE_CLUE, None),
    "normal": Level(Stock(8, 10, (7, 10, 1, 1, 6)), Depth.ONE_CLUE, Depth.ZEROS),
    "hard": Level(Stock(10, 12, (9, 15, 0, 0, 10)), Depth.OVERLAP, Depth.ONE_CLUE),
}
MIN_REACH = 0.7  # This share of the safe cells must be in reach, or the hunt would be cramped.
MIN_DEDUCTIONS = 5  # When the game chooses the seed, a board needs at least this many.


def deal_fair(level: Level, dice: Dice) -> Board:
    """Deal the hazards, see how far reasoning gets, and put everything else within that reach."""
    stock = level.stock
    hazards = [thing for thing in stock.things if thing in REMEDY]
    finds = [thing for thing in stock.things if thing not in REMEDY]  # The treasures come first.
    while True:
        start, *others = dice.shuffled(stock.cells())
        beside = neighbours(start, stock.height, stock.width)
        things = dict(zip((c for c in others if c not in beside), hazards, strict=False))
        board, knowledge = stock.lay_out(start, things), Knowledge(stock.height, stock.width)
        near = set() if level.too_little is None else explore(board, knowledge, level.too_little)
        reach = explore(board, knowledge, level.enough) - {start}
        if reach - near and len(reach) >= MIN_REACH * (len(others) - len(hazards)):
            prize = dice.choice(sorted(reach - near))
            places = [prize, *dice.shuffled(sorted(reach - {prize}))]
            return stock.lay_out(start, things | dict(zip(places, finds, strict=False)))


def explore(board: Board, knowledge: Knowledge, depth: Depth) -> set[Cell]:
    """Play as someone who steps only on cells proved safe. Returns all that has been visited."""
    safe = knowledge.safe_cells(depth) if knowledge.visited else {board.start}
    while safe:
        for cell in safe:
            knowledge.visit(cell, board.at(cell), board.clue(cell))
        safe = knowledge.safe_cells(depth)
    return set(knowledge.visited)


def needs_a_guess(board: Board) -> bool:
    reach = explore(board, Knowledge(board.height, board.width), Depth.EVERYTHING)
    return not reach.issuperset(board.find(TREASURE))


def asks_little(board: Board) -> bool:
    """Whether the treasures can be had in fewer than MIN_DEDUCTIONS, with zeros opening for free.

    Each round takes every cell that can be proved, so no order of play can need fewer.
    """
    knowledge = Knowledge(board.height, board.width)
    explore(board, knowledge, Depth.ZEROS)
    for _ in range(MIN_DEDUCTIONS - 1):
        knowledge.read_everything()
        for cell in set(knowledge.proved):
            knowledge.visit(cell, board.at(cell), board.clue(cell))
        explore(board, knowledge, Depth.ZEROS)
    return all(cell in knowledge.visited for cell in board.find(TREASURE))
