"""What a demo expects of a game, checked against what a bot is told.

An expectation is either some text that the reply must say, or a comparison: state.room = Kitchen
"""

import json
import re
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import did_you_mean, harmless, listed, tidy

COMPARISON = r"(?P<key>[\w.-]+) *==? *(?P<value>.*)"
LONGEST_QUOTE = 200


def expects_refusal(expectation: str) -> bool:
    comparison = re.fullmatch(COMPARISON, expectation)
    return comparison is not None and comparison.groups() == ("refused", "true")


def why_unmet(expectation: str, seen: Json) -> str:
    """What was wanted and what came, or nothing if the expectation holds."""
    comparison = re.fullmatch(COMPARISON, expectation)
    if comparison is None:
        return why_not_said(expectation, seen)
    key, wanted = comparison.groups()
    is_a_known_key = key.split(".")[0] in seen
    if not is_a_known_key and not why_not_said(expectation, seen):
        return ""  # It was text that happens to have an equals sign in it.
    return why_not_equal(key, wanted, seen)


def why_not_said(text: str, seen: Json) -> str:
    said = tidy(" ".join(seen["say"]))
    if tidy(text) in said:
        return ""
    came = f'it said "{clipped(said)}"' if said else "it said nothing"
    return f'wanted the reply to say "{text}", but {came}.'


def why_not_equal(key: str, wanted: str, seen: Json) -> str:
    value: Any = seen
    for name in key.split("."):
        members = members_of(value)
        if name not in members:
            there = f" It has {clipped(listed(members))}." if members else ""
            guess = did_you_mean(name, members) or there
            return f'wanted {key} = {wanted}, but the JSON has no "{name}" there.{guess}'
        value = members[name]
    # The first test lets a seed, which is text, be written as 24 without quotes.
    if value == wanted or are_equal(value, as_json_or_text(wanted)):
        return ""
    return f"wanted {key} = {wanted}, but got {clipped(json.dumps(value, ensure_ascii=False))}."


def members_of(value: Any) -> Json:
    """What can follow a dot: an object's keys, or a list's places."""
    if isinstance(value, list):
        return {str(place): member for place, member in enumerate(value)}
    return value if isinstance(value, dict) else {}


def as_json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def are_equal(left: Any, right: Any) -> bool:
    """Like ==, except that True is not the same as 1."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(are_equal(left[k], right[k]) for k in left)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(are_equal, left, right))
    return bool(left == right) and isinstance(left, bool) == isinstance(right, bool)


def clipped(text: str) -> str:
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - 3] + "..."
    return harmless(text)
