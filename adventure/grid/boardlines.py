"""Picking out the rows of a board file from whatever else people put there.

Lesson one;;        This title is skipped.
# by Ada            So is this comment.
@;s;m               This is a row, with the cells @, s and m.
['e', 'p', 't']     So is this, as the lab prints it.
"""

import re
from typing import NamedTuple

from adventure.grid.pythonrows import python_rows

MAX_SIDE = 100
MAX_LINES = 2 * MAX_SIDE  # This leaves room for titles. Any longer file is refused anyway.
CELL_SIGNS = "TMSPVE.@"
SPACES = " \t\xa0\u200b"  # The last two are the no-break and the zero-width space.
SEPARATORS = SPACES + ",;|\"'"
EMPTY_CSV_CELLS = ' \t,;"'  # A spreadsheet may put these round a title, as in: "Lesson";;;
DELETE_SEPARATORS = str.maketrans("", "", SEPARATORS)

DECORATIONS = [
    r"sep=.?",  # Excel may begin a file with: sep=;
    r"```\w*",  # Markdown has fences, such as: ```text
    r"(\w+ *= *)?\[",  # A Python list of rows opens with: grid = [
    r"\]",  # It closes with: ]
]
THREE_LETTERS = r"[^\W\d]{3}"  # These may be letters of any alphabet.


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
            rows = python_rows(line) or [line]
            lines += [FileLine(number, row) for row in rows]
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
    is_table_rule = "---" in line and not line.strip("-+|:=" + SPACES)  # |---|---|
    bare_line = line.strip(SPACES)
    return is_table_rule or any(re.fullmatch(pattern, bare_line) for pattern in DECORATIONS)


def is_title(line: FileLine, board_width: int) -> bool:
    """Tell a title from a row that has slips in it.

    "Lesson one" is a title, since it has several words. So is "Lesson", unless the board is six
    cells wide. "TxxM." and "x@xT" are rows, since they have a dot or the player.
    """
    if "@" in line.cells or not has_a_word(line):
        return False
    has_several_words = len(line.text.strip(EMPTY_CSV_CELLS).split()) > 1
    is_shaped_like_a_row = len(line.cells) == board_width or "." in line.cells
    return has_several_words or not is_shaped_like_a_row


def has_a_word(line: FileLine) -> bool:
    """A word has three letters together. But with just one wrong letter, "TxMS" is a slip."""
    wrong_letters = [letter for letter in line.cells.upper() if letter not in CELL_SIGNS]
    return len(wrong_letters) > 1 and bool(re.search(THREE_LETTERS, line.text))
