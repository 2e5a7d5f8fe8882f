"""Who kills first, given how often each side wounds and how many wounds it needs.

A *wound* is a blow that does damage. "We" are the hero, and "they" are the enemy.

Picture a table with a row for each number of wounds dealt, and a column for each number taken. The
fight starts at the top left. A round moves it down if only we wound, right if only they do, and
diagonally if both do. A round in which nobody is hurt changes nothing, so we leave those out.

If each side wounds half the time, the three moves have a chance of 1/3 each. If one wound kills,
we win by moving down or diagonally, as we strike first. So we win two fights in three.

In general, we find the chance of passing through each cell as if nobody could die. We multiply it
by the chance that both fighters are alive there, and that the next move is the killing one.
"""

from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from adventure.fights.wounds import Side, kill_chances, survival_chances


class Moves(NamedTuple):
    """The chance of each move through the table, in a round in which somebody is hurt."""

    down: float
    right: float
    diagonal: float


class Result(NamedTuple):
    win: float
    loss: float
    rounds: float  # The mean length of the fight.


def race(ours: Side, theirs: Side, negligible: float) -> Result:
    """Go through the table row by row. Chances of `negligible` or less may be left out."""
    moves = moves_of(ours, theirs)
    anyone_hurt = chance_of_a_wound(ours, theirs)
    # we_kill[n] is the chance that our wound number n + 1 is the one that kills.
    we_kill = kill_chances(ours, negligible)
    they_kill = kill_chances(theirs, negligible)
    # we_live[n] is the chance that we are alive after n wounds.
    we_live = survival_chances(they_kill)
    they_live = survival_chances(we_kill)

    win = 0.0
    loss = 0.0
    rounds = 0.0
    for dealt, row in enumerate(table_rows(moves, len(we_kill), len(they_kill))):
        alive = sum_of_products(row, we_live)
        one_wound_from_death = sum_of_products(row, they_kill)
        # To wound us, they must be alive. On a diagonal move they must first outlive our blow.
        they_wound = moves.right * they_live[dealt] + moves.diagonal * they_live[dealt + 1]
        win += alive * (moves.down + moves.diagonal) * we_kill[dealt]
        loss += one_wound_from_death * they_wound
        rounds += alive * they_live[dealt] / anyone_hurt  # A move takes 1 / anyone_hurt rounds.

    # The smaller chance has the smaller rounding error, so the other is worked out from it.
    if loss < win:
        return Result(1 - loss, loss, rounds)
    return Result(win, 1 - win, rounds)


def wins_by_wounds(ours: Side, theirs: Side) -> list[float]:
    """The chance that we kill after taking no wounds, one, and so on, if we could not die."""
    moves = moves_of(ours, theirs)
    we_kill = kill_chances(ours, negligible=0)
    wins = [0.0] * len(kill_chances(theirs, negligible=0))
    for dealt, row in enumerate(table_rows(moves, len(we_kill), len(wins))):
        kills = (moves.down + moves.diagonal) * we_kill[dealt]
        for taken, chance in enumerate(row):
            wins[taken] += chance * kills
    return wins


def table_rows(moves: Moves, height: int, width: int) -> Iterator[list[float]]:
    """Yield the chance of passing through each cell, a row at a time."""
    down, right, diagonal = moves
    row = [1.0]  # Every fight passes through the top left cell.
    while len(row) < width:
        row.append(row[-1] * right)
    for _ in range(height):
        yield row
        row_above = row
        row = []
        left = 0.0
        above_left = 0.0
        for above in row_above:
            cell = above * down + above_left * diagonal + left * right
            row.append(cell)
            left = cell
            above_left = above


def chance_of_a_wound(ours: Side, theirs: Side) -> float:
    """The chance that a round hurts somebody."""
    return ours.lands + theirs.lands - ours.lands * theirs.lands


def moves_of(ours: Side, theirs: Side) -> Moves:
    anyone_hurt = chance_of_a_wound(ours, theirs)
    return Moves(
        down=ours.lands * (1 - theirs.lands) / anyone_hurt,
        right=theirs.lands * (1 - ours.lands) / anyone_hurt,
        diagonal=ours.lands * theirs.lands / anyone_hurt,
    )


def sum_of_products(first: list[float], second: list[float]) -> float:
    """For [1, 2] and [3, 4], this is 1 * 3 + 2 * 4."""
    total: float = sum(map(mul, first, second))  # `map` is much quicker here than a loop.
    return total
