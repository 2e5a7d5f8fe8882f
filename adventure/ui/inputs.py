"""Commands as lines: from a script, a pipe or a keyboard. An input only looks at the session."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from adventure.core.rules import Moves
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold, harmless
from adventure.store.files import line_batches
from adventure.ui.display import Cue, Input
from adventure.ui.plain import plain_view

WAITING, GO_ON = Cue("waiting"), Cue("go on")


def script_input(session: Session[Any], batches: Iterable[list[str]]) -> Input:
    """The commands among some lines, which may be slow to come. Blanks and comments are skipped."""
    after_blank = False
    yield WAITING
    for batch in batches:
        for line in batch:
            start = line[0] if line.isalpha() else harmless(line).lstrip()[:1]
            if start == "#" or not (start or len(line) > MAX_COMMAND):
                after_blank |= not start
                continue
            if after_blank and session.question and is_move(session, line):
                yield ""  # the blank line was an answer after all: it took the default
            yield line
        yield WAITING


def is_move(session: Session[Any], line: str) -> bool:
    return isinstance(session.rules.interpret(session.state, fold(line)), Moves)


def piped_batches() -> Iterator[list[str]]:
    return line_batches(lambda: sys.stdin.buffer.read1(2**16), MAX_COMMAND)  # type: ignore[union-attr]


def typed_batches() -> Iterator[list[str]]:
    while (line := typed_line()) is not None:
        yield [line]


def line_input(session: Session[Any], prompt: str = "") -> Input:
    """Lines from the keyboard. A line that is typed at a pause ends it, and is obeyed too."""
    view = plain_view(session.rules)
    yield WAITING
    while (line := typed_line(prompt and (session.question or prompt))) is not None:
        yield line
        while view.pause(session.reply):
            yield WAITING
            line = typed_line()
            line = "quit" if line is None else line.strip()
            yield GO_ON
            if not line:
                break
            yield Cue("typing", line)
            yield line
        yield WAITING


def typed_line(prompt: str = "") -> str | None:
    """None at the end of input. `input` is given the prompt, so that Backspace cannot erase it."""
    with suppress(EOFError):
        return input(prompt)
    return None
