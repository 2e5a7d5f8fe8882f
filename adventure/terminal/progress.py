"""Showing that slow work is still going, on a line that is wiped out afterwards.

For example:

    with progress() as show:
        for number, record in enumerate(records):
            show(f"Checking record {number}")
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Timer

from adventure.terminal.system import is_terminal

PATIENCE = 0.5  # Work that ends within this many seconds shows nothing.
INTERVAL = 0.1  # After that, the line changes at most once in so many seconds.
LINE_WIDTH = 44  # Spaces fill the line to here, to cover the words that were there before.


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that shows some words. It may be called as often as is handy."""
    due = time.monotonic() + PATIENCE
    has_shown = False

    def show(text: str) -> None:
        nonlocal due, has_shown
        if time.monotonic() >= due:
            due = time.monotonic() + INTERVAL
            has_shown = True
            write_over(text)

    try:
        yield show
    finally:
        if has_shown:
            write_over("")


@contextmanager
def sign_of_life(text: str) -> Iterator[None]:
    """Wrap work that cannot say how far it is. If it is slow, another thread shows the text."""
    with progress() as show:
        timer = Timer(PATIENCE, show, [text])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def write_over(text: str) -> None:
    if is_terminal(sys.stderr):  # On a terminal, "\r" goes back to the start of the line.
        with suppress(OSError):
            print("\r" + text.ljust(LINE_WIDTH) + "\r", end="", file=sys.stderr, flush=True)
