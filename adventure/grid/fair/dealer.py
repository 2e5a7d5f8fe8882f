"""Dealing boards that never need a guess.

We scatter the hazards, and then play the board as a careful player would, stepping only on cells
that are proved safe. The cells visited are that player's *reach*. The treasures, swords and potions
all go inside it. If the reach is too small, or too easy for the level, we deal again.
A *zero* is a clue that counts no hazard, so every cell beside it is safe.

A seed must give the same board in every release, so the order in which dice are used cannot change.
"""

from typing import NamedTuple

from adventure.dice.source import Dice
from adventure.grid.board import HAZARDS, TREASURE, Board, Cell, Stock, distance
from adventure.grid.fair.deduction import Depth, Knowledge


class Level(NamedTuple):
    stock: Stock
    enough: Depth  # This depth of reasoning reaches every treasure.
    too_little: Depth | None  # This depth must miss one.


EASY = Stock(6, 7, treasures=5, monsters=5, swords=2, potions=3, venoms=3)
NORMAL = Stock(8, 10, treasures=7, monsters=10, swords=1, potions=1, venoms=6)
HARD = Stock(10, 12, treasures=9, monsters=15, swords=0, potions=0, venoms=10)
LEVELS = {
    "easy": Level(EASY, enough=Depth.ONE_CLUE, too_little=None),
    "normal": Level(NORMAL, enough=Depth.ONE_CLUE, too_little=Depth.ZEROS),
    "hard": Level(HARD, enough=Depth.PAIRS, too_little=Depth.ONE_CLUE),
}
MIN_REACH = 0.7  # This share of the safe cells must be in reach, or the hunt would be cramped.
MIN_DEDUCTIONS = 5  # When the game chooses the seed, a board needs at least this many.


def deal(level: str, dice: Dice) -> Board:
    while True:
        board = try_to_deal(LEVELS[level], dice)
        if board is not None:
            return board


def try_to_deal(level: Level, dice: Dice) -> Board | None:
    stock = level.stock
    hazards = [thing for thing in stock.things if thing in HAZARDS]
    rewards = [thing for thing in stock.things if thing not in HAZARDS]

    # No hazard goes beside the start, so the first clue is a zero.
    start, *others = stock.shuffled_cells(dice)
    away_from_start = [cell for cell in others if distance(cell, start) > 1]
    hazard_at = dict(zip(away_from_start, hazards, strict=False))

    knowledge = Knowledge(stock.lay_out(start, hazard_at), [start])
    too_easy = set() if level.too_little is None else explore(knowledge, level.too_little)
    reach = explore(knowledge, level.enough) - {start}
    hard_to_reach = reach - too_easy
    if not hard_to_reach or len(reach) < MIN_REACH * (len(others) - len(hazards)):
        return None

    # The first reward is a treasure. It goes where only the level's own reasoning leads.
    first_place = dice.choice(sorted(hard_to_reach))
    places = [first_place, *dice.shuffled(sorted(reach - {first_place}))]
    reward_at = dict(zip(places, rewards, strict=False))
    return stock.lay_out(start, hazard_at | reward_at)


def explore(knowledge: Knowledge, depth: Depth) -> set[Cell]:
    """Visit safe cells until this depth of reasoning finds no more. Return all the visited ones."""
    while safe := knowledge.safe_cells(depth):
        knowledge.visit(safe)
    return set(knowledge.visited)


def needs_a_guess(board: Board) -> bool:
    reach = explore(Knowledge(board, [board.start]), Depth.EVERYTHING)
    return not reach.issuperset(board.find(TREASURE))


def is_too_easy(board: Board) -> bool:
    """Whether fewer than MIN_DEDUCTIONS could reach every treasure, with zeros opening for free.

    Each round takes every cell that can be proved, so no order of play can need fewer rounds.
    """
    knowledge = Knowledge(board, [board.start])
    reach = explore(knowledge, Depth.ZEROS)
    for _ in range(MIN_DEDUCTIONS - 1):
        knowledge.read_everything()
        knowledge.visit(set(knowledge.proved))
        reach = explore(knowledge, Depth.ZEROS)
    return reach.issuperset(board.find(TREASURE))
