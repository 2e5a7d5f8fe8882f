"""Exact odds, counted in whole numbers.

A count is planned before it is made, so that one that is too large can be refused at once. Its
work is measured in steps: a step is one operation on short numbers.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import log2
from typing import NamedTuple

from adventure.dice.counting import add_die, count_highest, count_sums
from adventure.dice.terms import (
    OPERATORS,
    Chain,
    DiceError,
    Pool,
    Term,
    Wrapped,
    bounds,
    combined_bounds,
)

MAX_STEPS = 100_000_000
MAX_BYTES = 400e6
BYTES_A_TOTAL = 350  # The memory that each total takes, apart from its count.
STEPS_A_POWER = 8  # Raising to a power takes several short steps before its long one.
MAX_TOTAL = 10**100

Ways = dict[int, int]


class Odds:
    """In how many `ways` each total comes up, `out_of` all the equally likely rolls."""

    def __init__(self, ways: Mapping[int, int]) -> None:
        self.ways = dict(sorted(ways.items()))
        self.out_of = sum(ways.values())

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.out_of)

    def chance(self, total: int) -> Fraction:
        return Fraction(self.ways.get(total, 0), self.out_of)

    def at_least(self, total: int) -> Fraction:
        return Fraction(sum(ways for t, ways in self.ways.items() if t >= total), self.out_of)

    def chances(self) -> dict[int, float]:
        return {total: ways / self.out_of for total, ways in self.ways.items()}


class Plan(NamedTuple):
    """A count that has not been made yet, and what it would cost."""

    run: Callable[[], Ways]
    span: tuple[int, int]
    totals: int  # There are at most this many different totals.
    bits: float  # The largest count has this many bits.
    steps: float

    @property
    def affordable(self) -> bool:
        return (
            self.steps <= MAX_STEPS
            and self.totals * (BYTES_A_TOTAL + self.bits / 4) <= MAX_BYTES
            and max(map(abs, self.span)) <= MAX_TOTAL
        )


def odds_of(term: Term) -> Odds:
    return Odds(plan(term).run())


def plan(term: Term) -> Plan:
    """How to count a term, or DiceError if any part of it is too large."""
    match term:
        case int():
            whole = Plan(lambda: {term: 1}, (term, term), 1, 0, 0)
        case Pool():
            whole = plan_pool(term)
        case Wrapped():
            whole = plan(term.inner if term.sign > 0 else Chain(0, (("-", term.inner),)))
        case Chain():
            whole = plan_chain(term)
    return checked(whole)


def checked(plan: Plan) -> Plan:
    if not plan.affordable:
        raise DiceError(
            f"Those odds are too large to count within the limits of {MAX_STEPS:,} steps"
            f" and {MAX_BYTES / 1e6:.0f} MB. Use fewer dice, fewer sides or smaller numbers."
        )
    return plan


def steps_to_add(bits: float) -> float:
    """Counts grow to thousands of digits, and long numbers take more than one step."""
    return 1 + bits / 1_000


def steps_to_multiply(bits: float, other_bits: float) -> float:
    """As in long multiplication, each piece of one number meets each piece of the other."""
    return 1 + (bits / 300) * (other_bits / 300) + steps_to_add(bits + other_bits)


def plan_pool(pool: Pool) -> Plan:
    dice, sides, keep = pool.dice, pool.sides, pool.keep
    low, high = bounds(pool)
    totals, bits = high - low + 1, dice * log2(sides)
    if low == high:
        return plan(low)
    if keep == dice:
        steps = 3 * totals * steps_to_add(bits)  # Each count comes from three earlier ones.
    else:
        additions = (sides * keep) ** 2 / 4 if keep > 1 else 0
        powers = sides * keep * (min(keep / 2, dice - keep) + 2)
        steps = additions * steps_to_add(bits) + powers * (
            STEPS_A_POWER + steps_to_multiply(bits / 2, bits)
        )

    def run() -> Ways:
        ways = count_sums(dice, sides) if keep == dice else count_highest(dice, sides, keep)
        return dict(enumerate(ways if pool.highest else ways[::-1], low))

    return Plan(run, (low, high), totals, bits, steps)


def plan_chain(chain: Chain) -> Plan:
    whole = head = plan(chain.head)
    operations: list[Callable[[Ways], Ways]] = []
    for symbol, operand in chain.rest:
        right = plan(operand)
        low, high = span = combined_bounds(whole.span, symbol, right.span)
        pairs, bits = whole.totals * right.totals, whole.bits + right.bits
        totals = min(high - low + 1, pairs)
        operation = pair_off(symbol, right)
        steps = pairs * steps_to_multiply(whole.bits, right.bits)
        if symbol in "+-" and (pool := plain_pool(operand)) and totals == high - low + 1:
            sliding = pool.dice * totals * steps_to_add(bits)
            if sliding < steps:
                operation, steps = slide(pool, low), sliding
        operations.append(operation)
        whole = checked(Plan(head.run, span, totals, bits, whole.steps + right.steps + steps))

    def run() -> Ways:
        ways = head.run()
        for operation in operations:
            ways = operation(ways)
        return ways

    return whole._replace(run=run)


def plain_pool(term: Term) -> Pool | None:
    while isinstance(term, Wrapped) and term.sign > 0:
        term = term.inner
    return term if isinstance(term, Pool) and term.keep == term.dice else None


def pair_off(symbol: str, right: Plan) -> Callable[[Ways], Ways]:
    """Any operation: try every total on the left with every total on the right."""

    def operation(left: Ways) -> Ways:
        combine, result = OPERATORS[symbol], defaultdict[int, int](int)
        for b, b_ways in right.run().items():
            for a, a_ways in left.items():
                result[combine(a, b)] += a_ways * b_ways
        return result

    return operation


def slide(pool: Pool, low: int) -> Callable[[Ways], Ways]:
    """Adding or subtracting plain dice, which is far quicker one die at a time."""

    def operation(left: Ways) -> Ways:
        ways = [left.get(total, 0) for total in range(min(left), max(left) + 1)]
        for _ in range(pool.dice):
            ways = add_die(ways, pool.sides)
        return {total: number for total, number in enumerate(ways, low) if number}

    return operation
