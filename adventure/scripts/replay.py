"""Playing a checked record again, with messages for someone who is watching.

A record holds commands and moves, but no messages. So each command is given to today's game for its
words. If today's game would do something else with it, the record is followed all the same.
"""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from adventure.core.lines import Line
from adventure.core.past import Step
from adventure.core.reply import Event, Kind, Reply
from adventure.core.rules import Moves, Note
from adventure.core.session import Session
from adventure.core.text import fold


def replay_events(session: Session[Any], steps: Iterable[Step]) -> Iterator[Event]:
    yield session.begin()
    for step in steps:
        yield step.command
        yield replay(session, step)


def replay(session: Session[Any], step: Step) -> Reply:
    """Play one step, and return the reply to show for it."""
    if step.kind == "redraw":  # A bot's copy of a game took a new seed for its dice.
        session.redraw(step.seed)
        return Reply("look", session.state)
    if session.question and step.kind != "name":
        # Bots are never asked for a name, so a bot's first command must not be taken for one.
        reply_today = session.consider(step.command)
        if reply_today.kind == "name":
            session.skip_question()
    return session.accept(step.command, reply_for(session, step))


def reply_for(session: Session[Any], step: Step) -> Reply:
    if step.moves:
        return reply_to_moves(session, step)
    if step.note:
        return session.reply_to(Note(step.note))
    match step.kind:
        case "hint" | "further hint" | "empty hint":
            return session.reply_to_common("hint")
        case "help" | "undo":
            return session.reply_to_common(step.kind)
        case "name":
            return session.reply_to_name(step.command)
        case "look" | "refused" | "quit":
            return reply_without_moves(session, step)
        case _:  # This kind of step is from a later release.
            return Reply("look", session.state)


def reply_to_moves(session: Session[Any], step: Step) -> Reply:
    """Use today's reading of the command if it gives the same moves, since it has better words."""
    meaning = session.rules.interpret(session.state, fold(step.command))
    if not isinstance(meaning, Moves) or meaning.moves != step.moves:
        meaning = Moves(step.moves)
    return session.reply_to(meaning)._replace(kind=cast(Kind, step.kind))


def reply_without_moves(session: Session[Any], step: Step) -> Reply:
    """A command that made no move then must make none now, even if today's game understands it."""
    reply = session.consider(step.command)
    if reply.kind not in ("look", "refused", "quit"):
        why = "That was refused" if step.kind == "refused" else "That changed nothing"
        reply = Reply("look", session.state, [Line(f"{why} when this game was played.")])
    return reply._replace(kind=cast(Kind, step.kind))
