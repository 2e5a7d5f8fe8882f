"""Reading lines from standard input, for games that have no screen."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from adventure.core.reports import result
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import fold
from adventure.screen.onward import Onward
from adventure.storage.files import stream_lines
from adventure.terminal.system import has_data
from adventure.terminal.transcript import Transcript

LOOK_AHEAD = 100  # After the game, so many reads may look for a command that was left over.


def piped_lines(session: Session[Any], before_waiting: Callable[[], None]) -> Iterator[str]:
    """Once the game has ended, these are only the lines that can be had without waiting."""
    reads_left = LOOK_AHEAD

    def read() -> bytes:
        nonlocal reads_left
        if session.outcome:
            reads_left -= 1
            if reads_left < 0 or not input_is_at_hand():
                return b""
        before_waiting()
        data: bytes = sys.stdin.buffer.read1(2**16)  # type: ignore[union-attr]
        return data

    return stream_lines(read, MAX_COMMAND)


def input_is_at_hand() -> bool:
    try:
        return not sys.stdin.isatty() and has_data(sys.stdin.fileno())
    except OSError:
        return True  # It is not a real file, but text in memory.


class Typist:
    """Plain play at a keyboard. The terminal itself lets the player edit each line."""

    def __init__(self, transcript: Transcript, onward: Onward | None) -> None:
        self.session, self.transcript, self.onward = transcript.session, transcript, onward
        self.choice = ""  # This becomes "retry", "new", "menu" or "quit" if the player picks one.

    def play(self, save: Callable[[], None]) -> str:
        """Returns what the player chose to do next, if anything."""
        session, transcript = self.session, self.transcript
        reply = session.begin()
        while True:
            transcript.show_messages(reply)
            early = self.pause() if transcript.view.pause(reply) else ""
            transcript.show_rest(reply)
            if early:
                transcript.echo(early)
            command = self.after_the_end() if session.outcome else self.next_command(early)
            if command is None:
                return self.choice
            if fold(command) == "hint":
                transcript.wait_for_adviser()
            reply = session.do(command)
            save()

    def pause(self) -> str:
        """A line that is typed here ends the pause, and is obeyed too."""
        line = self.typed_line()
        return "quit" if line is None else line.strip()

    def next_command(self, early: str) -> str | None:
        line = early or self.typed_line()
        if line and self.onward:
            self.choice = self.onward.offer_in(line, self.session)
        return None if self.choice else line

    def after_the_end(self) -> str | None:
        """Undo is the only command that can follow an ending."""
        if not (self.onward and self.session.state.outcome):
            return None
        print(result(self.session), self.onward.standing())
        offer = ""
        while not offer:
            self.transcript.prompt = self.onward.question(self.session)
            line = self.typed_line()
            offer = "quit" if line is None else self.onward.offer_in(line, self.session)
        if offer == "undo":
            return offer
        self.choice = offer
        return None

    def typed_line(self) -> str | None:
        """It is None at the end of input."""
        self.transcript.await_input()
        if not (line := sys.stdin.readline()):
            return None
        self.transcript.prompt = None
        return line.removesuffix("\n")
