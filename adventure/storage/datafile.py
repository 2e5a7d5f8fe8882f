"""JSON and TOML. A file that is not valid is mended if that is safe, and otherwise explained."""

import json
import os
import re
import tomllib
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import quoted
from adventure.storage.slips import mended
from adventure.storage.syntax import explanation


class BadSyntax(Exception):
    def __init__(self, complaint: str, at: int) -> None:
        self.complaint, self.at = complaint, at


def parse_data(text: str, path: str) -> Any:
    if not text.strip():
        raise Problem(f"{path} is empty.")
    in_json = is_json(text, path)
    parse = parse_json if in_json else parse_toml
    invalid = f"{path} is not valid {'JSON' if in_json else 'TOML'}"
    try:
        try:
            return parse(text)
        except BadSyntax:
            return parse(mended(text, in_json))
    except BadSyntax as error:
        why = explanation(text, error.at, error.complaint, in_json)
        raise Problem(f"{invalid} at {why}") from None
    except RecursionError:
        raise Problem(f"{path} is nested too deeply.") from None
    except ValueError as error:
        raise Problem(f"{invalid}: {error}.") from None


def is_json(text: str, path: str) -> bool:
    """By the file's ending, or else by how it starts, after any comments."""
    ending = os.path.splitext(path)[1].lower()
    if ending in (".json", ".toml"):
        return ending == ".json"
    lines = (line.strip() for line in text.lstrip()[:2_000].split("\n"))
    start = "".join(line for line in lines if not line.startswith(("#", "//", "```")))
    return "".join(start.split()).startswith(("{", "[{", "[]"))


def parse_json(text: str) -> Any:
    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:  # json would silently keep the last.
                owner = f" of {quoted(found['name'])}" if "name" in found else ""
                raise ValueError(f"the key {quoted(key)}{owner} is given twice")
            found[key] = value
        return found

    try:
        return json.loads(text, object_pairs_hook=table, strict=False)
    except json.JSONDecodeError as error:
        raise BadSyntax(error.msg, error.pos) from None


def parse_toml(text: str) -> Any:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # The error gives its place only in words: "... (at line 2, column 8)".
        complaint, _, place = str(error).rpartition(" (at ")
        if not (numbers := re.findall(r"\d+", place)):
            raise BadSyntax(complaint, len(text)) from None
        line, column = map(int, numbers)
        above = text.split("\n")[: line - 1]
        raise BadSyntax(complaint, sum(map(len, above)) + len(above) + column - 1) from None
