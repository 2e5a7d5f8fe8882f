"""Reading dice notation, by recursive descent.

sum     = product { ("+" | "-") product }
product = factor { ("*" | "/") factor }
factor  = [ "-" | "+" ] ( pool | number | "(" sum ")" ) [ "[" label "]" ]
pool    = [ number ] ("d" | "w") ( number | "%" | "f" ) [ ("k" | "d") [ "h" | "l" ] [ number ] ]
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NoReturn

from adventure.core.text import harmless, pointing_at
from adventure.dice.expression import Expression
from adventure.dice.terms import Chain, DiceError, Pool, Term, Wrapped, bounds

MAX_LENGTH = 1_000
MAX_DEPTH = 50
MAX_DICE = 100_000
MAX_SIDES = 1_000_000_000

# One letter for one, so that places still match what was typed.
SPELLING = str.maketrans("DFKHLRECSXW−–—‒―‐‑×·÷＋", "dfkhlrecsxw-------**/+")  # noqa: RUF001
UNSUPPORTED = {
    r" *!|e(?![a-z])|x(?! *[\d(a-z])": "Exploding dice",
    r"r[roa]?(?![a-z])": "Rerolls",
    r" *[<>=]|(cs|f)(?![a-z])": "Success counts",
}
KEEPING = "To drop the lowest die write 4d6dl1, and to keep the highest 2d20kh1"
DROPPING = r"(?P<dice>\d*d\d+) *- *(?P<end>[hl])\b"  # Some programs write 4d6-L.
# This advice is for what stands where an operator should.
ADVICE = {
    r"x *[\d(d]": "To multiply, write *",
    r"[kd][hl]": "Dice take one keep or drop at a time, with no space before it",
    r"[dw] *[\d%f]": "Write dice as 2d6, with no spaces, and put + between two kinds",
    r"[.,]\d": "Numbers are whole, and have no separators",
    r"[,;&]|and\b": "Roll one expression at a time, or add them with +",
    r"\(": "Put + or * before a bracket. From a rule book's 7 (2d6), take only the dice",
    r"(?i)(drop|keep|best|worst|highest|lowest)": KEEPING,
    r"(?i)(vs|against|dc)": "Leave out the number that the roll must reach",
    r"(?i)(with )?(dis)?adv": "For advantage write 2d20kh1, and for disadvantage 2d20kl1",
    r"[^\W\d]{3}": "Put words in square brackets, as in 1d6 [fire]",
}


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read an expression such as "4d6kh3+2", or raise DiceError."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"A dice expression has at most {MAX_LENGTH:,} characters.")
    parser = Parser(harmless(text).strip())
    term = parser.sum()
    if parser.peek() == ")":
        parser.fail("This bracket was never opened")
    if parser.peek():
        parser.fail_with_advice("Expected +, -, * or / here")
    return Expression(parser.typed, term, parser.dice + parser.terms)


class Parser:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.translate(SPELLING)
        self.at = self.depth = self.dice = self.terms = 0

    def fail(self, why: str, at: int | None = None) -> NoReturn:
        raise DiceError(f"{why}:\n{pointing_at(self.typed, self.at if at is None else at)}")

    def fail_with_advice(self, expected: str) -> NoReturn:
        """Something is left over that belongs to no term."""
        rest = self.text[self.at :]
        self.fail(next((why for form, why in ADVICE.items() if re.match(form, rest)), expected))

    def peek(self) -> str:
        """The next character after any spaces."""
        while self.take(" "):
            pass
        return self.text[self.at : self.at + 1]

    def take(self, choices: str) -> str:
        letter = self.text[self.at : self.at + 1]
        if letter and letter in choices:
            self.at += 1
            return letter
        return ""

    def number(self) -> int | None:
        start = self.at
        while self.take("0123456789"):
            pass
        return int(self.text[start : self.at]) if self.at > start else None

    def sum(self) -> Term:
        return self.chain("+-", self.product)

    def product(self) -> Term:
        return self.chain("*/", self.factor)

    def chain(self, symbols: str, read_operand: Callable[[], Term]) -> Term:
        head, rest = read_operand(), []
        while self.peek() and (symbol := self.take(symbols)):
            self.peek()
            start, operand = self.at, read_operand()
            if symbol == "/":
                low, high = bounds(operand)
                if low <= 0 <= high:
                    self.fail("A divisor's range must not include 0", start)
            rest.append((symbol, operand))
        return Chain(head, tuple(rest)) if rest else head

    def factor(self) -> Term:
        self.terms += 1
        self.peek()
        sign = self.take("+-")
        term = self.brackets() if self.peek() == "(" else self.pool_or_number()
        if self.peek() == "[":
            start, end = self.at, self.text.find("]", self.at)
            if end < 0:
                self.fail("This label is never closed")
            self.at = end + 1
            term = Wrapped("", term, self.typed[start : self.at])
        return Wrapped("-", term, "") if sign == "-" else term

    def brackets(self) -> Term:
        start = self.at
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.fail(f"Brackets go at most {MAX_DEPTH} deep")
        self.take("(")
        inner = self.sum()
        if not self.peek():
            self.fail("This bracket is never closed", start)
        if not self.take(")"):
            self.fail_with_advice("Expected +, -, *, / or a closing bracket here")
        if re.match(r" *[dw][\d%f(]", self.text[self.at :]):
            self.fail("The count of dice must be a plain number, as in 6d10", start)
        self.depth -= 1
        return Wrapped("(", inner, ")")

    def pool_or_number(self) -> Term:
        start = self.at
        number = self.number()
        if not self.take("dw"):  # German dice are written 3W10.
            if number is None and (drop := re.search(DROPPING, self.text)):
                end = "lowest" if drop["end"] == "l" else "highest"
                self.fail(f"To drop the {end} die, write {drop['dice']}d{drop['end']}1")
            if number is None:
                self.fail("Expected a number or dice, such as 2d6, here")
            return number
        dice = 1 if number is None else number
        sides, first = self.sides()
        keep, highest = self.keep(dice)
        self.refuse_unsupported()
        self.dice += dice
        if self.dice > MAX_DICE:
            self.fail(f"An expression rolls at most {MAX_DICE:,} dice", start)
        return Pool(self.typed[start : self.at], dice, sides, first, keep, highest)

    def sides(self) -> tuple[int, int]:
        if special := self.take("%f"):
            return (100, 1) if special == "%" else (3, -1)
        start, sides = self.at, self.number()
        if sides is None:
            self.fail("Expected the number of sides here")
        if not 1 <= sides <= MAX_SIDES:
            self.fail(f"A die has from 1 to {MAX_SIDES:,} sides", start)
        return sides, 1

    def keep(self, dice: int) -> tuple[int, bool]:
        """How many dice count, and whether they are the highest."""
        start, verb = self.at, self.take("kd")
        if not verb:
            return dice, True
        end, given = self.take("hl"), self.number()
        number = 1 if given is None else given
        if number > dice:
            self.fail(f"Cannot {'keep' if verb == 'k' else 'drop'} {number} of {dice} dice", start)
        return (number, end != "l") if verb == "k" else (dice - number, end != "h")

    def refuse_unsupported(self) -> None:
        for pattern, name in UNSUPPORTED.items():
            if re.match(pattern, self.text[self.at :]):
                self.peek()
                self.fail(f"{name} are not supported")
