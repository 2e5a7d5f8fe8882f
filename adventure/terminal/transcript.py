"""Showing a game as lines that are only ever added to: plain output, and JSON."""

import json
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import chain
from typing import Any

from adventure.core.games import plain_view
from adventure.core.lines import Line, texts
from adventure.core.reply import Directive, Event, Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.terminal import streams
from adventure.terminal.progress import progress


class Output(ABC):
    """What plain output and JSON have in common. Give it each event, and then close it."""

    def __init__(self, session: Session[Any], delay: float | None) -> None:
        self.session = session
        self.delay = delay

    def follow(self, event: Event) -> None:
        if isinstance(event, str):
            self.echo(event)
            if event.strip().lower() == "hint":
                self.wait_for_adviser()
        elif isinstance(event, Reply):
            self.show(event)
        else:
            self.obey(event)

    def echo(self, command: str) -> None:
        self.wait(self.delay)  # Only plain output also writes the command.

    @abstractmethod
    def show(self, reply: Reply) -> None:
        """Write out how a command turned out."""

    def obey(self, directive: Directive) -> None:
        """A directive is a demo's order to the output, such as to pause or to show a caption."""
        if self.delay or streams.is_watched():  # A pipe does not wait.
            self.wait(directive.seconds)

    def await_input(self) -> None:
        """Call this before waiting for a command, so that its sender has seen everything."""
        sys.stdout.flush()

    def close(self) -> None:
        sys.stdout.flush()

    def notice(self, text: str) -> None:
        sys.stdout.flush()
        streams.tell(text)

    def wait(self, seconds: float | None) -> None:
        if seconds:
            sys.stdout.flush()
            time.sleep(seconds)

    def lesson(self) -> list[Line]:
        if self.session.has_lesson:
            self.wait_for_adviser()
        return self.session.lesson()

    def wait_for_adviser(self) -> None:
        sys.stdout.flush()
        with progress() as show:
            for share in self.session.adviser.preparation():
                show(f"Working out the odds: {share:.0%}")


class Transcript(Output):
    """Plain output, for pipes and screen readers.

    A prompt is held back until a command comes or we must wait for one, since a demo's caption may
    have to go above it.
    """

    def __init__(self, session: Session[Any], delay: float | None) -> None:
        super().__init__(session, delay)
        self.view = plain_view(session.rules)
        self.prompt = ""  # This is the prompt that is being held back, if any.
        self.is_line_open = False  # A prompt has been written, and nothing after it.

    def show(self, reply: Reply) -> None:
        self.show_messages(reply)
        self.show_rest(reply)

    def show_messages(self, reply: Reply) -> None:
        self.prompt = ""
        if self.is_drawn(reply):
            streams.write_lines(self.view.above(reply))
        is_paced = self.delay and reply.moves and self.view.lines_a_beat
        for number, line in enumerate(reply.say):
            sys.stdout.write(line.text + "\n")
            if is_paced and number % self.view.lines_a_beat == 0:  # A fight pauses at each round.
                self.wait(self.delay)
        if pause := self.view.pause(reply):
            streams.write_lines([pause])

    def show_rest(self, reply: Reply) -> None:
        """Write the lesson, and what stands below the messages."""
        if self.session.outcome:
            streams.write_lines(texts(self.lesson()))
        else:
            self.prompt = self.session.question or self.view.prompt
        if self.is_drawn(reply):
            streams.write_lines(self.view.below(reply))

    def is_drawn(self, reply: Reply) -> bool:
        """Whether the game's board or status should stand above and below the messages."""
        return self.view.is_drawn(reply) and reply.kind != "quit" and not self.session.question

    def echo(self, command: str) -> None:
        if self.session.outcome:  # This ending is about to be undone.
            self.prompt = self.view.prompt
        self.write_prompt()
        self.wait(self.delay)
        sys.stdout.write(harmless(command) + "\n")
        self.is_line_open = False

    def obey(self, directive: Directive) -> None:
        if directive.kind == "say" and directive.text:
            streams.write_lines([f"# {directive.text}"])
        elif directive.kind == "show":  # Some moves have been played out of sight.
            self.show(Reply("move", self.session.state))
        super().obey(directive)

    def write_prompt(self) -> None:
        if self.prompt:
            sys.stdout.write(self.prompt)
            self.prompt = ""
            self.is_line_open = True

    def await_input(self) -> None:
        self.write_prompt()
        super().await_input()

    def read_answer(self, question: str = "") -> str | None:
        """Ask the question, or else give the game's prompt. Returns None if the input has ended."""
        self.prompt = question or self.prompt
        self.await_input()
        line = sys.stdin.readline()
        if not line:
            return None
        self.is_line_open = False  # The player has ended it with Enter.
        return line.removesuffix("\n")

    def close(self) -> None:
        self.write_prompt()
        if self.is_line_open:
            print()
        super().close()


class JsonLines(Output):
    """One object a line, for bots."""

    has_ended = False

    def show(self, reply: Reply) -> None:
        self.write(chain(reply.say, self.lesson()))

    def write(self, say: Iterable[Line]) -> None:
        print(json.dumps(report(self.session, say)), flush=True)
        self.has_ended = bool(self.session.outcome)

    def close(self) -> None:
        if not self.has_ended:
            self.write(self.session.reply.say)  # The lesson is left out, since it may be slow.
