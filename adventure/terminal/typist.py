"""Plain play at a keyboard, as with --plain. The terminal itself lets the player edit each line."""

import sys
from collections.abc import Callable

from adventure.core.reply import Reply
from adventure.core.reports import result
from adventure.core.text import fold
from adventure.screen.onward import Onward
from adventure.terminal.transcript import Transcript


class Typist:
    """A course exercise has no `onward`, so it stops at its ending."""

    def __init__(self, transcript: Transcript, onward: Onward | None) -> None:
        self.session = transcript.session
        self.transcript = transcript
        self.onward = onward

    def play(self, save: Callable[[], None]) -> str | None:
        """Returns "retry", "new", "menu" or "quit" if the player picks one of those."""
        reply = self.session.begin()
        while True:
            typed_early = self.show(reply)
            if self.session.outcome:
                line = self.ask_what_next()
                if line != "undo":
                    return line
            else:
                line = typed_early or self.read_line()
                if line is None:
                    return None
                if self.onward and (offer := self.onward.offer_in(line, self.session)):
                    return offer
            if fold(line) == "hint":
                self.transcript.wait_for_adviser()
            reply = self.session.do(line)
            save()

    def show(self, reply: Reply) -> str:
        """Show a reply. If it pauses, a line that is typed there is returned as a command."""
        self.transcript.show_messages(reply)
        command = ""
        if self.transcript.view.pause(reply):
            line = self.read_line()
            command = "quit" if line is None else line.strip()
        self.transcript.show_rest(reply)
        if command:
            self.transcript.echo(command)
        return command

    def ask_what_next(self) -> str | None:
        """After an ending, ask until the player takes one of the offers."""
        if self.onward is None or self.session.outcome == "quit":
            return None
        print(result(self.session), *self.onward.verdict(), sep="\n")
        while True:
            self.transcript.prompt = self.onward.question(self.session)
            line = self.read_line()
            if line is None:
                return "quit"
            if offer := self.onward.offer_in(line, self.session):
                return offer

    def read_line(self) -> str | None:
        """Returns None at the end of the input."""
        self.transcript.await_input()
        line = sys.stdin.readline()
        if not line:
            return None
        self.transcript.is_line_open = False  # The player has ended it with Enter.
        return line.removesuffix("\n")
