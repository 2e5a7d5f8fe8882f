"""What it would cost to count an expression's odds, so that too large a job is refused at once.

The odds are a table with a *count* of the ways to roll each total. "d1000000000" is short to type,
but its table would take hundreds of gigabytes. So we first estimate the size and the work of each
*term*: a number, a Pool of like dice such as 4d6kh3, or a Chain of terms such as 2d6+3.

Work is measured in *steps*, so that every machine refuses the same jobs. A step is one operation on
short numbers. Counts can grow to thousands of digits, and an operation on those takes many steps.
The constants are rough, measured figures.
"""

from math import inf, log2
from typing import NamedTuple

from adventure.dice import terms
from adventure.dice.terms import Chain, Pool, Term

MAX_STEPS = 100_000_000
MAX_MEGABYTES = 400
MAX_TOTAL = 10**100

BYTES_PER_TOTAL = 350  # The memory that each total takes, apart from its count.
BYTES_PER_BIT = 2 / 8  # Two copies of a count can be in memory at once.
BITS_ADDED_PER_STEP = 1_000
BITS_MULTIPLIED_PER_STEP = 300
STEPS_PER_POWER = 8  # Raising to a power takes several short steps before its long one.


class Cost(NamedTuple):
    """How large a term's table of counts is, and how much work it takes to make."""

    bounds: terms.Bounds
    totals: int = 1  # There are at most this many different totals.
    bits: float = 0  # The largest count has at most this many bits.
    steps: float = 0


def cost_of(term: Term) -> Cost:
    match term:
        case int():
            return Cost(terms.bounds(term))
        case Pool():
            return pool_cost(term)
        case Chain():
            cost = cost_of(term.first)
            for symbol, operand in term.rest:
                cost = cost_after(cost, symbol, operand)
            return cost


def is_too_large(cost: Cost) -> bool:
    low, high = cost.bounds
    megabytes = cost.totals * (BYTES_PER_TOTAL + cost.bits * BYTES_PER_BIT) / 1_000_000
    return cost.steps > MAX_STEPS or megabytes > MAX_MEGABYTES or max(-low, high) > MAX_TOTAL


def pool_cost(pool: Pool) -> Cost:
    low, high = terms.bounds(pool)
    if low == high:
        return Cost((low, high))
    totals = high - low + 1
    bits = pool.dice * log2(pool.sides)
    if pool.keep == pool.dice:
        steps = 3 * totals * steps_to_add(bits)  # Each count comes from three earlier ones.
    else:
        steps = steps_to_count_highest(pool, bits)
    return Cost((low, high), totals, bits, steps)


def steps_to_count_highest(pool: Pool, bits: float) -> float:
    """The work of highest.py. Each turn of its inner loop adds one die, and sums some powers."""
    turns = pool.sides * pool.keep
    # Adding a die goes through a list of counts, whose mean length is a quarter of `turns`.
    additions_per_turn = turns / 4 if pool.keep > 1 else 0
    # It sums whichever of two series is shorter, and raises two more powers besides.
    powers_per_turn = min(pool.keep / 2, pool.dice - pool.keep) + 2
    adding = turns * additions_per_turn * steps_to_add(bits)
    raising = turns * powers_per_turn * (STEPS_PER_POWER + steps_to_multiply(bits / 2, bits))
    return adding + raising


def cost_after(left: Cost, symbol: str, operand: Term) -> Cost:
    """The cost once one more operation, such as "+ 2d6", is done in the quicker of two ways."""
    right = cost_of(operand)
    if is_too_large(left) or is_too_large(right):
        return Cost(left.bounds, steps=inf)
    low, high = terms.combined_bounds(left.bounds, symbol, right.bounds)
    totals = min(high - low + 1, left.totals * right.totals)
    steps = min(steps_in_pairs(left, right), steps_die_by_die(left, symbol, operand))
    return Cost((low, high), totals, left.bits + right.bits, left.steps + right.steps + steps)


def is_quicker_die_by_die(ways: dict[int, int], symbol: str, pool: Pool) -> bool:
    """Whether adding the pool to `ways` one die at a time is quicker than pairing all totals."""
    left = Cost((min(ways), max(ways)), totals=len(ways), bits=log2(sum(ways.values())))
    return steps_die_by_die(left, symbol, pool) < steps_in_pairs(left, pool_cost(pool))


def steps_in_pairs(left: Cost, right: Cost) -> float:
    """The work of trying every total on the left with every total on the right."""
    return left.totals * right.totals * steps_to_multiply(left.bits, right.bits)


def steps_die_by_die(left: Cost, symbol: str, pool: Term) -> float:
    """The work of adding or subtracting a pool one die at a time, or infinity if we cannot."""
    if symbol not in "+-" or not isinstance(pool, Pool) or pool.keep < pool.dice:
        return inf
    right = pool_cost(pool)
    low, high = terms.combined_bounds(left.bounds, symbol, right.bounds)
    length = high - low + 1
    if length > left.totals * right.totals:  # The list of counts would be mostly gaps.
        return inf
    return pool.dice * length * steps_to_add(left.bits + right.bits)


def steps_to_add(bits: float) -> float:
    return 1 + bits / BITS_ADDED_PER_STEP


def steps_to_multiply(bits: float, other_bits: float) -> float:
    """As in long multiplication, each piece of one number meets each piece of the other."""
    pieces = bits / BITS_MULTIPLIED_PER_STEP
    other_pieces = other_bits / BITS_MULTIPLIED_PER_STEP
    return 1 + pieces * other_pieces + steps_to_add(bits + other_bits)
