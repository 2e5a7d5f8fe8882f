"""Playing a demo: its commands, its directives and its expectations."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from adventure.core.lines import texts
from adventure.core.reply import Directive, Event, Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.scripts.demofile import Demo
from adventure.scripts.expectations import expects_refusal, why_unmet
from adventure.scripts.script import play_line, stray_comment


class Fault(NamedTuple):
    """A place where the game went otherwise than the demo says."""

    line: int
    why: str


def demo_events(session: Session[Any], demo: Demo, faults: list[Fault]) -> Iterator[Event]:
    """Play the demo, and add each fault to the list."""
    yield session.begin()
    meant_refusals = lines_meant_to_be_refused(demo)
    has_seen_blank = False
    for line, kind, text, seconds in demo.entries:
        why = ""
        if kind == "blank":
            has_seen_blank = True
        elif kind == "expect":
            why = why_unmet(text, report(session, [*session.reply.say, *session.lesson()]))
        elif kind != "command":
            yield Directive(kind, text, seconds)
        elif session.outcome:
            why = f"wanted to play {quoted(text)}, but the game has ended ({session.outcome})."
        else:
            yield from play_line(session, text, has_seen_blank)
            if line not in meant_refusals:
                why = refusal_message(text, session.reply)
        if why:
            faults.append(Fault(line, why))


def lines_meant_to_be_refused(demo: Demo) -> set[int]:
    """The line of each command that is followed by "expect refused = true"."""
    lines = set()
    last_command = 0
    for entry in demo.entries:
        if entry.kind == "command":
            last_command = entry.line
        elif entry.kind == "expect" and expects_refusal(entry.text):
            lines.add(last_command)
    return lines


def refusal_message(command: str, reply: Reply) -> str:
    """What to tell the demo's author if the command was refused, or else nothing."""
    comment_advice = stray_comment(command, reply)
    # The lab quits at a command that it does not know.
    if reply.kind == "refused" or (reply.kind == "quit" and comment_advice):
        said = " ".join(texts(reply.say))
        advice = comment_advice or "If that is meant, add: #: expect refused = true"
        return f'wanted {quoted(command)} to be accepted, but it was refused: "{said}" {advice}'
    return ""


def without_hidden(events: Iterable[Event]) -> Iterator[Event]:
    """Leave out what is played between hide and show. A show that ends a gap is passed on."""
    is_hidden = False
    has_gap = False
    for event in events:
        if not isinstance(event, Directive):
            if is_hidden:
                has_gap = True
            else:
                yield event
        elif event.kind == "hide":
            is_hidden = True
        elif event.kind == "show":
            if has_gap:
                yield event
            is_hidden = has_gap = False
        elif event.kind != "pause" or not is_hidden:
            yield event
