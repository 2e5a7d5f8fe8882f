"""The one play loop, for every game and every way of playing."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TYPE_CHECKING

from adventure.game import Reply
from adventure.session import Session

if TYPE_CHECKING:
    from adventure.record import Recorder

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]


class Stopped(BaseException):
    """Ctrl-C or the like."""


class StopWatching(Exception):
    """The key that stops a replay."""


class Signals:
    """Turns signals into `Stopped`, but never in the middle of a move or of writing a file."""

    def __init__(self) -> None:
        self.caught = 0
        self.held = True

    def handle(self, number: int, frame: FrameType | None) -> None:
        self.caught = self.caught or number
        if not self.held:
            self.release()

    def release(self) -> None:
        """Stop holding signals back, and act on one that came meanwhile."""
        self.held = bool(self.caught)  # once is enough: let the tidying up finish
        if self.caught:
            raise Stopped

    @contextmanager
    def installed(self) -> Iterator[None]:
        wanted = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
        before = {number: signal.signal(number, self.handle) for number in wanted}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


class Display(ABC):
    """Screen, plain or JSON."""

    at_keyboard = False  # rather than following a script
    watching = False  # a replay, which has keys of its own

    def __init__(self, session: Session, delay: float | None = None) -> None:
        self.session, self.delay = session, delay

    @abstractmethod
    def show(self, reply: Reply) -> None: ...

    @abstractmethod
    def typed(self) -> Iterator[str]:
        """Commands from the keyboard."""

    @abstractmethod
    def echo(self, command: str) -> None:
        """Show a command that did not come from the keyboard."""

    @abstractmethod
    def notice(self, text: str) -> None:
        """Something about the program rather than the game."""

    @abstractmethod
    def flush(self) -> None:
        """Called before any wait for input."""

    @abstractmethod
    def close(self) -> None:
        """Finish the output and put the terminal back. The session has its outcome by now."""

    def echoed(self, commands: Iterable[str]) -> Iterator[str]:
        for command in commands:
            self.echo(command)
            yield command


def play(
    session: Session,
    display: Display,
    commands: Iterable[str],
    signals: Signals | None = None,
    start_record: Callable[[], "Recorder | None"] = lambda: None,
    answer: Callable[[str], Reply] | None = None,
) -> None:
    """Play until the game, the commands or the player stop."""
    signals, answer, recorder = signals or Signals(), answer or session.do, None
    try:
        display.show(session.opening())
        recorder = start_record()  # after the first screen, which should not wait for it
        signals.release()
        for command in () if session.outcome else commands:
            signals.held = True
            reply = answer(command)
            if recorder:
                recorder.add(command, reply, session)
            signals.release()
            display.show(reply)
            if session.outcome:
                break
    finally:
        signals.held = True
        session.has_quit = True
        display.close()
