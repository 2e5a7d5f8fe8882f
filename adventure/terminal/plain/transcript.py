"""Plain output, for pipes and screen readers: each prompt, its command, and then the reply.

The game's plain *view* says what its prompt is, and what stands above and below its messages.
"""

import sys
from typing import Any

from adventure.core.games import plain_view
from adventure.core.lines import texts
from adventure.core.reply import Directive, Reply
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.terminal import streams
from adventure.terminal.plain.output import Output


class Prompt:
    """It is held back until a command is wanted, since a demo's caption may have to go above it."""

    def __init__(self) -> None:
        self.held = ""
        self.is_line_open = False  # A prompt has been written, and nothing after it.

    def write(self) -> None:
        if self.held:
            sys.stdout.write(self.held)
            self.held = ""
            self.is_line_open = True

    def end_line(self, text: str = "") -> None:
        sys.stdout.write(text + "\n")
        self.is_line_open = False


class Transcript(Output):
    def __init__(self, session: Session[Any], delay: float | None) -> None:
        super().__init__(session, delay)
        self.view = plain_view(session.rules)
        self.prompt = Prompt()

    def take_command(self, command: str) -> None:
        """Nobody has typed it, so it is written after the prompt as if they had."""
        if self.session.outcome:  # This ending is about to be undone.
            self.prompt.held = self.view.prompt
        self.prompt.write()
        self.wait(self.delay)
        self.prompt.end_line(harmless(command))

    def show(self, reply: Reply) -> None:
        self.show_messages(reply)
        self.show_rest(reply)

    def show_messages(self, reply: Reply) -> None:
        self.prompt.held = ""
        if self.is_drawn(reply):
            streams.write_lines(self.view.above(reply))
        lines_a_beat = self.view.lines_a_beat if reply.moves else 0
        for number, line in enumerate(reply.say):
            sys.stdout.write(line.text + "\n")
            if lines_a_beat and number % lines_a_beat == 0:  # A fight pauses at each round.
                self.wait(self.delay)
        if pause := self.view.pause(reply):
            streams.write_lines([pause])

    def show_rest(self, reply: Reply) -> None:
        """Write the lesson, and what stands below the messages."""
        if self.session.outcome:
            streams.write_lines(texts(self.lesson()))
        else:
            self.prompt.held = self.session.question or self.view.prompt
        if self.is_drawn(reply):
            streams.write_lines(self.view.below(reply))

    def is_drawn(self, reply: Reply) -> bool:
        """Whether the game's board or status should stand above and below the messages."""
        return self.view.is_drawn(reply) and reply.kind != "quit" and not self.session.question

    def obey(self, directive: Directive) -> None:
        if directive.kind == "say" and directive.text:
            streams.write_lines([f"# {directive.text}"])
        elif directive.kind == "show":  # Some moves have been played out of sight.
            self.show(Reply("move", self.session.state))
        super().obey(directive)

    def await_input(self) -> None:
        self.prompt.write()
        super().await_input()

    def read_answer(self, question: str = "") -> str | None:
        """Ask the question, or else give the game's prompt. Returns None if the input has ended."""
        if question:
            self.prompt.held = question
        self.await_input()
        line = sys.stdin.readline()
        if not line:
            return None
        self.prompt.is_line_open = False  # The player has ended it with Enter.
        return line.removesuffix("\n")

    def close(self) -> None:
        self.prompt.write()
        if self.prompt.is_line_open:
            self.prompt.end_line()
        super().close()
