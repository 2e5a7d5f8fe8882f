"""Ctrl-C must stop a game at once, but never half way through saving it.

Ctrl-C reaches a program as a *signal*, and so do `kill` and the closing of its window. A signal
that comes while signals are *held* is only noted. One that comes while they are *released* raises
`Stopped` on the spot.

    with stoppable() as signals:
        with signals.released():
            work_out_a_hint()       # This may be cut short.
        save()                      # This may not.
"""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from adventure.terminal import streams, system

STOP_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")  # Windows has only the first two.
STOP_SIGNALS = [number for number in signal.Signals if number.name in STOP_NAMES]


class Stopped(BaseException):
    """A signal has come."""


class Signals:
    def __init__(self) -> None:
        self.caught: int | None = None  # This becomes the number of the first signal that comes.
        self.are_held = True
        self.wake: Callable[[], object] = lambda: None  # This is called if a held signal comes.

    def handle(self, number: int, frame: FrameType | None) -> None:
        self.caught = self.caught or number
        if self.are_held:
            self.wake()
        else:
            self.release()

    def have_come(self) -> bool:
        return self.caught is not None

    def release(self) -> None:
        """Stop holding them, and act on one that came meanwhile."""
        self.are_held = False
        if self.caught:
            self.are_held = True  # A second signal must not stop the tidying up.
            raise Stopped

    @contextmanager
    def released(self) -> Iterator[None]:
        """Wrap work that may be slow, and that can be dropped at any point."""
        try:
            self.release()
            yield
        finally:
            self.are_held = True

    @contextmanager
    def held(self) -> Iterator[None]:
        """Inside a `released` block, wrap work that must not be cut short."""
        self.are_held = True
        yield
        self.release()


@contextmanager
def stoppable() -> Iterator[Signals]:
    """Catch signals, held at first. If one comes, end the program once the block has tidied up."""
    signals = Signals()
    old_handlers = {}
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # `nohup` asks us to ignore one.
            old_handlers[number] = signal.signal(number, signals.handle)
    system.catch_other_stops()
    try:
        yield signals
    except (Stopped, OSError):  # A terminal that has hung up also fails every write.
        if not signals.caught:
            raise
    finally:
        for number, handler in old_handlers.items():
            signal.signal(number, handler)
    if signals.caught:
        streams.abandon_output()
        sys.exit(128 + signals.caught)  # Shells expect this code.
