"""Playing a demo, which is a script that shows captions and checks what the game says.

A *fault* is a place where the game goes otherwise than the demo says. Play goes on after one.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from adventure.core.lines import texts
from adventure.core.reply import Directive, Event, Reply
from adventure.core.reports import report
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.scripts.demofile import Demo
from adventure.scripts.expectations import Unmet, check_expectation, expects_refusal
from adventure.scripts.script import COMMENT_ADVICE, blank_as_name, has_stray_comment

Faults = dict[str, str]  # This holds each demo's first fault, under the demo's path.


def demo_events(session: Session[Any], demo: Demo, faults: Faults) -> Iterator[Event]:
    """Play the demo. Only its first fault is kept, since that has probably caused any others."""
    yield session.begin()
    meant_refusals = lines_meant_to_be_refused(demo)
    has_seen_blank = False  # A blank line may be the answer when the game asks for a name.
    for line, kind, text, seconds in demo.entries:
        try:
            if kind == "blank":
                has_seen_blank = True
            elif kind == "command":
                check_still_playing(text, session)
                if has_seen_blank:
                    yield from blank_as_name(session, text)
                yield text
                yield session.do(text)
                if line not in meant_refusals:
                    check_accepted(text, session.reply)
            elif kind == "expect":
                said = [*session.reply.say, *session.lesson()]
                check_expectation(text, report(session, said))
            else:
                yield Directive(kind, text, seconds)
        except Unmet as unmet:
            faults.setdefault(demo.path, f"{demo.path}:{line}: {unmet}")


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
    # Under the grid's lab rules, an unknown command is not refused but ends the game.
    if reply.kind == "refused" or (reply.kind == "quit" and has_comment):
        said = " ".join(texts(reply.say))
        why = f'wanted {quoted(command)} to be accepted, but it was refused: "{said}"'
        advice = "If that is meant, add: #: expect refused = true"
        raise Unmet(f"{why} {COMMENT_ADVICE if has_comment else advice}")


def without_hidden(events: Iterable[Event]) -> Iterator[Event]:
    """Leave out the play and the pauses between hide and show."""
    is_hidden = False
    has_hidden_play = False
    for event in events:
        match event:
            case Directive(kind="hide"):
                is_hidden = True
            case Directive(kind="show"):
                if has_hidden_play:
                    yield event  # This tells the viewer to draw where the hidden play has led.
                is_hidden = False
                has_hidden_play = False
            case Directive(kind="pause") if is_hidden:
                continue
            case str() | Reply() if is_hidden:  # The text is a command.
                has_hidden_play = True
            case _:
                yield event
