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
    """Add the step to the session. Only a game that will go on needs `recalls`, which is slow."""
    if session.state.outcome and step.kind != "undo":
        raise IllegalStep  # Only an undo can follow an ending.
    if step.moves:
        session.skip_question()  # A bot moves without giving a name.
    state = state_after(session, step)
    if recalls and step.kind in ("move", "look", "refused"):
        state = with_its_words(session, step) or state
    session.add(step, state)


def state_after(session: Session[Any], step: Step) -> Any:
    if step.kind == "undo":
        return session.undone().state
    if step.kind == "name":
        return session.named(step.command).state
    if step.kind == "redraw":
        return session.rules.redraw(session.state, step.command)
    return execute_checked(session.rules, session.state, [step.note] if step.note else step.moves)


def with_its_words(session: Session[Any], step: Step) -> Any:
    """Words can leave a trace in the state: after "look at the lamp", "it" means the lamp.

    So the command is read again. If it still makes the same moves, we use the state that it gives.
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
