"""The displays that only write lines: plain output and JSON."""

import json
import sys
import time
from collections.abc import Iterable
from itertools import chain
from typing import Any

from adventure.core.lines import Line
from adventure.core.plain import plain_view, result
from adventure.core.reply import Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.terminal import streams
from adventure.ui.display import Cue, Display, Source

BATCH = 2_000  # pieces of output that may wait, while more input is at hand


class Lines(Display):
    """Output is gathered and written in batches, which makes a long script several times faster."""

    def __init__(self, session: Session[Any], source: Source, delay: float | None) -> None:
        self.session, self.source, self.delay = session, source, delay
        self.gathered: list[str] = []

    def flush(self) -> None:
        text, self.gathered = "".join(self.gathered), []
        sys.stdout.write(text)
        sys.stdout.flush()

    def wait(self) -> None:
        if self.delay:
            self.flush()
            time.sleep(self.delay)

    def take(self, cue: Cue) -> None:
        if cue.kind == "notice":
            self.flush()
            self.notice(cue.text)
        elif cue.kind == "pause" and (self.delay or streams.is_watched()):  # a pipe does not wait
            self.flush()
            time.sleep(cue.seconds)

    def notice(self, text: str) -> None:
        streams.tell(text)


class Transcript(Lines):
    """Plain output, for pipes and screen readers."""

    def __init__(self, session: Session[Any], source: Source, delay: float | None) -> None:
        super().__init__(session, source, delay)
        self.view = plain_view(session.rules)
        self.at_prompt = False  # a command is due
        self.prompt = ""  # which is written only when it must be, since a caption may come first

    def show(self, reply: Reply) -> None:
        view, self.prompt, self.at_prompt = self.view, "", False
        is_drawn = view.is_drawn(reply) and reply.kind != "quit" and not self.session.question
        if is_drawn:
            self.write(view.above(reply))
        if self.delay and reply.moves and view.lines_a_beat:
            self.write_slowly(reply.say)
        else:
            for line in reply.say:
                self.gathered.append(line.text + "\n")
                if len(self.gathered) > BATCH:
                    self.flush()
        if pause := view.pause(reply):
            self.write([pause])
        if not pause or self.source != "keyboard":  # or else it waits for "go on"
            self.finish(reply, is_drawn)

    def write_slowly(self, lines: Iterable[Line]) -> None:
        for number, line in enumerate(lines):
            self.write([line.text])
            if number % self.view.lines_a_beat == 0:
                self.wait()

    def finish(self, reply: Reply, is_drawn: bool) -> None:
        """What follows the messages."""
        session = self.session
        if session.outcome:
            self.flush()  # the lesson can be slow
            self.write(line.text for line in self.lesson())
        if is_drawn:
            self.write(self.view.below(reply))
        if not session.outcome:
            self.prompt, self.at_prompt = session.question or self.view.prompt, True

    def write_prompt(self) -> None:
        self.gathered.append(self.prompt)
        self.prompt = ""

    def write(self, lines: Iterable[str]) -> None:
        self.gathered += (line + "\n" for line in lines)
        if len(self.gathered) > BATCH:
            self.flush()

    def echo(self, command: str) -> None:
        if self.session.outcome:  # an ending that is about to be undone
            self.prompt = self.view.prompt
        if self.delay:
            self.write_prompt()
            self.wait()
        self.gathered.append(f"{self.prompt}{harmless(command)}\n")
        self.prompt, self.at_prompt = "", False

    def take(self, cue: Cue) -> None:
        match cue.kind:
            case "waiting":
                self.write_prompt()
                self.flush()
            case "typing":
                self.echo(cue.text)
            case "go on":
                self.finish(self.session.reply, self.view.is_drawn(self.session.reply))
            case "ending":
                self.write([f"{result(self.session)} {cue.text}"])
            case "say" if cue.text:
                self.write([f"# {cue.text}"])
            case _:
                super().take(cue)

    def close(self) -> None:
        if self.at_prompt:
            self.write([self.prompt])
        self.flush()


class JsonLines(Lines):
    """One object a line, for bots."""

    has_ended = False

    def show(self, reply: Reply) -> None:
        self.write(chain(reply.say, self.lesson()))

    def write(self, say: Iterable[Line]) -> None:
        self.gathered.append(json.dumps(report(self.session, say)) + "\n")
        self.has_ended = bool(self.session.outcome)
        self.flush()

    def echo(self, command: str) -> None:
        self.wait()

    def catch_up(self) -> None:
        """The next object will have the whole state."""

    def close(self) -> None:
        if not self.has_ended:
            self.write(self.session.reply.say)  # with no lesson, which might keep Ctrl-C waiting
