"""A session as JSON: what a bot is told after each command, and what the log keeps at the end."""

from collections.abc import Iterable
from typing import Any

from adventure.core.lines import Line
from adventure.core.rules import Json
from adventure.core.session import Session


def report(session: Session[Any], say: Iterable[Line]) -> Json:
    rules, state, reply = session.rules, session.state, session.reply
    seen: Json = {
        "game": rules.game,
        "rules": rules.name,
        "seed": session.seed,
        "turn": session.turn,
        "say": [line.text for line in say],
        "refused": reply.kind == "refused",
        "moves": [] if session.outcome else rules.moves(state),
        "score": state.score,
        "outcome": session.outcome,
        "state": rules.visible(state),
    }
    if hint := reply.hint:
        seen["hint"] = {"move": hint.move, "why": hint.why, **hint.extras}
        if hint.move and hint.chances:
            seen["hint"] |= {"chance": hint.chances[hint.move], "chances": dict(hint.chances)}
    return seen


def log_entry(session: Session[Any]) -> Json:
    rules, state = session.rules, session.state
    entry = {
        "moves": session.history.moves(),
        "score": state.score,
        "game": rules.game,
        "rules": rules.name,
        "seed": session.seed,
        "outcome": session.outcome or "quit",
    }
    extras = {"level": rules.level, "name": session.player} | rules.log_extras(state)
    extras |= {"undos": session.undos, "hints": session.hints, "head_start": session.head_start}
    return entry | {key: value for key, value in extras.items() if value}
