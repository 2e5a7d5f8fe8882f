"""Doing recorded steps again. The step decides what happens, never the parser.

A later release may understand a command otherwise, but a move always does the same.
"""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from adventure.core.lines import Line
from adventure.core.past import Step
from adventure.core.reply import Event, Kind, Reply
from adventure.core.rules import Moves, Note
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold


class IllegalStep(Exception):
    """A recorded step that this game cannot have taken."""


def redo(session: Session[Any], step: Step) -> None:
    """Repeat a step in silence, to check a record or to resume it."""
    if session.state.outcome and step.kind != "undo":
        raise IllegalStep
    if step.moves:
        session.skip_question()
    session.add(step, state_after(session, step))


def state_after(session: Session[Any], step: Step) -> Any:
    rules, state = session.rules, session.state
    if step.kind == "undo":
        return session.undone().state
    if step.kind == "name":
        return session.named(step.command).state
    if step.kind == "redraw":
        return rules.redraw(state, step.command)
    for move in [step.note] if step.note else step.moves:
        if state.outcome or not rules.is_legal(state, move):
            raise IllegalStep
        state, _ = rules.execute(state, move)
    if step.kind in ("move", "look", "refused") and 0 < len(step.command) <= MAX_COMMAND:
        return rules.recall(session.state, fold(step.command), state)
    return state


def replay_events(session: Session[Any], steps: Iterable[Step]) -> Iterator[Event]:
    yield session.begin()
    for step in steps:
        yield step.command
        yield replay(session, step)


def replay(session: Session[Any], step: Step) -> Reply:
    """Repeat a step of a checked record, with words for someone who is watching."""
    if step.kind == "redraw":
        session.redraw(step.command)
        return Reply("look", session.state)
    if session.question and step.kind != "name" and session.consider(step.command).kind == "name":
        session.skip_question()  # It was not taken for a name then, so a bot was playing.
    return session.accept(step.command, reply_for(session, step))


def reply_for(session: Session[Any], step: Step) -> Reply:
    """The parser is asked only for its words, and only if it still agrees with the record."""
    if step.moves:
        meaning = session.rules.interpret(session.state, fold(step.command))
        if not isinstance(meaning, Moves) or meaning.moves != step.moves:
            meaning = Moves(step.moves)
        return session.reply_to(meaning)._replace(kind=cast(Kind, step.kind))
    if step.note:
        return session.reply_to(Note(step.note))
    if step.kind in ("help", "hint", "empty hint", "undo"):
        return session.common(step.kind.removeprefix("empty "))
    if step.kind == "name":
        return session.named(step.command)
    if step.kind not in ("look", "refused", "quit"):  # It is from a later release.
        return Reply("look", session.state)
    today = session.consider(step.command)
    if today.kind not in ("look", "refused", "quit"):
        why = "That was refused" if step.kind == "refused" else "That changed nothing"
        today = Reply("look", session.state, [Line(f"{why} when this game was played.")])
    return today._replace(kind=cast(Kind, step.kind))
