"""Explaining a mistake in JSON or TOML, so that its author can find it and put it right.

A parser's own complaint, such as "Invalid value", means little to a beginner. So we guess the cause
from the complaint and from the look of the line, and show the line with a mark under the place.
"""

import re
from typing import NamedTuple

from adventure.core.text import pointing_at
from adventure.storage.slips import JSON_TEXT

NEARBY = 1_000  # A line can be megabytes long, so we look only this far each side of the mistake.


class Cause(NamedTuple):
    """A likely cause. It fits if both patterns are found, and an empty pattern always is."""

    complaint: str  # This pattern is looked for in the parser's complaint.
    advice: str
    line: str = ""  # This pattern is looked for in the line.


CURLY_QUOTE = r"[“”„]|[:=]\s*[‘’]"  # name = “Hall”  # noqa: RUF001
UNPAIRED_QUOTE = r'^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$'  # "name": "Hall
TWO_COMMAS = r",\s*,"  # "hp": 7,,
COLON_FOR_EQUALS = r"^[^=]*:"  # name: "Hall"

# The first cause that fits is the one given.
COMMON_CAUSES = [
    Cause("", 'Curly quotes are not quotes. Retype them as straight ones: "', CURLY_QUOTE),
    Cause("escape|Unescaped|hex value", r"A backslash in text must be doubled: \\"),
    Cause("Unterminated|Illegal character", "A quotation mark is never closed."),
]
JSON_CAUSES = [
    *COMMON_CAUSES,
    Cause("Extra data", "There is more after the last bracket. Is one closed too early?"),
    Cause("", "A quotation mark is missing, or one in text needs a \\.", UNPAIRED_QUOTE),
    Cause("','", "A comma or a closing bracket is missing before this."),
    Cause("':'", 'A key is followed by a colon, as in "name": "Hall".'),
    Cause("property name", "There is a comma too many.", TWO_COMMAS),
    Cause("property name", 'A key goes in double quotes, as in "name": "Hall".'),
    Cause("Expecting value", 'Text goes in double quotes, as in "Hall". Or is a value missing?'),
]
TOML_CAUSES = [
    *COMMON_CAUSES,
    Cause("Cannot overwrite", "This key is given twice. Is a heading such as [[rooms]] missing?"),
    Cause("Cannot declare", "A heading that is repeated has double brackets, as in [[rooms]]."),
    Cause("Expected '='", 'A key is followed by =, as in name = "Hall".', COLON_FOR_EQUALS),
    Cause("Expected '='", "A key with spaces in it goes in quotes.", line="="),
    Cause("Expected '='", 'A line is key = "value". Text of several lines goes between """.'),
    Cause("Expected ']", "A heading needs as many closing brackets as opening ones."),
    Cause("Unclosed|key part", "A comma or a closing bracket is missing before this."),
    Cause(
        "Expected newline",
        "A quotation mark inside text needs a \\, and each key its own line.",
        line='"',
    ),
    Cause("Invalid value|Expected newline", 'Text goes in quotes, as in name = "Hall".'),
]
# At the very end of a file, a complaint that begins with one of these is about the last line.
# Any other complaint there means that something was left open.
ABOUT_THE_LAST_LINE = ("Invalid value", "Expected", "Cannot")


def explanation(text: str, position: int, complaint: str, is_json: bool) -> str:
    """Explain a complaint that the parser made at this position in the text."""
    end = len(text.rstrip())
    position = min(position, end)
    line_number = text.count("\n", 0, position) + 1
    line_start = text.rfind("\n", 0, position) + 1
    line = text[line_start : position + NEARBY].partition("\n")[0]
    column = position - line_start
    if position == end and not complaint.startswith(ABOUT_THE_LAST_LINE):
        advice = "The file ends too soon: a bracket or a quotation mark is never closed."
    else:
        advice = advice_for(complaint, line[-2 * NEARBY :], is_json)  # Pass only the nearby part.
    return f"line {line_number}, column {column + 1}: {advice}\n{pointing_at(line, column)}"


def advice_for(complaint: str, line: str, is_json: bool) -> str:
    line = without_texts(line)
    for cause in JSON_CAUSES if is_json else TOML_CAUSES:
        if re.search(cause.complaint, complaint) and re.search(cause.line, line):
            return cause.advice
    return f"{complaint}."


def without_texts(line: str) -> str:
    """Empty each quoted text, since a curly quote or a comma inside one is no mistake."""
    emptied = re.sub(JSON_TEXT, '""', line)
    is_unpaired = emptied.count('"') % 2 == 1  # Then there is no telling where a text ends.
    return line if is_unpaired else emptied
