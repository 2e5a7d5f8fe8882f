"""Commands as single keys, for a game that is drawn on a page."""

from collections.abc import Generator
from typing import Any

from adventure.core.text import fold
from adventure.ui.display import Cue, Input
from adventure.ui.inputs import GO_ON
from adventure.ui.terminal import END_OF_INPUT, Terminal
from adventure.ui.views import COMMON_KEYS, PageView

ENTER, BACKSPACE, CTRL_U = ("\r", "\n"), ("\x7f", "\b"), "\x15"


def key_input(view: PageView[Any], terminal: Terminal) -> Input:
    session, commands = view.session, {**COMMON_KEYS, **view.keys}
    while session.question and not session.outcome:
        answer = yield from edited_line(terminal)
        if answer is None:
            return
        yield answer

    paused = False
    while not session.outcome and (key := terminal.next_key()) != END_OF_INPUT:
        command = commands.get(key.lower())
        if not command and paused and fold(key) not in session.rules.moves(session.state):
            paused = False
            yield GO_ON
        elif command or not key.isspace():
            yield command or key
            paused = bool(view.pause(session.reply))


def edited_line(terminal: Terminal) -> Generator[Cue, None, str | None]:
    """Yields a line as it is typed, and returns it at Enter, or None at the end of input."""
    line = ""
    while (key := terminal.next_key()) not in ENTER:
        if key == END_OF_INPUT:
            return None
        if key in BACKSPACE:
            line = line[:-1]
        elif key == CTRL_U:
            line = ""
        elif len(key) == 1 and key.isprintable():
            line += key
        if not terminal.has_keys():  # pasted text is drawn once
            yield Cue("typing", line)
    return line
