"""The format of gamelog.json: one JSON object, with an entry for each game that was played.

    {"25/12/2026 09:30:00": {"moves": ["r", "d"], "score": 1}}

Students' own programs write to the same file. So a new entry is added as text, just before the last
brace, and the entries that are already there keep every character.
"""

import json
import math
import time
from typing import Any

from adventure.core.rules import Json

MAX_DIGITS = 4_000  # Python refuses to read a much longer number.

Pairs = list[tuple[str, Any]]


def parse_log(text: str) -> Pairs:
    """Each key with its entry. Keys can repeat, so this is no dict. Bad text raises ValueError."""
    outermost: Pairs = []

    def make_object(pairs: Pairs) -> Json:
        nonlocal outermost
        outermost = pairs  # The decoder calls this for every object, and for the outermost last.
        return dict(pairs)

    decoder = json.JSONDecoder(
        object_pairs_hook=make_object,
        parse_int=int_or_text,
        parse_float=float_or_text,
        parse_constant=float_or_text,
        strict=False,  # This allows tabs and line breaks inside text.
    )
    try:
        log = decoder.decode(text if text.strip() else "{}")
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(log, dict):
        raise ValueError("it should hold one JSON object of entries")
    return outermost


def int_or_text(digits: str) -> int | str:
    return int(digits) if len(digits) <= MAX_DIGITS else digits


def float_or_text(digits: str) -> float | str:
    """Infinity and NaN become text, since they could not be written as JSON again."""
    number = float(digits)
    return number if math.isfinite(number) else str(number)


def with_entry(text: str, started: float, entry: Json) -> str:
    """A log's text with one more entry. Raises a ValueError if the text is no log."""
    keys = {key for key, _ in parse_log(text)}
    without_last_brace = text.rstrip().removesuffix("}").rstrip()
    opening = f"{without_last_brace}," if keys else "{"
    new_line = f"  {json.dumps(new_key(started, keys))}: {json.dumps(entry)}"
    return opening + "\n" + new_line + "\n}\n"


def new_key(started: float, taken: set[str]) -> str:
    """The key is the time of starting. A second game in the same second gets " (2)" after it."""
    when = time.strftime("%d/%m/%Y %H:%M:%S", time.localtime(started))
    key = when
    number = 1
    while key in taken:
        number += 1
        key = f"{when} ({number})"
    return key
