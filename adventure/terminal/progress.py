"""Showing that slow work is still going, on a line that is wiped out afterwards."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Timer

from adventure.terminal.system import is_terminal

PATIENCE = 0.5  # Work that ends within this many seconds shows nothing.
EVERY = 0.1  # After that, the line changes this often.
LINE_WIDTH = 44  # Spaces fill the line to here, to cover the words that were there before.


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function to call, as often as is handy, with words that say how far the work is."""
    due = time.monotonic() + PATIENCE
    has_shown = False

    def show(text: str) -> None:
        nonlocal due, has_shown
        if time.monotonic() >= due:
            due = time.monotonic() + EVERY
            has_shown = True
            write_over(text)

    try:
        yield show
    finally:
        if has_shown:
            write_over("")


@contextmanager
def sign_of_life(text: str) -> Iterator[None]:
    """For work that cannot say how far it is. If it is slow, another thread shows the text."""
    timer = Timer(PATIENCE, write_over, [text])
    start = time.monotonic()
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if time.monotonic() - start >= PATIENCE:
            write_over("")


def write_over(text: str) -> None:
    if is_terminal(sys.stderr):
        with suppress(OSError):
            print("\r" + text.ljust(LINE_WIDTH) + "\r", end="", file=sys.stderr, flush=True)
