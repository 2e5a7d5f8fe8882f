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


class Unmet(Exception):
    """The game went otherwise than the demo says. The message says how."""


def expects_refusal(expectation: str) -> bool:
    comparison = re.fullmatch(COMPARISON, expectation)
    return comparison is not None and comparison.groups() == ("refused", "true")


def check_expectation(expectation: str, seen: Json) -> None:
    """Raise `Unmet` unless the expectation holds."""
    said = tidy(" ".join(seen["say"]))
    was_said = tidy(expectation) in said
    if comparison := re.fullmatch(COMPARISON, expectation):
        key, wanted = comparison.groups()
        is_known_key = key.split(".")[0] in seen
        if was_said and not is_known_key:
            return  # It was text that happens to have an equals sign in it.
        check_value(key, wanted, seen)
    elif not was_said:
        came = f'it said "{clipped(said)}"' if said else "it said nothing"
        raise Unmet(f'wanted the reply to say "{expectation}", but {came}.')


def check_value(key: str, wanted: str, seen: Json) -> None:
    """Follow a key such as state.room into the JSON, and compare what is there."""
    value: Any = seen
    for name in key.split("."):
        members = members_of(value)
        if name not in members:
            available = f" It has {clipped(listed(members))}." if members else ""
            advice = did_you_mean(name, members) or available
            raise Unmet(f'wanted {key} = {wanted}, but the JSON has no "{name}" there.{advice}')
        value = members[name]
    # The first test lets a seed, which is text, be written as 24 without quotes.
    if value == wanted or are_equal(value, as_json_or_text(wanted)):
        return
    got = json.dumps(value, ensure_ascii=False)
    raise Unmet(f"wanted {key} = {wanted}, but got {clipped(got)}.")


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
    if isinstance(left, bool) or isinstance(right, bool):
        return left is right
    return bool(left == right)


def clipped(text: str) -> str:
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - 3] + "..."
    return harmless(text)
