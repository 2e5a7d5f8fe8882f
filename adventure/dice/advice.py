"""Error messages for mistyped dice. Each pattern has an example of the mistake that it finds.

"2d6" means two six-sided dice. After it, k is keep, d is drop, h is highest and l is lowest.
"d%" and "df" are special dice, and "w" is the German for "d". In a pattern, (?!...) means "not
followed by".
"""

import re

# These are matched against the text that follows dice such as 4d6. Other programs have them.
UNSUPPORTED = {
    r" *!|e(?![a-z])|x(?! *[\d(a-z])": "Exploding dice",  # 1d6!  1d6e  1d6x, but not 1d6x2
    r"r[roa]?(?![a-z])": "Rerolls",  # 4d6r1  4d6ro1
    r" *[<>=]|(cs|f)(?![a-z])": "Success counts",  # 5d10>=7  5d10cs7
}

# These are matched against the text that stands where an operator should.
INSTEAD_OF_OPERATOR = {
    # 1d6 x 2
    r"x *[\d(d]": "To multiply, write *",
    # 3d6dh1dl1
    r"[kd][hl]": "Dice take one keep or drop at a time, with no space before it",
    # 2d6 d8
    r"[dw] *[\d%f]": "Write dice as 2d6, with no spaces, and put + between two kinds",
    # 1d6+1.5
    r"[.,]\d": "Numbers are whole, and have no separators",
    # 1d6, 1d8
    r"[,;&]|and\b": "Roll one expression at a time, or add them with +",
    # 2(1d6)
    r"\(": "Put + or * before a bracket. From a rule book's 7 (2d6), take only the dice",
    # 4d6 drop lowest
    r"(?i)(drop|keep|best|worst|highest|lowest)": (
        "To drop the lowest die write 4d6dl1, and to keep the highest 2d20kh1"
    ),
    # d20 vs 15
    r"(?i)(vs|against|dc)": "Leave out the number that the roll must reach",
    # d20 with advantage
    r"(?i)(with )?(dis)?adv": "For advantage write 2d20kh1, and for disadvantage 2d20kl1",
    # 1d6 fire, or any other three letters: [^\W\d] is a word character that is no digit
    r"[^\W\d]{3}": "Put words in square brackets, as in 1d6 [fire]",
}

MINUS_A_DIE = r"(?P<dice>\d*d\d+) *- *(?P<end>[hl])\b"  # Some write 4d6-L to drop the lowest.
DICE_WITHOUT_COUNT = r" *[dw][\d%f(]"  # The "d10" of (4+2)d10


def first_match(table: dict[str, str], text: str) -> str:
    """The entry for the first pattern that matches the start of the text, or "" if none does."""
    for pattern, entry in table.items():
        if re.match(pattern, text):
            return entry
    return ""


def for_missing_number(expression: str) -> str:
    """What to say when neither a number nor dice stand where one of them should."""
    match = re.search(MINUS_A_DIE, expression)
    if not match:
        return "Expected a number or dice, such as 2d6, here"
    end = "lowest" if match["end"] == "l" else "highest"
    return f"To drop the {end} die, write {match['dice']}d{match['end']}1"
