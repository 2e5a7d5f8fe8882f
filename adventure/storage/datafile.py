"""Reading JSON and TOML that a person has written by hand, such as a world or a list of enemies.

The standard library parses the text. If it cannot, we mend the common slips and let it try again.
If it still cannot, we explain the mistake in a beginner's words.
"""

import json
import os
import re
import tomllib
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import quoted
from adventure.storage.slips import mended
from adventure.storage.syntax import explanation

OPENING_LENGTH = 2_000  # This many characters are enough to tell JSON from TOML.
COMMENT_MARKS = ("#", "//", "```")  # The last comes with text that was copied from Markdown.


class BadSyntax(Exception):
    """What either parser complained of, and at which position in the text."""

    def __init__(self, complaint: str, position: int) -> None:
        self.complaint = complaint
        self.position = position


def parse_data(text: str, path: str) -> Any:
    """The data in a file's text, or a Problem that says what is wrong with it."""
    if not text.strip():
        raise Problem(f"{path} is empty.")
    in_json = is_json(text, path)
    invalid = f"{path} is not valid {'JSON' if in_json else 'TOML'}"
    try:
        return parse_or_mend(text, in_json)
    except BadSyntax as error:
        why = explanation(text, error.position, error.complaint, in_json)
        raise Problem(f"{invalid} at {why}") from None
    except RecursionError:
        raise Problem(f"{path} is nested too deeply.") from None
    except ValueError as error:
        raise Problem(f"{invalid}: {error}.") from None


def parse_or_mend(text: str, in_json: bool) -> Any:
    parse = parse_json if in_json else parse_toml
    try:
        return parse(text)
    except BadSyntax:
        return parse(mended(text, in_json))


def is_json(text: str, path: str) -> bool:
    """Tell by the file's ending, or else by how the text starts after any comments."""
    ending = os.path.splitext(path)[1].lower()
    if ending in (".json", ".toml"):
        return ending == ".json"
    opening = ""  # This is the start of the text, without its comments and spaces.
    for line in text.lstrip()[:OPENING_LENGTH].split("\n"):
        if not line.strip().startswith(COMMENT_MARKS):
            opening += "".join(line.split())
    return opening.startswith(("{", "[{", "[]"))  # A bare [ could also begin a TOML heading.


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=refuse_repeated_keys, strict=False)
    except json.JSONDecodeError as error:
        raise BadSyntax(error.msg, error.pos) from None


def refuse_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build one JSON object. Left to itself, `json` would silently keep a key's last value."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            owner = f" of {quoted(table['name'])}" if "name" in table else ""
            raise ValueError(f"the key {quoted(key)}{owner} is given twice")
        table[key] = value
    return table


def parse_toml(text: str) -> Any:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # The error gives its place only in words: "Invalid value (at line 2, column 8)".
        complaint, _, place = str(error).rpartition(" (at ")
        raise BadSyntax(complaint, position_of(place, text)) from None


def position_of(place: str, text: str) -> int:
    """Turn "line 2, column 8" or "end of document" into an index in the text."""
    numbers = re.findall(r"\d+", place)
    if not numbers:
        return len(text)
    line_number, column = map(int, numbers)
    lines_above = text.split("\n")[: line_number - 1]
    return sum(len(line + "\n") for line in lines_above) + column - 1
