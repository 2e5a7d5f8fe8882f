"""Ctrl-C and the like: they stop a game at once, but never half way through writing it down."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from adventure.terminal import streams
from adventure.ui import system

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]


class Stopped(BaseException):
    """A signal has come."""


class Signals:
    """Turns a signal into `Stopped`. While they are held, one that comes has to wait."""

    def __init__(self) -> None:
        self.caught = 0
        self.held = True

    def handle(self, number: int, frame: FrameType | None) -> None:
        self.caught = self.caught or number
        if not self.held:
            self.release()

    def hold(self) -> None:
        self.held = True

    def release(self) -> None:
        """Stop holding signals back, and act on one that came meanwhile."""
        self.held = bool(self.caught)  # once is enough: let the tidying up finish
        if self.caught:
            raise Stopped


@contextmanager
def stoppable() -> Iterator[Signals]:
    """A signal ends the program with its exit code, once all is tidy. They start out held."""
    signals = Signals()
    wanted = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, signals.handle) for number in wanted}
    system.catch_other_stops()
    try:
        yield signals
    except (Stopped, OSError):  # a terminal that has hung up also fails every write
        if not signals.caught:
            raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if signals.caught:
        streams.abandon_output()
        sys.exit(128 + signals.caught)
