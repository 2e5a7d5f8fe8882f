"""What a demo expects of a game, checked against what a bot is told."""

import json
import re
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import did_you_mean, harmless, listed, tidy

SHOWN = 200  # A fault quotes at most this many characters.


def comparison(expectation: str) -> tuple[str, str] | None:
    """The key and the value, if it has the form KEY = VALUE."""
    found = re.fullmatch(r"([\w.-]+) *==? *(.*)", expectation)
    return (found[1], found[2]) if found else None


def expects_refusal(expectation: str) -> bool:
    return comparison(expectation) == ("refused", "true")


def unmet(expectation: str, seen: Json) -> str:
    """What was wanted and what came, or nothing if the expectation holds."""
    key, wanted = comparison(expectation) or ("", "")
    if key.partition(".")[0] not in seen:
        said = tidy(" ".join(seen["say"]))
        if tidy(expectation) in said:
            return ""
        if not key:
            came = f'it said "{clipped(said)}"' if said else "it said nothing"
            return f'wanted the reply to say "{expectation}", but {came}.'

    value: Any = seen
    for part in key.split("."):
        members = value if isinstance(value, dict) else {}
        if isinstance(value, list):
            members = {str(index): member for index, member in enumerate(value)}
        if part not in members:
            there = f" It has {clipped(listed(members))}." if members else ""
            guess = did_you_mean(part, members) or there
            return f'wanted {key} = {wanted}, but the JSON has no "{part}" there.{guess}'
        value = members[part]
    # The first test lets a seed be written 24, not "24".
    if value == wanted or same(value, as_value(wanted)):
        return ""
    return f"wanted {key} = {wanted}, but got {clipped(json.dumps(value, ensure_ascii=False))}."


def as_value(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def same(a: Any, b: Any) -> bool:
    """As JSON has it. To Python, True is the same as 1."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(same, a, b))
    return bool(a == b) and isinstance(a, bool) == isinstance(b, bool)


def clipped(text: str) -> str:
    return harmless(text if len(text) <= SHOWN else text[: SHOWN - 3] + "...")
