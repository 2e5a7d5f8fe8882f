"""Playing a demo: its commands, its directives and its expectations."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from adventure.core.lines import texts
from adventure.core.reply import Directive, Event, Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.scripts.demofile import Demo
from adventure.scripts.expectations import expects_refusal, unmet
from adventure.scripts.script import played, stray_comment


def demo_events(
    session: Session[Any], demo: Demo, fault: Callable[[int, str], None]
) -> Iterator[Event]:
    """`fault` is told the line and the reason if the game goes otherwise than the demo says."""
    yield session.begin()
    refusal: tuple[int, str] | None = None  # This is a fault, unless it turns out to be expected.
    after_blank = has_overrun = False
    for line, kind, text, seconds in demo.entries:
        if kind == "blank":
            after_blank = True
        elif kind == "expect":
            refusal = None if expects_refusal(text) else refusal
            if why := unmet(text, report(session, [*session.reply.say, *session.lesson()])):
                fault(line, why)
        elif kind != "command":
            yield Directive(kind, text, seconds)
        elif not session.outcome:
            if refusal:
                fault(*refusal)
            yield from played(session, text, after_blank)
            why = refused(text, session.reply)
            refusal = (line, why) if why else None
        elif not has_overrun:
            has_overrun = True
            ended = f"the game has ended ({session.outcome})"
            fault(line, f"wanted to play {quoted(text)}, but {ended}.")
    if refusal:
        fault(*refusal)


def refused(command: str, reply: Reply) -> str:
    comment = stray_comment(command, reply)
    if reply.kind != "refused" and not (comment and reply.kind == "quit"):
        return ""
    said = " ".join(texts(reply.say))
    advice = comment or "If that is meant, add: #: expect refused = true"
    return f'wanted {quoted(command)} to be accepted, but it was refused: "{said}" {advice}'


def without_hidden(events: Iterable[Event]) -> Iterator[Event]:
    """Leave out what is played between hide and show, and then say that there is a gap."""
    is_hidden = has_missed = False
    for event in events:
        kind = event.kind if isinstance(event, Directive) else ""
        if kind == "hide":
            is_hidden = True
        elif kind == "show":
            if has_missed:
                yield event
            is_hidden = has_missed = False
        elif not is_hidden or kind in ("say", "still"):
            yield event
        elif not kind:
            has_missed = True
