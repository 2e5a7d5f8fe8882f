"""Playing the lines of a script or a pipe."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from adventure.core.reply import Event, Reply
from adventure.core.rules import Moves
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold, harmless, quoted


def script_events(
    session: Session[Any], lines: Iterable[str], notice: Callable[[int, str], None]
) -> Iterator[Event]:
    """`notice` is given a line's number, and something that its writer should know."""
    yield session.begin()
    numbered, after_blank = enumerate(lines, 1), False
    while not session.outcome and (numbered_line := next(numbered, None)):
        number, line = numbered_line
        if not is_command(line):
            after_blank |= "#" not in line
            continue
        yield from played(session, line, after_blank)
        if "#" in line and (advice := stray_comment(line, session.reply)):
            notice(number, f"{quoted(line)} was read as one command. {advice}")

    for number, line in numbered:
        if is_command(line):
            unplayed = f"{quoted(line)} and anything after it were not played"
            notice(number, f"the game had ended ({session.outcome}), so {unplayed}.")
            break


def is_command(line: str) -> bool:
    """Blank lines and comments are not."""
    text = harmless(line).lstrip()
    return not text.startswith("#") and (bool(text) or len(line) > MAX_COMMAND)


def played(session: Session[Any], line: str, after_blank: bool) -> Iterator[Event]:
    if after_blank and blank_was_an_answer(session, line):
        yield from played(session, "", after_blank=False)
    yield line
    yield session.do(line)


def blank_was_an_answer(session: Session[Any], line: str) -> bool:
    """If a move follows a blank line, that line took the default answer to the game's question."""
    return bool(session.question) and isinstance(
        session.rules.interpret(session.state, fold(line)), Moves
    )


def stray_comment(line: str, reply: Reply) -> str:
    """Advice, if a command seems to have a comment after it. A name may have a # of its own."""
    has_failed = "#" in line and reply.kind in ("refused", "quit")
    looks_like_one = re.search(r"\s#(\s|$)", line)
    return "A comment needs a line of its own." if has_failed or looks_like_one else ""
