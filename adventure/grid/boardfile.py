"""Reading a board that someone typed, or saved from a spreadsheet.

    @ . T       The player starts at @, and a dot is an empty cell.
    . M .

We never guess at what was meant. A doubtful row is refused, with its line number and the reason.
"""

import re

from adventure.core.errors import Problem
from adventure.core.text import counted, quoted
from adventure.grid.board import EMPTY, Board
from adventure.grid.boardlines import (
    CELL_SIGNS,
    MAX_SIDE,
    SEPARATORS,
    FileLine,
    cells_of,
    row_lines,
)

LEGEND = "Use @ (start), T (treasure), M (monster), S (sword), P (potion), V (venom) or . (empty)"
NO_WALLS = "A board has no walls: # starts a comment"
HOW_TO_WRITE_EMPTY = "Write . or E for an empty cell"

CAPITALISED_WORD = r"[A-Z][a-z]{3,}"  # "Test" could be a title, or the cells T, E, S and T.
BLANK_CELL = r'([,;|\t])[ "]*\1'  # A delimiter comes twice with no cell between, as in @,,T.


def parse_board(text: str, path: str) -> Board:
    lines = row_lines(text)
    if not lines:
        about_walls = f". {NO_WALLS}" if "##" in text else ""
        raise Problem(f"{path} has no rows. Type one row a line, such as: @ . T M{about_walls}")
    rows = []
    start = None
    for index, line in enumerate(lines):
        if fault := fault_in(line, lines_above=lines[:index]):
            raise Problem(f"{path}, line {line.number}: {fault}.")
        if "@" in line.cells:
            start = index, line.cells.index("@")
        rows.append(line.cells.upper().replace(".", EMPTY).replace("@", EMPTY))
    if start is None:
        raise Problem(f"{path} has no start. Mark exactly one cell with @.")
    return Board(tuple(rows), start)


def fault_in(line: FileLine, lines_above: list[FileLine]) -> str:
    """Say what is wrong with a row, or return "" if nothing is."""
    cells = line.cells
    first = lines_above[0] if lines_above else line
    if len(cells) > MAX_SIDE or len(lines_above) >= MAX_SIDE:
        return f"a board is at most {MAX_SIDE} by {MAX_SIDE} cells"
    is_one_word = re.fullmatch(CAPITALISED_WORD, line.text.strip(" \t,;"))
    if not lines_above and is_one_word and "e" in cells:  # "Test" is refused, but "Tmsp" is not.
        return f"{quoted(cells)} could be a title. Put # before it, or use capitals"
    for sign in cells:
        if sign not in CELL_SIGNS + CELL_SIGNS.lower():
            return f"{quoted(sign)} is not a cell. {LEGEND}"
    if re.search(BLANK_CELL, line.text.strip(' \t,;|"')) or margin(line) != margin(first):
        return f"a cell is left blank. {HOW_TO_WRITE_EMPTY}"
    if len(cells) != len(first.cells):
        size = counted(len(cells), "cell")
        return f"this row has {size}, but line {first.number} has {len(first.cells)}"
    if sum(row.text.count("@") for row in [*lines_above, line]) > 1:
        return "this is a second @, and a board has exactly one start"
    return ""


def margin(line: FileLine) -> int:
    """Count the blank spreadsheet columns on the left of a row: ",,@,T" has two."""
    indent = line.text.removesuffix(line.text.lstrip(' \t,;"'))
    columns = indent.count(",") + indent.count(";")
    if "\t" in line.text.strip():  # Tabs mark columns only if they are also between the cells.
        columns += indent.count("\t")
    return columns


def skipped_rows(text: str, path: str) -> list[str]:
    """Give notice of lines of a good board's file that are skipped, but may be meant as rows."""
    rows = row_lines(text)
    top = rows[0]
    notices: dict[str, int] = {}  # Each is given once, for the first line that it fits.
    for number, line in enumerate(text.split("\n")[: rows[-1].number], 1):
        if number < top.number and is_row_with_words(line, top):
            notices.setdefault(f"this is skipped as a title. Is it a row? {LEGEND}", number)
        elif number > top.number and is_blank_row(line, top):
            notices.setdefault(f"this blank row is skipped. {HOW_TO_WRITE_EMPTY}", number)
        elif number > top.number and is_walled_row(line, top):
            notices.setdefault(f"this looks like a row, but is skipped. {NO_WALLS}", number)
    return [f"{path}, line {number}: {notice}." for notice, number in notices.items()]


def is_row_with_words(line: str, top: FileLine) -> bool:
    """Whether this title, such as ". . wall .", has a word for each column, and half are cells."""
    words = re.findall(f"[^{SEPARATORS}]+", line.partition("#")[0])
    cells = [word for word in words if len(word) == 1 and word.upper() in CELL_SIGNS]
    return len(words) == len(top.cells) and 2 * len(cells) >= len(words)


def is_blank_row(line: str, top: FileLine) -> bool:
    """Whether this is a spreadsheet's empty row, such as ",,", with the top row's delimiter."""
    if not line or cells_of(line):
        return False
    return any(delimiter in line and delimiter in top.text for delimiter in ",;|\t")


def is_walled_row(line: str, top: FileLine) -> bool:
    """Whether this comment, such as "#.M.", would be a whole row if # were a wall."""
    if "#" not in line or "." not in line:
        return False
    cells = cells_of(line)
    return len(cells) == len(top.cells) and set(cells) <= set(CELL_SIGNS + "#")
