"""Playing a script, which is a list of commands with one on each line."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from adventure.core.reply import Event, Reply
from adventure.core.rules import Moves
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold, harmless, quoted

COMMENT_ADVICE = "A comment needs a line of its own."
LONE_NUMBER_SIGN = r"\s#(\s|$)"  # This is in "north # go up", but not in the name "Hero #2".


def script_events(
    session: Session[Any], lines: Iterable[str], notice: Callable[[int, str], None]
) -> Iterator[Event]:
    """Yield each command and its reply. `notice` gets a line's number and a warning about it."""
    yield session.begin()
    has_seen_blank = False  # Blank lines are skipped, but one may be the answer to a question.
    for number, line in enumerate(lines, 1):
        if is_blank(line):
            has_seen_blank = True
        elif harmless(line).strip().startswith("#"):
            continue
        elif session.outcome:
            unplayed = f"{quoted(line)} and anything after it were not played"
            notice(number, f"the game had ended ({session.outcome}), so {unplayed}.")
            return
        else:
            if has_seen_blank:
                yield from blank_as_name(session, line)
            yield line
            yield session.do(line)
            if has_stray_comment(line, session.reply):
                notice(number, f"{quoted(line)} was read as one command. {COMMENT_ADVICE}")


def is_blank(line: str) -> bool:
    """A line that is too long never counts as blank, so that the game gets it and refuses it."""
    return len(line) <= MAX_COMMAND and not harmless(line).strip()


def blank_as_name(session: Session[Any], next_line: str) -> Iterator[Event]:
    """If a game asks for a name and gets a blank line and then a move, the blank was the answer."""
    if session.question:
        meaning = session.rules.interpret(session.state, fold(next_line))
        if isinstance(meaning, Moves):
            yield ""
            yield session.do("")


def has_stray_comment(line: str, reply: Reply) -> bool:
    """Whether a command seems to have a comment after it."""
    if "#" not in line:
        return False
    return reply.kind in ("refused", "quit") or bool(re.search(LONE_NUMBER_SIGN, line))
