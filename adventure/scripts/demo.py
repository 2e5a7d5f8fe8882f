"""Playing a demo: its commands go to the game, its directives to the display."""

from collections.abc import Callable
from typing import Any, cast

from adventure.core.lines import texts
from adventure.core.reply import Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.scripts.demofile import Demo
from adventure.scripts.expectations import expects_refusal, unmet
from adventure.scripts.script import blank_was_an_answer, stray_comment
from adventure.ui.display import Cue, CueKind, Display, Input


def demo_input(session: Session[Any], demo: Demo, fault: Callable[[int, str], None]) -> Input:
    """`fault` is told the line and the reason if the game goes otherwise than the demo says."""
    refusal: tuple[int, str] | None = None  # a fault, unless it turns out to be expected
    after_blank = has_overrun = False
    for line, kind, text, seconds in demo.entries:
        if kind == "blank":
            after_blank = True
        elif kind == "expect":
            refusal = None if expects_refusal(text) else refusal
            if why := unmet(text, report(session, [*session.reply.say, *session.lesson()])):
                fault(line, why)
        elif kind != "command":
            yield Cue(cast(CueKind, kind), text, seconds)
        elif not session.outcome:
            if refusal:
                fault(*refusal)
            if after_blank and blank_was_an_answer(session, text):
                yield ""
            yield text
            why = refused(text, session.reply)
            refusal = (line, why) if why else None
        elif not has_overrun:
            has_overrun = True
            fault(
                line, f"wanted to play {quoted(text)}, but the game has ended ({session.outcome})."
            )
    if refusal:
        fault(*refusal)


def refused(command: str, reply: Reply) -> str:
    comment = stray_comment(command, reply)
    if reply.kind != "refused" and not (comment and reply.kind == "quit"):
        return ""
    said = " ".join(texts(reply.say))
    advice = comment or "If that is meant, add: #: expect refused = true"
    return f'wanted {quoted(command)} to be accepted, but it was refused: "{said}" {advice}'


class Curtain(Display):
    """Stands before another display, and keeps from it what is played between hide and show."""

    def __init__(self, session: Session[Any], display: Display) -> None:
        self.session, self.display, self.source = session, display, display.source
        self.is_down = self.has_missed = False

    def show(self, reply: Reply) -> None:
        if self.is_down:
            self.has_missed = True
        else:
            self.display.show(reply)

    def echo(self, command: str) -> None:
        if not self.is_down:
            self.display.echo(command)

    def take(self, cue: Cue) -> None:
        if cue.kind in ("hide", "show"):
            self.is_down = cue.kind == "hide"
            if self.has_missed and not self.is_down:
                self.has_missed = False
                self.display.catch_up()
        elif not (self.is_down and cue.kind == "pause"):
            self.display.take(cue)

    def show_progress(self, text: str) -> None:
        self.display.show_progress(text)

    def notice(self, text: str) -> None:
        self.display.notice(text)

    def close(self) -> None:
        self.display.close()
