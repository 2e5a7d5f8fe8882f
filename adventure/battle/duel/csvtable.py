"""The rows of a table of enemies, as a spreadsheet saves it or as somebody types it.

An enemy's *fields* are its name, attack, defense and hp. The *header* is the row that names them.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from adventure.battle.duel.spellings import FIELDS, field_of
from adventure.core.errors import Problem
from adventure.core.text import listed

DELIMITERS = ",;\t|"
LINES_SEARCHED = 100  # The header must be among this many first lines.
CHARACTERS_SEARCHED = 10_000  # The search reads no further along a line than this.
MIN_HEADER_FIELDS = 2  # This is enough to know the header by. A misspelt field is reported later.
DECORATION = " \t\xa0-:=`"  # Markdown draws lines such as |---|:--:| and ``` with these.


class Entry(NamedTuple):
    """One enemy as its file gives it, before anything has been checked."""

    place: str  # The words for where it stands, such as "foes.csv, row 2".
    pairs: list[tuple[str, Any]]  # Its keys and values, such as ("HP", "20").


def table_entries(text: str, path: str) -> Iterator[Entry]:
    """The rows under the header. A later header, as in two pasted tables, replaces the first."""
    # The right delimiter is the one that splits the header into the most fields.
    delimiter = max(DELIMITERS, key=lambda candidate: most_fields(text, candidate))
    fields_in_header = most_fields(text, delimiter)
    if fields_in_header < MIN_HEADER_FIELDS:
        raise no_header(path)
    header: list[str] = []
    for place, cells in split_rows(text, delimiter, path):
        is_header = count_fields(cells) >= fields_in_header
        if is_header:
            header = cells
        elif header and not is_filler(cells):
            yield entry_for(cells, header, place)
    if not header:
        raise no_header(path)


def no_header(path: str) -> Problem:
    return Problem(f"{path} has no header row with the columns {listed(FIELDS)}.")


def entry_for(cells: list[str], header: list[str], place: str) -> Entry:
    width = len(header)
    if any(cell.strip() for cell in cells[width:]):
        raise Problem(f"{place}: there are more cells than the header has.")
    return Entry(place, list(zip_longest(header, cells[:width], fillvalue="")))


def most_fields(text: str, delimiter: str) -> int:
    """The most fields that any early line names, if it is split at this delimiter."""
    most = 0
    for line in text.split("\n", LINES_SEARCHED)[:LINES_SEARCHED]:
        cells = line[:CHARACTERS_SEARCHED].replace('"', "").split(delimiter)
        most = max(most, count_fields(cells))
    return most


def count_fields(cells: list[str]) -> int:
    """How many different fields these cells name: 2 for ["Monster", "HP", "notes"]."""
    return len({field_of(cell) for cell in cells} - {None})  # None is for a cell that names none.


def split_rows(text: str, delimiter: str, path: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each row's place and its cells."""
    lines = io.StringIO(without_spaces_after_quotes(text, delimiter))
    # If the reader were not strict, a quote left open would swallow all the rows after it.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    place = f"{path}, row 1"
    try:
        for cells in reader:
            yield place, cells
            # An error in the next row is reported at the line where that row starts.
            place = f"{path}, row {reader.line_num + 1}"
    except csv.Error as error:
        if "field limit" in str(error):
            limit = csv.field_size_limit()
            raise Problem(f"{place}: a cell is too long: the limit is {limit:,}.") from None
        raise Problem(f"{place}: a quotation mark is not closed properly ({error}).") from None


def without_spaces_after_quotes(text: str, delimiter: str) -> str:
    """Turn `"rat" ,1d4` into `"rat",1d4`, because the strict reader refuses that space."""
    cell_start = f"(?:^|(?<=[{delimiter}]))"  # A cell starts a line or follows a delimiter.
    in_quotes = '"[^"]*(?:""[^"]*)*"'  # This matches "rat", and also "the ""big"" rat".
    cell_end = f"(?=[{delimiter}]|$)"
    return re.sub(f"({cell_start} *{in_quotes}) *{cell_end}", r"\1", text, flags=re.MULTILINE)


def is_filler(cells: list[str]) -> bool:
    """Whether a row is empty, is only decoration, or is a comment."""
    filled = [cell.strip() for cell in cells if cell.strip(DECORATION)]
    if not filled:
        return True
    if len(filled) == 1:
        return filled[0].startswith("#")
    # A comment can have commas in it, but "#1 rat" is a name, and a full row is an enemy.
    return filled[0].startswith("# ") and len(filled) < len(FIELDS)
