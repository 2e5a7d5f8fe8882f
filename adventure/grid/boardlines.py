"""Picking out the rows of a board file from whatever else people put there.

Lesson one;;        This title is skipped.
# by Ada            So is this comment.
@;s;m               This is a row, with the cells @, s and m.
['e', 'p', 't']     So is this, as the lab prints it.
"""

import re
from typing import NamedTuple

MAX_SIDE = 100
MAX_LINES = 2 * MAX_SIDE  # This leaves room for titles. Any longer file is refused anyway.
CELL_SIGNS = "TMSPVE.@"
SEPARATORS = " \t\xa0\u200b,;|\"'"  # Two of these are the no-break and the zero-width space.
DELETE_SEPARATORS = str.maketrans("", "", SEPARATORS)

DECORATIONS = [
    r"sep=.",  # Excel may begin a file with: sep=;
    r"```\w*",  # Markdown has fences, such as: ```text
    r"(\w+ *= *)?\[ *",  # A Python list of rows opens with: grid = [
    r"\] *",  # It closes with: ]
]
PYTHON_ROW = r"""\[ *(['"][^\[\]]*)\]"""  # This matches ['e', '@'], and captures 'e', '@'.
AROUND_PYTHON_ROWS = r"(\w+ *=)?[\[\], \t]*"  # This matches what is left, as in: grid = [ , ]
THREE_LETTERS = r"[^\W\d]{3}"  # These are letters of any alphabet, as in "Map".


class FileLine(NamedTuple):
    number: int
    text: str

    @property
    def cells(self) -> str:
        return cells_of(self.text)


def cells_of(text: str) -> str:
    """Take out the separators, so that "@, S, ." gives "@S."."""
    return text.translate(DELETE_SEPARATORS)


def row_lines(text: str) -> list[FileLine]:
    """Find the lines that are meant as rows. They may still have mistakes in them."""
    lines: list[FileLine] = []
    for number, whole_line in enumerate(text.split("\n"), 1):
        line = whole_line.partition("#")[0]
        line = line.replace("…", "...")  # Autocorrect joins three dots into one sign.
        if line and cells_of(line) and not is_decoration(line):
            lines += [FileLine(number, row) for row in python_rows(line) or [line]]
        if len(lines) > MAX_LINES:
            break
    return without_titles(lines)


def without_titles(lines: list[FileLine]) -> list[FileLine]:
    """Titles stand only at the top, so the last line shows how wide the board is."""
    for index, line in enumerate(lines):
        if not is_title(line, board_width=len(lines[-1].cells)):
            return lines[index:]
    return lines  # No line looks like a row, so they are all kept, to be reported as mistakes.


def is_decoration(line: str) -> bool:
    is_table_rule = "---" in line and not line.strip("-+|:= ")  # |---|---|
    return is_table_rule or any(re.fullmatch(pattern, line) for pattern in DECORATIONS)


def python_rows(line: str) -> list[str]:
    """If the line holds Python lists and nothing else, return the inside of each."""
    around = re.sub(PYTHON_ROW, "", line).lstrip()
    if not re.fullmatch(AROUND_PYTHON_ROWS, around):
        return []
    rows = re.findall(PYTHON_ROW, line)
    return [row.replace("'", '"').removesuffix(",") for row in rows]  # Each is now a line of CSV.


def is_title(line: FileLine, board_width: int) -> bool:
    """Tell a title from a row that has slips in it."""
    cells = line.cells
    strays = [sign for sign in cells.upper() if sign not in CELL_SIGNS]
    if "@" in cells or len(strays) <= 1:  # "x@xT" has the player, and "T.xM" just one slip.
        return False
    if not re.search(THREE_LETTERS, line.text):  # "1 2 3" and "x.x." have no word in them.
        return False
    if len(line.text.strip(' \t,;"').split()) > 1:  # "Map 1" has several words.
        return True
    return len(cells) != board_width and "." not in cells  # "Lesson" is one, but "TxxM." is not.
