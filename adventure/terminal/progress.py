"""Showing that slow work is still going, on a line that is wiped out afterwards."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from adventure.terminal.system import is_terminal

PATIENCE, EVERY = 0.5, 0.1  # Nothing is shown for the first half second.


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function to call, as often as is handy, with words that say how far the work is."""
    first = due = time.monotonic() + PATIENCE

    def show(text: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + EVERY
            write_over(text)

    try:
        yield show
    finally:
        if due != first:
            write_over("")


def write_over(text: str) -> None:
    if is_terminal(sys.stderr):
        with suppress(OSError):
            print(f"\r{text:<44}\r", end="", file=sys.stderr, flush=True)
