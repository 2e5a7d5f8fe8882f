"""How a session stands: for a bot after each command, and for the log and the player at the end."""

from collections.abc import Iterable
from typing import Any

from adventure.core.lines import Line
from adventure.core.past import moments_since, standing_moves
from adventure.core.rules import Json
from adventure.core.session import Session

ENDINGS = {
    "won": "You won",
    "lost": "You lost",
    "died": "You died",
    "trapped": "Trapped",
    "quit": "Stopped",
}


def report(session: Session[Any], say: Iterable[Line]) -> Json:
    """What a bot is told after each command."""
    rules = session.rules
    reply = session.reply
    seen: Json = {
        "game": rules.game,
        "rules": rules.name,
        "seed": session.seed,
        "turn": session.turn,
        "say": [line.text for line in say],
        "refused": reply.kind == "refused",
        "moves": [] if session.outcome else rules.moves(session.state),
        "score": session.state.score,
        "outcome": session.outcome,
        "state": rules.visible(session.state),
    }
    if hint := reply.hint:
        seen["hint"] = {"move": hint.move, "why": hint.why, **hint.extras}
        if hint.move and hint.chances:
            seen["hint"] |= {"chance": hint.chances[hint.move], "chances": dict(hint.chances)}
    return seen


def log_entry(session: Session[Any]) -> Json:
    """What the log keeps of a game."""
    rules = session.rules
    steps = [moment.step for moment in moments_since(None, session.now)]
    kinds = [step.kind for step in steps]
    head_starts = [step for step in steps if step.kind == "head start"]  # The game made these.
    entry = {
        "moves": standing_moves(session.now),
        "score": session.state.score,
        "game": rules.game,
        "rules": rules.name,
        "seed": session.seed,
        "outcome": session.outcome or "quit",
    }
    extras = {  # Each of these is logged only if it is not empty or 0.
        "level": rules.level,
        "name": session.player,
        "undos": undos_that_count(session),
        "hints": kinds.count("hint"),
        "head_start": sum(len(step.moves) for step in head_starts),
    }
    return entry | {key: value for key, value in extras.items() if value}


def undos_that_count(session: Session[Any]) -> int:
    """An undo is not counted if the move that it took back had given nothing away."""
    count = 0
    for moment in moments_since(None, session.now):
        if moment.step.kind != "undo" or moment.earlier is None:
            continue
        if not session.rules.is_free_undo(moment.state, moment.earlier.state):
            count += 1
    return count


def result(session: Session[Any]) -> str:
    """How the game ended, in a line for the player."""
    ending = ENDINGS[session.outcome or "quit"]
    return session.rules.result(ending, session.turn, session.state.score)
