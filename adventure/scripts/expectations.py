"""Checking a demo's expectations against the JSON that a bot would be sent.

#: expect You are now             The reply must say this text.
#: expect state.room = Kitchen    The JSON must have this value under this key.
"""

import json
import re
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import did_you_mean, harmless, listed, tidy

COMPARISON = r"(?P<key>[\w.-]+) *==? *(?P<value>.*)"  # A key, then = or ==, and then a value.
LONGEST_QUOTE = 200


class Unmet(Exception):
    """The game went otherwise than the demo says. The message says how."""


def expects_refusal(expectation: str) -> bool:
    comparison = re.fullmatch(COMPARISON, expectation)
    return comparison is not None and comparison.groups() == ("refused", "true")


def check_expectation(expectation: str, seen: Json) -> None:
    """Raise `Unmet` unless the expectation holds. `seen` is the JSON for the latest reply."""
    said = tidy(" ".join(seen["say"]))
    was_said = tidy(expectation) in said
    if comparison := re.fullmatch(COMPARISON, expectation):
        key, wanted = comparison.groups()
        is_known_key = key.split(".")[0] in seen
        if was_said and not is_known_key:
            return  # It was text that happens to have an equals sign in it.
        check_value(key, wanted, seen)
    elif not was_said:
        instead = f'it said "{clipped(said)}"' if said else "it said nothing"
        raise Unmet(f'wanted the reply to say "{expectation}", but {instead}.')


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
    got = json.dumps(value, ensure_ascii=False)
    # The first test lets text go without its quotes, even a seed such as 24.
    if value != wanted and standard_form(got) != standard_form(wanted):
        raise Unmet(f"wanted {key} = {wanted}, but got {clipped(got)}.")


def members_of(value: Any) -> Json:
    """What can follow a dot: an object's keys, or a list's places."""
    if isinstance(value, list):
        return {str(place): member for place, member in enumerate(value)}
    return value if isinstance(value, dict) else {}


def standard_form(text: str) -> str | None:
    """One spelling for all JSON of the same meaning, so that 1 matches 1.0 but not true."""
    try:
        return json.dumps(json.loads(text, parse_int=float), sort_keys=True)
    except (ValueError, RecursionError):
        return None


def clipped(text: str) -> str:
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - 3] + "..."
    return harmless(text)
