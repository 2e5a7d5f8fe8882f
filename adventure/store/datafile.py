"""JSON and TOML, with mistakes put so that their author can find them."""

import json
import os
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import quoted


def parse_data(text: str, path: str) -> Any:
    """JSON or TOML, by the file's ending or else by its look."""
    ending = os.path.splitext(path)[1].lower()
    is_json = ending == ".json" or (ending != ".toml" and looks_like_json(text))
    if not text.strip():
        raise Problem(f"{path} is empty.")
    try:
        return parse_json(text) if is_json else parse_toml(text)
    except RecursionError:
        raise Problem(f"{path} is nested too deeply.") from None
    except ValueError as error:
        raise Problem(f"{path} is not valid {'JSON' if is_json else 'TOML'}: {error}.") from None


def looks_like_json(text: str) -> bool:
    return "".join(text.lstrip()[:200].split()).startswith(("{", "[{", "[]"))


def parse_json(text: str) -> Any:
    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:  # json would silently keep the last
                owner = f" of {quoted(found['name'])}" if "name" in found else ""
                raise ValueError(f"the key {quoted(key)}{owner} is given twice")
            found[key] = value
        return found

    try:
        return json.loads(text, object_pairs_hook=table, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"{error.msg} (at line {error.lineno}, column {error.colno})") from None


def parse_toml(text: str) -> Any:
    import tomllib  # slow to load, and the classic games do without it

    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        last_line = text.rstrip().count("\n") + 1
        raise ValueError(str(error).replace("end of document", f"line {last_line}")) from None
