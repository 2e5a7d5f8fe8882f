"""Reading commands that another program sends to standard input."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from adventure.core.session import MAX_COMMAND, Session
from adventure.storage.pipes import stream_lines
from adventure.terminal.system import has_data

CHUNK = 65_536  # One read takes at most this many bytes.
READS_AFTER_THE_END = 100  # The input may be endless, so we stop after this many reads.


def piped_lines(
    session: Session[Any], before_waiting: Callable[[], None] = lambda: None
) -> Iterator[str]:
    """The lines of standard input, each as soon as it comes.

    After an ending, the next line might be "undo". But a bot may be waiting for us to exit, so
    from then on we read only what has already been sent.
    """
    reads_left = READS_AFTER_THE_END

    def read() -> bytes:
        nonlocal reads_left
        if session.outcome:
            reads_left -= 1
            if reads_left < 0 or not input_is_at_hand():
                return b""
        before_waiting()
        data: bytes = sys.stdin.buffer.read1(CHUNK)  # type: ignore[union-attr]
        return data

    return stream_lines(read, MAX_COMMAND)


def input_is_at_hand() -> bool:
    try:
        return not sys.stdin.isatty() and has_data(sys.stdin.fileno())
    except OSError:
        return True  # It is not a real file, but text in memory.
