"""The chance of winning with the best play, from a search that has found every position.

A position is worth its best move, and a move is worth the mean of where it can lead. That is simple
until the positions go round in circles. So first we merge each *haven*: positions between which the
player can go to and fro with no risk of being thrown out. They are all worth its best way out.
Few circles are left after that, and equations.py deals with those.

Positions and moves are known by their numbers, and a haven by the number of one of its positions.
"""

from array import array
from collections import defaultdict

from adventure.house.solver.budget import Budget
from adventure.house.solver.graphs import first_in_group, groups
from adventure.house.solver.model.changes import Way
from adventure.house.solver.odds.equations import Gamble, leaving, settle
from adventure.house.solver.odds.moves import START, Moves, likely_way
from adventure.house.solver.search import Search

EDGES_PER_STEP = 10  # For each step that the search was allowed, so many edges may be looked at.


def best_play(search: Search) -> tuple[Way, float]:
    """A way to win by the best moves, and the chance of winning. It may raise `OutOfBudget`."""
    moves = Moves(search)
    budget = Budget(EDGES_PER_STEP * search.budget.limit)
    haven_of = havens(moves, budget)
    worth = worth_of_havens(moves, haven_of, budget)
    values = [worth[haven] for haven in haven_of]
    return likely_way(moves, values), values[START]


def havens(moves: Moves, budget: Budget) -> list[int]:
    """For each position, its haven.

    Group the positions that lead to each other. Cross out each move that can leave its group, and
    make new groups from the rest, until no move can.
    """
    remaining = array("i", moves.all)
    while True:
        budget.spend(len(moves.search.targets))
        neighbours = [array("i") for _ in moves.search.positions]
        for move in remaining:
            neighbours[moves.source(move)].extend(end for end, _ in moves.ends(move))
        group_of = first_in_group(neighbours)
        staying = array("i", (move for move in remaining if not way_out(moves, move, group_of)))
        if len(staying) == len(remaining):
            return group_of
        remaining = staying


def way_out(moves: Moves, move: int, haven_of: list[int]) -> Gamble:
    """The other havens that a move can lead to, each with its chance."""
    ends = [(haven_of[end], chance) for end, chance in moves.ends(move)]
    return leaving(haven_of[moves.source(move)], ends)


def worth_of_havens(moves: Moves, haven_of: list[int], budget: Budget) -> list[float]:
    """For each haven, the chance of winning from there."""
    moves_out = defaultdict(list)
    neighbours = [array("i") for _ in haven_of]
    for move in moves.all:
        if gamble := way_out(moves, move, haven_of):
            haven = haven_of[moves.source(move)]
            moves_out[haven].append(move)
            neighbours[haven].extend(end for end, _ in gamble)

    worth = [0.0] * len(haven_of)
    for win in moves.search.wins:
        worth[win] = 1.0
    for group in groups(neighbours):  # Each comes after all those that it leads to.
        circle = {}
        for haven in reversed(group):
            if haven in moves_out:
                circle[haven] = [way_out(moves, move, haven_of) for move in moves_out[haven]]
        settle(circle, worth, budget)
    return worth
