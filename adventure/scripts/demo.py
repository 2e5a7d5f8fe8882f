"""Playing a demo: its commands, its directives and its expectations."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from adventure.core.lines import texts
from adventure.core.reply import Directive, Event, Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.scripts.demofile import Demo
from adventure.scripts.expectations import Unmet, check_expectation, expects_refusal
from adventure.scripts.script import COMMENT_ADVICE, has_stray_comment, play_line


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
        try:
            if kind == "blank":
                has_seen_blank = True
            elif kind == "command":
                check_still_playing(text, session)
                yield from play_line(session, text, has_seen_blank)
                if line not in meant_refusals:
                    check_accepted(text, session.reply)
            elif kind == "expect":
                check_expectation(text, report(session, [*session.reply.say, *session.lesson()]))
            else:
                yield Directive(kind, text, seconds)
        except Unmet as unmet:
            faults.append(Fault(line, str(unmet)))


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


def check_still_playing(command: str, session: Session[Any]) -> None:
    if outcome := session.outcome:
        raise Unmet(f"wanted to play {quoted(command)}, but the game has ended ({outcome}).")


def check_accepted(command: str, reply: Reply) -> None:
    has_comment = has_stray_comment(command, reply)
    # The lab quits at a command that it does not know.
    if reply.kind == "refused" or (reply.kind == "quit" and has_comment):
        said = " ".join(texts(reply.say))
        why = f'wanted {quoted(command)} to be accepted, but it was refused: "{said}"'
        advice = "If that is meant, add: #: expect refused = true"
        raise Unmet(f"{why} {COMMENT_ADVICE if has_comment else advice}")


def without_hidden(events: Iterable[Event]) -> Iterator[Event]:
    """Leave out the play and the pauses between hide and show."""
    is_hidden = has_gap = False
    for event in events:
        kind = event.kind if isinstance(event, Directive) else "play"
        if kind == "hide":
            is_hidden = True
        elif kind == "show":
            if has_gap:
                yield event  # This tells the viewer to draw where the hidden play has led.
            is_hidden = has_gap = False
        elif is_hidden and kind == "play":
            has_gap = True
        elif is_hidden and kind == "pause":
            continue
        else:
            yield event
