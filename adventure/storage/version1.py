"""Version 1 of the record format. Players keep such files, so what it reads must never change.

A header line holds the set-up, and each later line one command. Every line has a *digest*: a
checksum of the line, the state after it and the digest before it. So if a record is edited, the
first digest that no longer fits shows where. docs/formats.md has an example.

A line may end in a *summary* of how the game stands, so that saves can be listed without replaying
them. It can be trusted while its "crc", a checksum of every byte of the file before it, still fits:

    {"command": "n", ..., "so_far": {"game": "house", "turn": 1, ..., "crc": "1c0ffee5"}}
"""

import json
import zlib
from typing import Any, NamedTuple

from adventure.core.games import game_called
from adventure.core.past import Moment, Step
from adventure.core.rules import Json, Rules
from adventure.core.session import Session
from adventure.core.text import harmless

FORMAT = "adventure record"
VERSION = 1
# After these kinds of step, the digest covers the state too. After any other kind, even one that
# a later release has added, it covers only the line. A head start is the opening moves that a
# game makes for the player.
CHANGES_THE_STATE = ("move", "head start", "undo", "name")
AFTER_CRC = '"}}\n'  # The crc is the last value on its line, so only this follows it.
CRC_DIGITS = 8


def as_line(fields: Json) -> str:
    return json.dumps(fields, ensure_ascii=False) + "\n"


def digest_of(*facts: object) -> str:
    """Sorting the keys makes equal facts give equal text, and so an equal checksum."""
    text = json.dumps(facts, sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(text.encode()):08x}"


def step_digest(previous: str, rules: Rules[Any], step: Step, state: Any) -> str:
    """`state` is the one after the step. A digest leaves out the messages, so they can change."""
    line = [step.command, step.kind, step.moves]
    if step.kind not in CHANGES_THE_STATE:
        return digest_of(previous, line, step.note or None)
    return digest_of(previous, line, [rules.facts(state), state.score, state.outcome])


def write_header(session: Session[Any]) -> Json:
    """Describe a session that has not been played yet."""
    header = {
        "format": FORMAT,
        "version": VERSION,
        "game": session.rules.game,
        "seed": session.seed,
        "name": session.player,
        "ask_name": bool(session.question),
        "setup": session.rules.describe(),
    }
    return header | {"digest": digest_of(header)}


def header_is_whole(header: Json) -> bool:
    rest = {key: value for key, value in header.items() if key != "digest"}
    return header.get("digest") == digest_of(rest)


def first_session(header: Json, debrief: bool) -> Session[Any]:
    rules = game_called(header["game"]).restore(header["setup"])
    session = Session(rules, harmless(header["seed"]), harmless(header["name"]), debrief)
    if not header["ask_name"]:
        session.skip_question()
    return session


def write_step(step: Step, digest: str) -> Json:
    """The fields of a step's line. "was" holds its kind, unless it is an ordinary move."""
    fields: Json = {"command": step.command}
    if step.kind != "move":
        fields["was"] = step.kind
    if step.moves:
        fields["moves"] = step.moves
    if step.note:
        fields["note"] = step.note
    return fields | {"digest": digest}


def read_step(line: Json | None) -> tuple[Step, str] | None:
    """A step and its digest, or None if the line is not one."""
    match line:
        case {"command": str(command), "digest": str(digest), "moves": [*moves], **rest}:
            kind = "head start" if rest.get("was") == "head start" else "move"
            return Step(command, kind, tuple(map(str, moves))), digest
        case {"command": str(command), "digest": str(digest), "was": "note", "note": str(note)}:
            return Step(command, "note", note=note), digest
        case {"command": str(command), "digest": str(digest), "was": str(kind)}:
            return Step(command, kind), digest
        case _:
            return None


class Summary(NamedTuple):
    game: str
    rules: str
    level: str
    turn: int
    score: int
    outcome: str | None  # This is None while the game is unfinished.
    seconds: int  # Only time at a keyboard counts.


def summary_of(rules: Rules[Any], moment: Moment, seconds: float = 0) -> Summary:
    return Summary(
        game=rules.game,
        rules=rules.name,
        level=rules.level,
        turn=moment.turn,
        score=moment.state.score,
        outcome=moment.state.outcome,
        seconds=int(seconds),
    )


def with_summary(fields: Json, summary: Summary, crc_so_far: int) -> str:
    """Write a record's line with a summary. `crc_so_far` covers all the lines before it."""
    so_far = summary._asdict() | {"crc": ""}
    before_crc = as_line(fields | {"so_far": so_far}).removesuffix(AFTER_CRC)
    return before_crc + crc_ending(zlib.crc32(before_crc.encode(), crc_so_far))


def crc_ending(crc: int) -> str:
    """How a line with a summary ends: its crc in hexadecimal, and the closing marks."""
    return f"{crc:0{CRC_DIGITS}x}{AFTER_CRC}"


def last_summary(data: bytes) -> Summary | None:
    """Read a record's last summary. Return None if it has none, or has been changed since."""
    before_crc = data[: -(CRC_DIGITS + len(AFTER_CRC))]
    if not data.endswith(crc_ending(zlib.crc32(before_crc)).encode()):
        return None
    last_line = data.removesuffix(b"\n").rpartition(b"\n")[2]
    try:
        so_far = json.loads(last_line)["so_far"]
        return Summary(*(so_far[name] for name in Summary._fields))
    except (ValueError, LookupError, TypeError):
        return None
