"""Plain play at a keyboard, as with --plain. The terminal itself lets the player edit each line."""

from collections.abc import Callable

from adventure.core.reply import Reply
from adventure.core.reports import result
from adventure.core.text import fold
from adventure.screen.onward import Onward
from adventure.terminal.plain.transcript import Transcript
from adventure.terminal.streams import write_lines


class Typist:
    """Asks for commands until the player leaves. With no `onward`, it stops at the ending."""

    def __init__(self, transcript: Transcript, onward: Onward | None) -> None:
        self.session = transcript.session
        self.transcript = transcript
        self.onward = onward  # It knows the *offers*: words such as "retry", which leave the game.

    def play(self, save: Callable[[], None]) -> str | None:
        """Returns "retry", "new", "menu" or "quit" if the player takes one of those offers."""
        reply = self.session.begin()
        while True:
            early_command = self.show_and_pause(reply)
            if self.session.outcome:
                offer = self.ask_what_next()
                if offer != "undo":
                    return offer
                reply = self.session.do("undo")
            else:
                line = early_command or self.transcript.read_answer()
                if line is None:
                    return None
                if self.onward and (offer := self.onward.offer_in(line, self.session)):
                    return offer
                if fold(line) == "hint":
                    self.transcript.wait_for_adviser()
                reply = self.session.do(line)
            save()

    def show_and_pause(self, reply: Reply) -> str:
        """Some replies wait for Enter half way. Returns any command that was typed there."""
        self.transcript.show_messages(reply)
        command = ""
        if self.transcript.view.pause(reply):
            line = self.transcript.read_answer()
            command = "quit" if line is None else line.strip()
        self.transcript.show_rest(reply)
        if command:
            self.transcript.take_command(command)
        return command

    def ask_what_next(self) -> str | None:
        """After an ending, ask until the player takes one of the offers."""
        if self.onward is None or self.session.outcome == "quit":
            return None
        write_lines([result(self.session), *self.onward.verdict()])
        while True:
            line = self.transcript.read_answer(self.onward.question(self.session))
            if line is None:
                return "quit"
            if offer := self.onward.offer_in(line, self.session):
                return offer
