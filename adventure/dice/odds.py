"""The exact odds of a dice expression, counted in whole numbers.

A *term* is a number, a Pool of like dice, or a Chain of other terms. For each one we count the
*ways* to roll each total. 1d2 has {1: 1, 2: 1}, and 1d2+1d2 has {2: 1, 3: 2, 4: 1}. A chance is
then one count divided by the sum of them all.

Two terms are combined by trying every pair of their totals. But plain dice can also be added one
die at a time, and we do that when it is quicker: 50d100-50d100 takes 0.1 seconds instead of 35.
"""

from collections import defaultdict
from fractions import Fraction

from adventure.dice import cost, terms
from adventure.dice.counting import add_die, count_sums
from adventure.dice.highest import count_highest
from adventure.dice.terms import Chain, DiceError, Pool, Term

Ways = dict[int, int]


class Odds:
    """In how many `ways` each total comes up, `out_of` all the equally likely rolls."""

    def __init__(self, ways: Ways) -> None:
        self.ways = dict(sorted(ways.items()))
        self.out_of = sum(ways.values())

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * count for total, count in self.ways.items()), self.out_of)

    def chance(self, total: int) -> Fraction:
        return Fraction(self.ways.get(total, 0), self.out_of)

    def at_least(self, total: int) -> Fraction:
        enough = sum(count for rolled, count in self.ways.items() if rolled >= total)
        return Fraction(enough, self.out_of)

    def chances(self) -> dict[int, float]:
        return {total: count / self.out_of for total, count in self.ways.items()}


def odds_of(term: Term) -> Odds:
    """Count a term's odds, or raise DiceError at once if that would take too long."""
    if cost.is_too_large(cost.cost_of(term)):
        raise DiceError(
            f"Those odds are too large to count within the limits of {cost.MAX_STEPS:,} steps"
            f" and {cost.MAX_MEGABYTES} MB. Use fewer dice, fewer sides or smaller numbers."
        )
    return Odds(ways_of(term))


def ways_of(term: Term) -> Ways:
    match term:
        case int():
            return {term: 1}
        case Pool():
            return ways_of_pool(term)
        case Chain():
            ways = ways_of(term.first)
            for symbol, operand in term.rest:
                ways = ways_after(ways, symbol, operand)
            return ways


def ways_of_pool(pool: Pool) -> Ways:
    low, high = terms.bounds(pool)
    if low == high:
        return {low: 1}
    if pool.keep == pool.dice:
        counts = count_sums(pool.dice, pool.sides)
    else:
        counts = count_highest(pool.dice, pool.sides, pool.keep)
    if not pool.keeps_highest:
        counts.reverse()  # The lowest dice are the mirror image of the highest.
    return dict(enumerate(counts, start=low))


def ways_after(left: Ways, symbol: str, operand: Term) -> Ways:
    """The ways after one more operation, such as "+ 2d6"."""
    if isinstance(operand, Pool) and cost.is_quicker_die_by_die(left, symbol, operand):
        return combine_die_by_die(left, symbol, operand)
    return combine_in_pairs(left, symbol, ways_of(operand))


def combine_in_pairs(left: Ways, symbol: str, right: Ways) -> Ways:
    """Try every total on the left with every total on the right."""
    combine = terms.OPERATORS[symbol]
    ways: Ways = defaultdict(int)
    for right_total, right_count in right.items():
        for left_total, left_count in left.items():
            ways[combine(left_total, right_total)] += left_count * right_count
    return ways


def combine_die_by_die(left: Ways, symbol: str, pool: Pool) -> Ways:
    """Add or subtract plain dice. Both give the same counts, starting at a different total."""
    low = min(left)
    high = max(left)
    counts = [left.get(total, 0) for total in range(low, high + 1)]
    for _ in range(pool.dice):
        counts = add_die(counts, pool.sides)
    new_low, _ = terms.combined_bounds((low, high), symbol, terms.bounds(pool))
    return {total: count for total, count in enumerate(counts, start=new_low) if count}
