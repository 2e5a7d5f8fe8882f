"""The coach's arithmetic. A *row* holds the chance of winning at each hp of the hero, from 0."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

Row = list[float]
CERTAIN = [1.0]  # These are the chances of a blow that never does damage.


def best_of(rows: Sequence[Row]) -> Row:
    return list(map(max, *rows)) if len(rows) > 1 else rows[0]


def blend(weights: Sequence[float], rows: Sequence[Row]) -> Row:
    """The sum of the rows, each times its weight. A weight that has no row is left out."""
    if weights == CERTAIN:
        return rows[0]
    return [sum(map(mul, weights, column)) for column in zip(*rows, strict=True)]


def before_blow(taken: Sequence[float], row: Row) -> Row:
    """A row as it looks before the enemy's blow, given the chance of 0 damage, of 1, and so on."""
    if taken == CERTAIN:
        return row
    return [sum(map(mul, taken, row[hp::-1])) for hp in range(len(row))]


def before_healing(heals: int, row: Row) -> Row:
    """Each hp has the chance of a higher one, up to full hp."""
    higher = row[1:] + row[-1:] * heals
    return [0.0, *higher[heals:]]


class Choice(NamedTuple):
    """What one intent leaves to choose from, in a row that leads back to itself."""

    weight: float  # The chance of this intent.
    attack: Row  # The attack's worth, leaving out the misses that lead back here.
    stay: float  # The chance of such a miss with no damage taken.
    hurt: Sequence[float]  # The chance of such a miss with 1 damage taken, 2, and so on.
    other: Row  # The best of the other moves.


def solved_row(choices: Sequence[Choice]) -> Row:
    """From 1 hp up, so that the chance at any lower hp is known already."""
    row = [0.0]
    for hp in range(1, len(choices[0].attack)):
        terms = [
            (weight, stay, attack[hp] + sum(map(mul, hurt, reversed(row))), other[hp])
            for weight, attack, stay, hurt, other in choices
        ]
        row.append(settle(terms))
    return row


def settle(terms: Sequence[tuple[float, float, float, float]]) -> float:
    """Solve x = the sum of weight * max(attack + stay * x, other).

    Choose as if x were 0, solve for those choices, and choose again until x stops rising.
    """
    x = 0.0
    while True:
        certain, again = 0.0, 0.0
        for weight, stay, attack, other in terms:
            if attack + stay * x > other:
                certain += weight * attack
                again += weight * stay
            else:
                certain += weight * other
        better = certain / (1 - again)
        if better <= x:
            return x
        x = better
