"""Ctrl-C and the like: they stop a game at once, but never half way through writing it down."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from adventure.terminal import streams, system

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]


class Stopped(BaseException):
    """A signal has come."""


class Signals:
    """Turns a signal into `Stopped`. While they are held, one that comes has to wait."""

    def __init__(self) -> None:
        self.caught = 0
        self.are_held = True
        self.wake: Callable[[], object] = lambda: None  # This is called when one has to wait.

    def handle(self, number: int, frame: FrameType | None) -> None:
        self.caught = self.caught or number
        if self.are_held:
            self.wake()
        else:
            self.release()

    def have_come(self) -> bool:
        return bool(self.caught)

    def release(self) -> None:
        """Stop holding them, and act on one that came meanwhile."""
        self.are_held = self.have_come()  # Once is enough: the tidying up must finish.
        if self.caught:
            raise Stopped

    @contextmanager
    def released(self) -> Iterator[None]:
        """For work that may be slow, and can be dropped at any point."""
        try:
            self.release()
            yield
        finally:
            self.are_held = True

    @contextmanager
    def held(self) -> Iterator[None]:
        self.are_held = True
        yield
        self.release()


@contextmanager
def stoppable() -> Iterator[Signals]:
    """A signal ends the program with its exit code, once all is tidy. They start out held."""
    signals = Signals()
    wanted = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, signals.handle) for number in wanted}
    system.catch_other_stops()
    try:
        yield signals
    except (Stopped, OSError):  # A terminal that has hung up also fails every write.
        if not signals.caught:
            raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if signals.caught:
        streams.abandon_output()
        sys.exit(128 + signals.caught)
