"""Doing a recorded step again in silence, to check a record or to resume it.

The step decides what happens, never the parser. A later release may understand a command otherwise,
but a move always does the same.
"""

from collections.abc import Sequence
from typing import Any

from adventure.core.past import Step
from adventure.core.rules import Moves, Refusal, Remark, Rules, State
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold


class IllegalStep(Exception):
    """A recorded step that this game cannot have taken."""


def redo(session: Session[Any], step: Step, recalls: bool = True) -> None:
    """Add the step to the session, or raise IllegalStep.

    With `recalls`, the game also remembers what the command named, so that a later "it" works.
    That is slow, and only a game that will go on needs it.
    """
    if session.state.outcome and step.kind != "undo":
        raise IllegalStep  # Only an undo can follow an ending.
    if step.moves:
        session.skip_question()  # A bot moves without giving a name.
    state = state_after(session, step)
    if recalls and step.kind in ("move", "look", "refused"):
        state = state_from_rereading(session, step) or state
    session.add(step, state)


def state_after(session: Session[Any], step: Step) -> Any:
    if step.kind == "undo":
        return session.reply_to_undo().state
    if step.kind == "name":
        return session.reply_to_name(step.command).state
    if step.kind == "redraw":
        return session.rules.redraw(session.state, step.seed)
    moves = [step.note] if step.note else step.moves  # A note is executed as a move is.
    return execute_checked(session.rules, session.state, moves)


def state_from_rereading(session: Session[Any], step: Step) -> Any:
    """Words can leave a trace in the state: after "look at the lamp", "it" means the lamp.

    So read the command again, and return its state. Return None if it now makes other moves.
    """
    if not 0 < len(step.command) <= MAX_COMMAND:
        return None
    meaning = session.rules.interpret(session.state, fold(step.command))
    if isinstance(meaning, Moves) and meaning.moves == step.moves:
        return meaning.state
    if isinstance(meaning, Remark | Refusal) and not step.moves:
        return meaning.state
    return None


def execute_checked(rules: Rules[State], state: State, moves: Sequence[str]) -> State:
    for move in moves:
        if state.outcome or not rules.is_legal(state, move):
            raise IllegalStep
        state, _ = rules.execute(state, move)
    return state
