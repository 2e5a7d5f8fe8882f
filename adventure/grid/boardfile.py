"""Boards that people type, or save from a spreadsheet."""

import re

from adventure.core.errors import Problem
from adventure.core.text import counted, quoted
from adventure.grid.board import EMPTY, Board

MAX_SIDE = 100
CELLS = "TMSPVE.@"
LEGEND = "Use @ (start), T (treasure), M (monster), S (sword), P (potion), V (venom) or . (empty)"
NO_WALLS = "A board has no walls: # starts a comment"
SEPARATORS = dict.fromkeys(map(ord, " \t\xa0\u200b,;|\"'"))


def parse_board(text: str, path: str) -> Board:
    def fail(number: int, why: str) -> Problem:
        return Problem(f"{path}, line {number}: {why}.")

    lines = without_title(meaningful_lines(text))
    if not lines:
        walls = f". {NO_WALLS}" if "##" in text else ""
        raise Problem(f"{path} has no rows. Type one row a line, such as: @ . T M{walls}")
    (first_number, first), start = lines[0], None
    rows: list[str] = []
    for number, line in lines:
        row = cells_of(line)
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise fail(number, f"a board is at most {MAX_SIDE} by {MAX_SIDE} cells")
        if not rows and "e" in row and re.fullmatch("[A-Z][a-z]{3,}", line.strip(" \t,;")):
            raise fail(number, f"{quoted(row)} could be a title. Put # before it, or use capitals")
        if stray := row.strip(CELLS + CELLS.lower()):
            raise fail(number, f"{quoted(stray[0])} is not a cell. {LEGEND}")
        if has_blank_cell(line) or margin(line) != margin(first):
            raise fail(number, "a cell is left blank. Write . or E for an empty cell")
        if rows and len(row) != len(rows[0]):
            size = counted(len(row), "cell")
            raise fail(number, f"this row has {size}, but line {first_number} has {len(rows[0])}")
        if row.count("@") > (start is None):
            raise fail(number, "this is a second @, and a board has exactly one start")
        if "@" in row:
            start = len(rows), row.index("@")
        rows.append(row.upper().replace(".", EMPTY).replace("@", EMPTY))
    if start is None:
        raise Problem(f"{path} has no start. Mark exactly one cell with @.")
    return Board(tuple(rows), start)


def skipped_rows(text: str, path: str) -> list[str]:
    """Notices about lines of a good board that are skipped, but may have been meant as rows."""
    lines, notices = without_title(meaningful_lines(text)), []
    if blank := blank_row(text, lines):
        why = "this blank row is skipped. Write . or E for an empty cell"
        notices.append(f"{path}, line {blank}: {why}.")
    if walled := walled_row(text, lines):
        notices.append(f"{path}, line {walled}: this looks like a row, but is skipped. {NO_WALLS}.")
    return notices


def meaningful_lines(text: str) -> list[tuple[int, str]]:
    lines: list[tuple[int, str]] = []
    for number, whole in enumerate(text.split("\n"), 1):
        # Autocorrect joins three dots into one sign.
        line = whole.partition("#")[0].replace("…", "...")
        if line and cells_of(line) and not is_decoration(line):
            lines += ((number, row) for row in python_rows(line) or [line])
            if len(lines) > 2 * MAX_SIDE:
                break
    return lines


def is_decoration(line: str) -> bool:
    """Excel's hint, a Markdown fence, a list's outer bracket, or the rule of a drawn table."""
    is_rule = "---" in line and not line.strip("-+|:= ")
    return is_rule or bool(re.fullmatch(r"sep=.|```\w*|(\w+ *= *)?\[ *|\] *", line))


def python_rows(line: str) -> list[str]:
    """The lab prints its rows as Python lists: ['e', 't', '@']."""
    one_list = r"\[ *+(['\"][^\[\]]*+)\]"
    if not re.fullmatch(r"\s*(\w+ *= *)?[\[\], \t]*+", re.sub(one_list, "", line)):
        return []
    return [row.replace("'", '"').removesuffix(",") for row in re.findall(one_list, line)]


def blank_row(text: str, lines: list[tuple[int, str]]) -> int | None:
    """The line of a spreadsheet's empty row inside the board. A line with nothing on it is none."""
    (first, top), (last, _) = lines[0], lines[-1]
    delimiters = set(top.strip(" ")) & set(",;|\t")
    for number, line in enumerate(text.split("\n")[first : last - 1], first + 1):
        if not cells_of(line) and delimiters & set(line):
            return number
    return None


def walled_row(text: str, lines: list[tuple[int, str]]) -> int | None:
    """A line inside the board that would be a whole row, if # were a wall."""
    (first, top), (last, _) = lines[0], lines[-1]
    width = len(cells_of(top))
    for number, line in enumerate(text.split("\n")[first:last], first + 1):
        row = cells_of(line)
        if "#" in row and "." in row and len(row) == width and not row.strip(CELLS + "#"):
            return number
    return None


def without_title(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Skip words above the board, but never what could be a row with slips in it."""
    width = len(cells_of(lines[-1][1])) if lines else 0
    for index, (_, line) in enumerate(lines):
        cells, words = cells_of(line), line.strip(' \t,;"').split()
        strays = sum(letter not in CELLS for letter in cells.upper())
        is_phrase = len(words) > 1 or (len(cells) != width and "." not in cells)
        if not (is_phrase and strays > 1 and re.search(r"[^\W\d]{3}", line) and "@" not in line):
            return lines[index:]
    return lines


def cells_of(line: str) -> str:
    return line.translate(SEPARATORS)


def has_blank_cell(line: str) -> bool:
    return bool(re.search(r"([,;|\t])[ \"]*\1", line.strip(' \t,;|"')))


def margin(line: str) -> int:
    """Blank spreadsheet columns on the left. If rows differ, one of them starts with a gap."""
    indent = line[: len(line) - len(line.lstrip(' \t,;"'))]
    return sum(map(indent.count, ",;\t" if "\t" in line.strip() else ",;"))
