"""Version 1 of the record format. Players keep such files, so what it reads must never change.

A header line holds the set-up, and each later line one command. Every line has a digest that
covers the line, the state after it and the digest before it, so any edit shows where it was made.
"""

import json
import zlib
from typing import Any

from adventure.core.games import game_called
from adventure.core.past import Step
from adventure.core.rules import Json, Rules
from adventure.core.session import Session
from adventure.core.text import harmless

FORMAT, VERSION = "adventure record", 1
# After these, the digest covers the state too. A step of any other kind, even one that a later
# release has added, is covered as a line alone.
CHANGES = ("move", "head start", "undo", "name")

canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def digest_of(*facts: object) -> str:
    return f"{zlib.crc32(canonical(facts).encode()):08x}"


def step_digest(previous: str, rules: Rules[Any], step: Step, state: Any) -> str:
    """`state` is the one after the step. A digest leaves out the messages, so they can change."""
    line = [step.command, step.kind, step.moves]
    if step.kind not in CHANGES:
        return digest_of(previous, line, step.note or None)
    return digest_of(previous, line, [rules.facts(state), state.score, state.outcome])


def write_header(session: Session[Any]) -> Json:
    """For a session that has not been played yet."""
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
    was = "" if step.kind == "move" else step.kind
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
            return Step(command, word), digest
    return None
