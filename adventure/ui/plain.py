"""Plain and JSON output. Neither loads rich, which is far slower than writing lines."""

import sys
import time
from collections.abc import Iterable, Iterator
from itertools import chain

from adventure.game import Kind, Reply
from adventure.play import Display
from adventure.session import Session
from adventure.text import harmless
from adventure.ui import streams

BATCH = 2_000  # pieces of output that may wait, while more input is at hand


class Lines(Display):
    def __init__(self, session: Session, delay: float | None = None) -> None:
        super().__init__(session, delay)
        self.waiting: list[str] = []

    def flush(self) -> None:
        text, self.waiting = "".join(self.waiting), []
        sys.stdout.write(text)
        sys.stdout.flush()

    def wait(self) -> None:
        if self.delay:
            self.flush()
            time.sleep(self.delay)

    def notice(self, text: str) -> None:
        streams.tell(text)


class Plain(Lines):
    """A transcript, for pipes and screen readers."""

    at_prompt = False  # the last line is a prompt that has had no answer
    typed_ahead = ""  # at a pause, and still to be obeyed

    def show(self, reply: Reply) -> None:
        session = self.session
        game = session.game
        above, below = ((), ()) if session.naming or session.has_quit else game.plain(reply)
        if reply.pause or self.delay or game.outcome:
            self.write_slowly(chain(above, reply.say), reply)
        elif above or reply.say:
            self.waiting.append("\n".join([*above, *reply.say, ""]))
        if below:
            self.waiting.append("\n".join([*below, ""]))
        if not session.outcome:
            self.waiting.append(session.prompt)
            self.at_prompt = True
        if len(self.waiting) > BATCH:
            self.flush()

    def write_slowly(self, lines: Iterable[str], reply: Reply) -> None:
        """With whatever takes time: the rounds of a fight, a pause, a debrief."""
        game = self.session.game
        for number, line in enumerate(lines):
            self.waiting.append(line + "\n")
            if game.paced_lines and reply.moves and number % game.paced_lines == 0:
                self.wait()
            if len(self.waiting) > BATCH:
                self.flush()
        if reply.pause:
            self.waiting.append(reply.pause + "\n")
            if self.at_keyboard:
                self.flush()
                self.typed_ahead = next(streams.typed_lines(str), "quit").strip()
        if game.outcome:
            self.flush()
            self.waiting += (line + "\n" for line in game.debrief())

    def echo(self, command: str) -> None:
        self.wait()
        self.waiting.append(harmless(command) + "\n")
        self.at_prompt = False

    def typed(self) -> Iterator[str]:
        self.flush()
        for line in streams.typed_lines(str):
            self.at_prompt = False
            yield line
            while self.typed_ahead:
                line, self.typed_ahead = self.typed_ahead, ""
                self.echo(line)
                yield line
            self.flush()

    def close(self) -> None:
        if self.at_prompt:
            self.waiting.append("\n")
        self.flush()


class JsonLines(Lines):
    """One object a line, for bots."""

    has_ended = False

    def show(self, reply: Reply) -> None:
        import json

        self.waiting.append(json.dumps(self.session.report(reply)) + "\n")
        self.has_ended = bool(self.session.outcome)
        self.flush()

    def echo(self, command: str) -> None:
        self.wait()

    def typed(self) -> Iterator[str]:
        return streams.script(streams.typed_lines(str), self.session)

    def close(self) -> None:
        if not self.has_ended:
            self.show(Reply(Kind.QUIT))
