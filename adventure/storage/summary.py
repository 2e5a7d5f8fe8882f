"""How a saved game stands, written on each line of its record so that it can be listed at a glance.

    {"command": "n", ..., "so_far": {"game": ..., "crc": "1c0ffee5"}}

The crc covers every byte of the file before it. If it still fits, the file is as we left it, and
the last line's summary can be trusted without replaying anything.
"""

import json
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from adventure.core.rules import Json
from adventure.core.session import Session

END = '"}}\n'
SEAL = 8 + len(END)  # the crc, and what follows it


class Summary(NamedTuple):
    game: str
    rules: str
    level: str
    turn: int
    score: int
    outcome: str | None  # None while the game is unfinished
    seconds: int  # spent playing it at a keyboard


def summary_of(session: Session[Any], seconds: float = 0) -> Summary:
    rules, state = session.rules, session.state
    return Summary(
        rules.game, rules.name, rules.level, session.turn, state.score, state.outcome, int(seconds)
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
