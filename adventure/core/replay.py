"""Doing recorded steps again. The step decides what happens, never the parser."""

from typing import Any, cast

from adventure.core.reply import Kind, Reply, Step
from adventure.core.rules import Moves
from adventure.core.session import Session
from adventure.core.text import fold


class IllegalMove(Exception):
    """A recorded move or note that this game cannot have made."""


def redo(session: Session[Any], step: Step) -> None:
    """Repeat a step in silence, to check a record or to resume it. The parser is not used."""
    if step.moves:
        session.skip_question()
        state = session.state
        for move in step.moves:
            if state.outcome or not session.rules.is_legal(state, move):
                raise IllegalMove
            state, _ = session.rules.execute(state, move)
        session.accept(Reply(cast(Kind, step.kind), state, (), step.moves))
    elif step.note:
        try:
            session.accept(Reply("note", session.rules.noted(session.state, step.note)))
        except ValueError:
            raise IllegalMove from None
    elif step.kind == "undo":
        session.accept(session.undone())
    elif step.kind == "answer":
        session.accept(session.answered(step.command))
    elif step.kind == "hint":
        session.accept(Reply("hint", session.state))  # which only counts it
    elif step.kind == "redraw":
        session.redraw(step.command)


def replay(session: Session[Any], step: Step) -> Reply:
    """The reply to a step of a checked record, for someone to watch. Like `Session.consider`, it
    is then to be accepted. The parser is asked only for words.
    """
    if step.moves:
        session.skip_question()
        meaning = session.rules.interpret(session.state, fold(step.command))
        if not isinstance(meaning, Moves) or meaning.moves != step.moves:
            meaning = Moves(step.moves)
        return session.reply_to(meaning)._replace(kind=cast(Kind, step.kind))
    if step.note:
        today = session.consider(step.command)
        say = today.say if today.note == step.note else ()
        return Reply("note", session.rules.noted(session.state, step.note), say, note=step.note)
    if step.kind in ("help", "hint", "empty hint", "undo"):
        return session.common(step.kind.removeprefix("empty "))
    if step.kind == "answer":
        return session.answered(step.command)
    if step.kind in ("look", "refused", "quit"):
        if session.question and session.consider(step.command).kind == "answer":
            session.skip_question()  # it was no answer then, so it came from a bot
        today = session.consider(step.command)
        if today.kind not in ("look", "refused", "quit"):
            today = Reply("look", session.state)
        return today._replace(kind=cast(Kind, step.kind))
    redo(session, step)  # a kind of step that has nothing to say
    return Reply("look", session.state)
