"""Rows of a board that are written as Python lists, which is how the lab prints them.

grid = [['@', 'e'], ['m', 't']]    has the two rows    "@", "e"    and    "m", "t"

They come out as a spreadsheet would save them, so the rest of the reader needs no special case.
"""

import re

ROW = r"""\[ *(['"][^\[\]]*)\]"""  # This matches ['e', '@'], and captures 'e', '@'.
AROUND_ROWS = r"(\w+ *=)?[\[\], \t]*"  # This matches what is left, as in: grid = [ , ]


def python_rows(line: str) -> list[str]:
    """If the line holds Python lists and nothing else, return the inside of each."""
    around = re.sub(ROW, "", line).lstrip()
    if not re.fullmatch(AROUND_ROWS, around):
        return []
    return [row.replace("'", '"').removesuffix(",") for row in re.findall(ROW, line)]
