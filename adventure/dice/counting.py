"""Counting the ways in which dice can fall. Each list starts at the lowest total."""

from itertools import accumulate
from math import comb
from operator import sub


def count_sums(dice: int, sides: int) -> list[int]:
    """The ways to roll each total. It is `add_die` done once for each die, but far quicker.

    Write one die as the polynomial 1 + x + ... + x^(sides-1). Multiplying adds the powers, just
    as rolling adds the faces, so the counts are the coefficients of P = (that polynomial)^dice.
    Differentiating P = ((1 - x^sides) / (1 - x))^dice gives each coefficient from three earlier
    ones, which is the loop below. The second half mirrors the first.
    """
    top = dice * (sides - 1)
    ways = [1]
    for k in range(top // 2):
        total = (k + dice) * ways[k]
        if (back := k - sides + 1) >= 0:
            total += (back - dice * sides) * ways[back]
        if back >= 1:
            total += (top - back + 1) * ways[back - 1]
        ways.append(total // (k + 1))
    return ways + ways[: top + 1 - len(ways)][::-1]


def add_die(ways: list[int], sides: int) -> list[int]:
    """One more die: each new count is the sum of a sliding window of the old ones."""
    sums = list(accumulate(ways + [0] * (sides - 1)))
    return list(map(sub, sums, [0] * sides + sums))


def count_highest(dice: int, sides: int, keep: int) -> list[int]:
    """The sum of the highest few.

    Sort the rolls by the lowest face that is kept and by how many dice lie above it. Those dice
    are ordinary dice with fewer sides, so `add_die` can add them one at a time.
    """
    ways = [0] * (keep * (sides - 1) + 1)
    for face in range(sides):
        extra = [0]  # The ways to beat keep * face by 0, by 1, and so on.
        for above in reversed(range(keep if face < sides - 1 else 1)):
            if any(extra):
                extra = [0, *add_die(extra, sides - 1 - face)]
            extra[0] = comb(dice, above) * reaching(dice - above, keep - above, face)
        for total, number in enumerate(extra, keep * face):
            ways[total] += number
    return ways


def reaching(dice: int, needed: int, face: int) -> int:
    """The ways in which no die exceeds a face (counted from 0) and at least `needed` show it."""

    def exactly(showing: int) -> int:
        return comb(dice, showing) * pow(face, dice - showing)  # type: ignore[no-any-return]

    if needed > dice // 2:  # Add up whichever tail is shorter.
        return sum(map(exactly, range(needed, dice + 1)))
    return pow(face + 1, dice) - sum(map(exactly, range(needed)))  # type: ignore[no-any-return]
