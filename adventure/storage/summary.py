"""How a saved game stands, written on each line of its record so that it can be listed at a glance.

    {"command": "n", ..., "so_far": {"game": ..., "crc": "1c0ffee5"}}

The crc covers every byte of the file before it. If it still fits, the file is as we left it, and
the last line's summary can be trusted without replaying anything.
"""

import json
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from adventure.core.past import Moment
from adventure.core.rules import Json, Rules

END = '"}}\n'
SEAL = 8 + len(END)  # The crc has eight digits, and the line ends after it.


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


def with_summary(line: Json, summary: Summary, crc_so_far: int) -> str:
    text = json.dumps(line | {"so_far": summary._asdict() | {"crc": ""}}, ensure_ascii=False)
    start = text.removesuffix(END.strip())
    return f"{start}{zlib.crc32(start.encode(), crc_so_far):08x}{END}"


def last_summary(data: bytes) -> Summary | None:
    """None if the record has none, or has been changed since."""
    if data[-SEAL:] == f"{zlib.crc32(data[:-SEAL]):08x}{END}".encode():
        with suppress(ValueError, LookupError, TypeError):
            so_far = json.loads(data[data.rfind(b"\n", 0, -1) + 1 :])["so_far"]
            return Summary(*(so_far[name] for name in Summary._fields))
    return None
