"""Exact odds, counted in whole numbers. The work is estimated before any of it is done."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import log2
from typing import NamedTuple

from adventure.dice.counting import add_die, count_highest, count_sums
from adventure.dice.expression import DiceError, Expression
from adventure.dice.terms import OPERATORS, Chain, Pool, Term, Wrapped, bounds, combined_bounds

MAX_SECONDS = 10
MAX_BYTES = 400e6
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
    totals: int  # at most this many different totals
    bits: float  # in the largest count
    seconds: float

    @property
    def affordable(self) -> bool:
        return (
            self.seconds + self.totals * (2e-6 + self.bits * 1e-9) <= MAX_SECONDS
            and self.totals * (350 + self.bits / 4) <= MAX_BYTES
            and max(map(abs, self.span)) <= MAX_TOTAL
        )


def odds_of(expression: Expression) -> Odds:
    return Odds(plan(expression.term).run())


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
            f"Those odds are too large to count within the limits of about {MAX_SECONDS} seconds"
            f" and {MAX_BYTES / 1e6:.0f} MB. Use fewer dice, fewer sides or smaller numbers."
        )
    return plan


# Estimates are in seconds on an ordinary machine: a cost for each step, and more for long numbers.


def product_seconds(bits: float, other_bits: float) -> float:
    return 2.5e-7 + (bits + other_bits) * 1.5e-10 + bits * other_bits * 1.5e-12


def window_seconds(steps: float, bits: float) -> float:
    return steps * (1.2e-7 + bits * 1.5e-10)


def plan_pool(pool: Pool) -> Plan:
    dice, sides, keep = pool.dice, pool.sides, pool.keep
    low, high = bounds(pool)
    totals, bits = high - low + 1, dice * log2(sides)
    if low == high:
        return plan(low)
    if keep == dice:
        seconds = totals * (4e-7 + bits * 5e-10)
    else:
        seconds = window_seconds((sides * keep) ** 2 / 4, bits) if keep > 1 else 0
        powers = sides * keep * (min(keep / 2, dice - keep) + 2)
        seconds += powers * (1e-6 + product_seconds(bits / 2, bits))

    def run() -> Ways:
        ways = count_sums(dice, sides) if keep == dice else count_highest(dice, sides, keep)
        return dict(enumerate(ways if pool.highest else ways[::-1], low))

    return Plan(run, (low, high), totals, bits, seconds)


def plan_chain(chain: Chain) -> Plan:
    whole = head = plan(chain.head)
    steps: list[Callable[[Ways], Ways]] = []
    for symbol, operand in chain.rest:
        right = plan(operand)
        low, high = span = combined_bounds(whole.span, symbol, right.span)
        pairs, bits = whole.totals * right.totals, whole.bits + right.bits
        totals, seconds = (
            min(high - low + 1, pairs),
            pairs * product_seconds(whole.bits, right.bits),
        )
        step = pair_off(symbol, right)
        if symbol in "+-" and (pool := plain_pool(operand)) and totals == high - low + 1:
            sliding = window_seconds(pool.dice * totals, bits)
            if sliding < seconds:
                step, seconds = slide(pool, low), sliding
        steps.append(step)
        whole = checked(Plan(head.run, span, totals, bits, whole.seconds + right.seconds + seconds))

    def run() -> Ways:
        ways = head.run()
        for step in steps:
            ways = step(ways)
        return ways

    return whole._replace(run=run)


def plain_pool(term: Term) -> Pool | None:
    while isinstance(term, Wrapped) and term.sign > 0:
        term = term.inner
    return term if isinstance(term, Pool) and term.keep == term.dice else None


def pair_off(symbol: str, right: Plan) -> Callable[[Ways], Ways]:
    """Any operation: try every total on the left with every total on the right."""

    def step(left: Ways) -> Ways:
        combine, result = OPERATORS[symbol], defaultdict[int, int](int)
        for b, b_ways in right.run().items():
            for a, a_ways in left.items():
                result[combine(a, b)] += a_ways * b_ways
        return result

    return step


def slide(pool: Pool, low: int) -> Callable[[Ways], Ways]:
    """Adding or subtracting plain dice, which is far quicker one die at a time."""

    def step(left: Ways) -> Ways:
        ways = [left.get(total, 0) for total in range(min(left), max(left) + 1)]
        for _ in range(pool.dice):
            ways = add_die(ways, pool.sides)
        return {total: number for total, number in enumerate(ways, low) if number}

    return step
