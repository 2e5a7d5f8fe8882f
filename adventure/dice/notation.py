"""Reading dice notation, such as "4d6kh3+2", into a tree of terms.

The parser has a method for each rule of this grammar, and the methods call each other just as the
rules name each other. [ ] marks what is optional, { } what can repeat, and | a choice.

    sum     = product { ("+" | "-") product }
    product = factor { ("*" | "/") factor }
    factor  = [ "-" | "+" ] ( pool | number | "(" sum ")" ) [ "[" label "]" ]
    pool    = [ number ] ("d" | "w") sides [ keep ]
    sides   = number | "%" | "f"
    keep    = ("k" | "d") [ "h" | "l" ] [ number ]

Results are remembered, since a program may ask for the same dice in a loop. Parsing "4d6kh3" takes
about ten times as long as rolling it.
"""

import re
from functools import lru_cache
from typing import NoReturn

from adventure.core.text import harmless
from adventure.dice import advice
from adventure.dice.expression import Expression
from adventure.dice.scanner import Scanner
from adventure.dice.terms import Chain, DiceError, Pool, Term, bounds, difference

MAX_LENGTH = 1_000
MAX_DEPTH = 50
MAX_DICE = 100_000
MAX_SIDES = 1_000_000_000


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read an expression such as "4d6kh3+2", or raise DiceError."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"A dice expression has at most {MAX_LENGTH:,} characters.")
    return Parser(harmless(text).strip()).read_expression()


class Parser(Scanner):
    """Each `read_` method starts at the present place, and moves past what it has read."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed)
        self.pieces: list[str | Pool] = []  # All that has been read, as a roll will show it.
        self.open_brackets = 0
        self.dice_read = 0
        self.factors_read = 0

    def read_expression(self) -> Expression:
        term = self.read_sum()
        if self.rest().startswith(")"):
            self.fail("This bracket was never opened")
        if self.rest():
            self.fail_for_operator("Expected +, -, * or / here")
        return Expression(self.typed, term, self.pieces, self.dice_read + self.factors_read)

    def read_sum(self) -> Term:
        first = self.read_product()
        rest = []
        while symbol := self.take("+-"):
            self.pieces.append(f" {symbol} ")
            rest.append((symbol, self.read_product()))
        return Chain(first, tuple(rest)) if rest else first

    def read_product(self) -> Term:
        first = self.read_factor()
        rest = []
        while symbol := self.take("*/"):
            self.pieces.append(f" {symbol} ")
            self.skip_spaces()
            start = self.place
            factor = self.read_factor()
            if symbol == "/":
                low, high = bounds(factor)
                if low <= 0 <= high:
                    self.fail("A divisor's range must not include 0", start)
            rest.append((symbol, factor))
        return Chain(first, tuple(rest)) if rest else first

    def read_factor(self) -> Term:
        """Read a factor, and any spaces on either side of it."""
        self.factors_read += 1
        self.skip_spaces()
        is_negative = self.take("+-") == "-"
        if is_negative:
            self.pieces.append("-")
        self.skip_spaces()
        term = self.read_brackets() if self.rest().startswith("(") else self.read_pool_or_number()
        self.skip_spaces()
        if self.rest().startswith("["):
            self.read_label()
            self.skip_spaces()
        return difference(0, term) if is_negative else term

    def read_label(self) -> None:
        start = self.place
        if "]" not in self.rest():
            self.fail("This label is never closed")
        self.place = self.text.index("]", start) + 1
        self.pieces.append(self.typed_since(start))

    def read_brackets(self) -> Term:
        start = self.place
        self.open_brackets += 1
        if self.open_brackets > MAX_DEPTH:
            self.fail(f"Brackets go at most {MAX_DEPTH} deep")
        self.pieces.append(self.take("("))
        inner = self.read_sum()
        if not self.rest():
            self.fail("This bracket is never closed", start)
        if not self.take(")"):
            self.fail_for_operator("Expected +, -, *, / or a closing bracket here")
        if re.match(advice.DICE_WITHOUT_COUNT, self.rest()):
            self.fail("The count of dice must be a plain number, as in 6d10", start)
        self.open_brackets -= 1
        self.pieces.append(")")
        return inner

    def read_pool_or_number(self) -> Term:
        start = self.place
        number = self.take_number()
        if not self.take("dw"):  # German dice are written 3W10.
            if number is None:
                self.fail(advice.for_missing_number(self.text))
            self.pieces.append(str(number))
            return number
        dice = 1 if number is None else number
        sides, lowest_face = self.read_sides()
        keep, keeps_highest = self.read_keep(dice)
        if feature := advice.first_match(advice.UNSUPPORTED, self.rest()):
            self.skip_spaces()
            self.fail(f"{feature} are not supported")
        self.dice_read += dice
        if self.dice_read > MAX_DICE:
            self.fail(f"An expression rolls at most {MAX_DICE:,} dice", start)
        pool = Pool(self.typed_since(start), dice, sides, lowest_face, keep, keeps_highest)
        self.pieces.append(pool)
        return pool

    def read_sides(self) -> tuple[int, int]:
        """Return the number of sides, and the lowest face."""
        if self.take("%"):
            return 100, 1
        if self.take("f"):  # A Fate die shows -1, 0 or 1.
            return 3, -1
        start = self.place
        sides = self.take_number()
        if sides is None:
            self.fail("Expected the number of sides here")
        if not 1 <= sides <= MAX_SIDES:
            self.fail(f"A die has from 1 to {MAX_SIDES:,} sides", start)
        return sides, 1

    def read_keep(self, dice: int) -> tuple[int, bool]:
        """Return how many dice count, and whether those are the highest."""
        start = self.place
        letter = self.take("kd")
        if not letter:
            return dice, True
        end = self.take("hl")
        number = self.take_number()
        if number is None:
            number = 1
        if number > dice:
            verb = "keep" if letter == "k" else "drop"
            self.fail(f"Cannot {verb} {number} of {dice} dice", start)
        if letter == "k":
            return number, end != "l"  # A bare "k" keeps the highest.
        return dice - number, end != "h"  # A bare "d" drops the lowest.

    def fail_for_operator(self, expected: str) -> NoReturn:
        """An operator should come next. Give advice if we recognise what stands there instead."""
        self.fail(advice.first_match(advice.INSTEAD_OF_OPERATOR, self.rest()) or expected)
