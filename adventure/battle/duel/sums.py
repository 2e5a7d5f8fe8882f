"""The odds of a sum of two random numbers. A list holds the chance of 0, of 1, and so on."""

from operator import mul

SHORT = 40  # Up to this length, the plain way is as quick as any.
BITS = 62  # A chance keeps so many bits after the point, which is finer than a float.
BYTES = 16  # This is room for the product of two such numbers.


def add_up(first: list[float], second: list[float]) -> list[float]:
    """The chance of each total: add up the chances of every pair that makes it."""
    if len(second) > SHORT:
        return add_up_by_multiplying(first, second)
    size, backwards, margin = len(second), second[::-1], [0.0] * (len(second) - 1)
    padded = margin + first + margin
    totals = range(len(first) + size - 1)
    return [sum(map(mul, padded[total : total + size], backwards)) for total in totals]


def add_up_by_multiplying(first: list[float], second: list[float]) -> list[float]:
    """The same, in seconds rather than minutes for dice with thousands of sides.

    Long multiplication also pairs each digit of one number with each digit of the other, and adds
    the products by column: 12 × 13 is 1, 2 + 3, 2 × 3. So write each list as one long number, with
    a chance for each digit, and multiply. Python is far quicker at that than at any loop.
    """
    product = as_number(first) * as_number(second)
    digits = product.to_bytes(BYTES * (len(first) + len(second) - 1), "little")
    return [
        int.from_bytes(digits[start : start + BYTES], "little") / 4**BITS
        for start in range(0, len(digits), BYTES)
    ]


def as_number(chances: list[float]) -> int:
    digits = (round(chance * 2**BITS).to_bytes(BYTES, "little") for chance in chances)
    return int.from_bytes(b"".join(digits), "little")
