"""How a saved game stands, written on each line of its record so that it can be listed at a glance.

    {"command": "n", ..., "so_far": {"game": ..., "crc": "1c0ffee5"}}

The crc is a checksum of every byte of the file before it. If the last line's crc still fits, the
file is as we left it, and that line's summary can be trusted without replaying the game.
"""

import json
import zlib
from typing import Any, NamedTuple

from adventure.core.past import Moment
from adventure.core.rules import Json, Rules
from adventure.storage.version1 import as_line

AFTER_CRC = '"}}\n'  # The crc is the last value on its line, so only this follows it.
CRC_DIGITS = 8


class Summary(NamedTuple):
    game: str
    rules: str
    level: str
    turn: int
    score: int
    outcome: str | None  # This is None while the game is unfinished.
    seconds: int  # Only time at a keyboard counts.


def summary_of(rules: Rules[Any], moment: Moment, seconds: float = 0) -> Summary:
    state = moment.state
    return Summary(
        rules.game, rules.name, rules.level, moment.turn, state.score, state.outcome, int(seconds)
    )


def with_summary(fields: Json, summary: Summary, crc_so_far: int) -> str:
    """Write a record's line with a summary. `crc_so_far` covers all the lines before it."""
    so_far = summary._asdict() | {"crc": ""}
    before_crc = as_line(fields | {"so_far": so_far}).removesuffix(AFTER_CRC)
    return before_crc + ending(zlib.crc32(before_crc.encode(), crc_so_far))


def ending(crc: int) -> str:
    return f"{crc:0{CRC_DIGITS}x}{AFTER_CRC}"


def last_summary(data: bytes) -> Summary | None:
    """Read a record's last summary. Return None if it has none, or has been changed since."""
    before_crc = data[: -(CRC_DIGITS + len(AFTER_CRC))]
    if not data.endswith(ending(zlib.crc32(before_crc)).encode()):
        return None
    last_line = data.removesuffix(b"\n").rpartition(b"\n")[2]
    try:
        so_far = json.loads(last_line)["so_far"]
        return Summary(*(so_far[name] for name in Summary._fields))
    except (ValueError, LookupError, TypeError):
        return None
