"""Version 1 of the record format. Players keep such files, so what it reads must never change.

A header line holds the set-up, and each later line one command. Every line has a digest that
covers the line, the state after it and the digest before it, so any edit shows where it was made.
"""

import json
import zlib
from typing import Any

from adventure.core import games
from adventure.core.reply import Step
from adventure.core.rules import Json
from adventure.core.session import Session
from adventure.core.text import harmless

FORMAT = "adventure record"
WORDS = {"answer": "name"}  # where a record's word for a kind of step is not the session's
KINDS = {word: kind for kind, word in WORDS.items()}
# After these, the digest covers the state too. A step of any other kind, even one that a later
# release has added, is covered as a line alone.
CHANGES = ("move", "head start", "undo", "answer")

canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def digest_of(*facts: object) -> str:
    return f"{zlib.crc32(canonical(facts).encode()):08x}"


def step_digest(previous: str, step: Step, session: Session[Any]) -> str:
    """It leaves out the messages and what bots are told, so both can change."""
    state, line = session.state, [step.command, WORDS.get(step.kind, step.kind), step.moves]
    if step.kind not in CHANGES:
        return digest_of(previous, line, step.note or None)
    return digest_of(previous, line, [session.rules.facts(state), state.score, state.outcome])


def write_header(session: Session[Any]) -> Json:
    """For a session that has not been played yet."""
    header = {
        "format": FORMAT,
        "version": 1,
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


def read_header(header: Json, debrief: bool) -> Session[Any]:
    rules = games.restore(header["game"], header["setup"])
    session = Session(rules, harmless(header["seed"]), harmless(header["name"]), debrief)
    if not header["ask_name"]:
        session.skip_question()
    return session


def write_step(step: Step, digest: str) -> Json:
    was = "" if step.kind == "move" else WORDS.get(step.kind, step.kind)
    what = {"was": was, "moves": step.moves, "note": step.note}
    return {"command": step.command, **{k: v for k, v in what.items() if v}, "digest": digest}


def read_step(line: Json | None) -> tuple[Step, str] | None:
    """A step and its digest, or None if the line is not one."""
    match line:
        case {"command": str(command), "digest": str(digest), "moves": [*moves], **rest}:
            kind = "head start" if rest.get("was") == "head start" else "move"
            return Step(command, kind, tuple(map(str, moves))), digest
        case {"command": str(command), "digest": str(digest), "was": "note", "note": str(note)}:
            return Step(command, "note", note=note), digest
        case {"command": str(command), "digest": str(digest), "was": str(word)}:
            return Step(command, KINDS.get(word, word)), digest
    return None
