"""Playing the lines of a script or a pipe."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from adventure.core.reply import Event, Reply
from adventure.core.rules import Moves
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold, harmless, quoted

COMMENT_ADVICE = "A comment needs a line of its own."


def script_events(
    session: Session[Any], lines: Iterable[str], notice: Callable[[int, str], None]
) -> Iterator[Event]:
    """Play each command. `notice` is given a line's number, and what its writer should know."""
    yield session.begin()
    has_seen_blank = False
    for number, line in enumerate(lines, 1):
        text = harmless(line).strip()
        if text.startswith("#"):
            continue
        if not text and len(line) <= MAX_COMMAND:
            has_seen_blank = True
            continue
        if session.outcome:
            unplayed = f"{quoted(line)} and anything after it were not played"
            notice(number, f"the game had ended ({session.outcome}), so {unplayed}.")
            return
        yield from play_line(session, line, has_seen_blank)
        if has_stray_comment(line, session.reply):
            notice(number, f"{quoted(line)} was read as one command. {COMMENT_ADVICE}")


def play_line(session: Session[Any], line: str, has_seen_blank: bool) -> Iterator[Event]:
    # If a game asks for a name and gets a blank line and then a move, the blank was the answer.
    if has_seen_blank and session.question and is_a_move(session, line):
        yield ""
        yield session.do("")
    yield line
    yield session.do(line)


def is_a_move(session: Session[Any], line: str) -> bool:
    return isinstance(session.rules.interpret(session.state, fold(line)), Moves)


def has_stray_comment(line: str, reply: Reply) -> bool:
    """Whether a command seems to have a comment after it, as in "north # go up"."""
    if reply.kind in ("refused", "quit"):
        return "#" in line
    return bool(re.search(r"\s#(\s|$)", line))  # A name such as "Hero #2" is no comment.
