"""Commands from a script or a pipe. An input only looks at the session."""

import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

from adventure.core.reply import Reply
from adventure.core.rules import Moves
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold, harmless, quoted
from adventure.storage.files import line_batches, read_text
from adventure.ui.display import WAITING, Cue, Input
from adventure.ui.terminal import input_is_at_hand
from adventure.ui.typed import typed_line

LOOK_AHEAD = 100  # batches that are searched for a command left after the end

Batches = Iterator[list[str]]  # lines, in the groups in which they arrive


def file_input(session: Session[Any], path: str) -> Input:
    return script_input(session, iter([read_text(path).split("\n")]), path, lambda: True)


def piped_input(session: Session[Any]) -> Input:
    def read() -> bytes:
        chunk: bytes = sys.stdin.buffer.read1(2**16)  # type: ignore[union-attr]
        return chunk

    return script_input(session, line_batches(read, MAX_COMMAND), "The input", input_is_at_hand)


def typed_script_input(session: Session[Any]) -> Input:
    """For JSON at a keyboard, where blank lines and comments get no answer either."""
    return script_input(
        session, ([line] for line in iter(typed_line, None)), "The input", lambda: False
    )


def script_input(
    session: Session[Any], batches: Batches, name: str, is_at_hand: Callable[[], bool]
) -> Input:
    """The commands among some lines. `is_at_hand` says whether more can be had without waiting."""
    number, after_blank, batches_after_end = 0, False, 0
    while True:
        if not session.outcome:
            yield WAITING
        elif (batches_after_end := batches_after_end + 1) > LOOK_AHEAD or not is_at_hand():
            return
        if (batch := next(batches, None)) is None:
            return
        for line in batch:
            number += 1
            # The first visible character. A plain word, as most lines are, needs no tidying.
            start = line[0] if line.isalpha() else harmless(line).lstrip()[:1]
            if start == "#" or not (start or len(line) > MAX_COMMAND):
                after_blank |= not start
                continue
            if session.outcome:
                unplayed = f"{quoted(line)} and anything after it were not played"
                yield notice(
                    name, number, f"the game had ended ({session.outcome}), so {unplayed}."
                )
                return
            if after_blank and blank_was_an_answer(session, line):
                yield ""
            yield line
            if "#" in line and (advice := stray_comment(line, session.reply)):
                yield notice(name, number, f"{quoted(line)} was read as one command. {advice}")


def notice(name: str, number: int, text: str) -> Cue:
    return Cue("notice", f"{name}, line {number}: {text}")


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
