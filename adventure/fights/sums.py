"""The odds of a sum of two random numbers. A list holds the chance of 0, of 1, and so on.

Two coins that each give 0 or 1 are [0.5, 0.5] and [0.5, 0.5], and their sum is [0.25, 0.5, 0.25].

Long lists are added by a trick. With it, a fight of 1d1000 a side at 4,000 hp takes 1 second to
forecast, and without it 15.
"""

SHORT = 40  # Up to this length, the plain way is as quick as the trick.
SCALE = 2**62  # A chance is multiplied by this to make it a whole number.
DIGIT_BYTES = 16  # This is room for the product of two such numbers.


def add_up(first: list[float], second: list[float]) -> list[float]:
    """The chance of each total is the sum of the chances of all the pairs that make it."""
    if len(second) > SHORT:
        return add_up_by_multiplying(first, second)
    chances = [0.0] * (len(first) + len(second) - 1)
    for number, chance in enumerate(first):
        for other_number, other_chance in enumerate(second):
            chances[number + other_number] += chance * other_chance
    return chances


def add_up_by_multiplying(first: list[float], second: list[float]) -> list[float]:
    """Give the plain way's result, to within 1 / SCALE, by multiplying two huge numbers.

    Long multiplication also pairs each digit of one number with each digit of the other, and adds
    the products by column: 11 × 11 is 1, 2, 1, just like the coins. So we write each list as one
    long number, with a chance for each digit. Python multiplies those far faster than it loops.
    """
    product = as_number(first) * as_number(second)
    digits = product.to_bytes(DIGIT_BYTES * (len(first) + len(second) - 1), "little")
    return [
        int.from_bytes(digits[start : start + DIGIT_BYTES], "little") / SCALE**2
        for start in range(0, len(digits), DIGIT_BYTES)
    ]


def as_number(chances: list[float]) -> int:
    """One huge number whose digits are the scaled chances. "little" puts the lowest digit first."""
    digits = [round(chance * SCALE).to_bytes(DIGIT_BYTES, "little") for chance in chances]
    return int.from_bytes(b"".join(digits), "little")
