"""Writing a game out as it is played. An *event* is a command, its reply, or a demo's directive."""

import json
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import chain
from typing import Any

from adventure.core.lines import Line
from adventure.core.reply import Directive, Event, Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.terminal import streams
from adventure.terminal.progress import progress


class Output(ABC):
    """What plain output and JSON have in common. Give it each event, and then close it."""

    def __init__(self, session: Session[Any], delay: float | None) -> None:
        self.session = session
        self.delay = delay

    def follow(self, event: Event) -> None:
        if isinstance(event, str):
            self.take_command(event)
            if event.strip().lower() == "hint":  # A hint can be slow, so show how far it has got.
                self.wait_for_adviser()
        elif isinstance(event, Reply):
            self.show(event)
        else:
            self.obey(event)

    def take_command(self, command: str) -> None:
        """A command is about to be played."""
        self.wait(self.delay)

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


class JsonLines(Output):
    """One object a line, for bots."""

    def __init__(self, session: Session[Any], delay: float | None) -> None:
        super().__init__(session, delay)
        self.has_told_outcome = False

    def show(self, reply: Reply) -> None:
        self.write(chain(reply.say, self.lesson()))

    def write(self, say: Iterable[Line]) -> None:
        print(json.dumps(report(self.session, say)), flush=True)
        self.has_told_outcome = bool(self.session.outcome)

    def close(self) -> None:
        """A bot's last object always has an outcome, even if its input simply ran out."""
        if not self.has_told_outcome:
            self.write(self.session.reply.say)  # The lesson is left out, since it may be slow.
