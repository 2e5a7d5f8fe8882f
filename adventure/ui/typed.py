"""Commands as lines that are typed at the keyboard."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any

from adventure.core.plain import plain_view
from adventure.core.session import Session
from adventure.core.text import fold, listed
from adventure.ui.choices import WORDS, Choices, leave
from adventure.ui.display import GO_ON, WAITING, Cue, Input
from adventure.ui.system import read_line


def line_input(session: Session[Any], choices: Choices | None, prompt: str = "") -> Input:
    """The prompt is for a display that leaves it to the input. With no choices, the input stops
    when the game does.
    """
    while True:
        yield from play_lines(session, choices, prompt)
        if not (choices and session.state.outcome):
            return
        yield Cue("ending", choices.standing())
        choice = yield from end_line(session, choices)
        yield "undo" if choice == "undo" else leave(choice)


def play_lines(session: Session[Any], choices: Choices | None, prompt: str) -> Input:
    view = plain_view(session.rules)
    while not session.outcome:
        yield WAITING
        if (line := typed_line(prompt and (session.question or prompt))) is None:
            return
        yield obeyed(session, choices, line)
        while view.pause(session.reply):  # a line that is typed here ends it, and is obeyed too
            yield WAITING
            line = typed_line()
            line = "quit" if line is None else line.strip()
            yield GO_ON
            if not line:
                break
            yield Cue("typing", line)
            yield obeyed(session, choices, line)


def obeyed(session: Session[Any], choices: Choices | None, line: str) -> str | Cue:
    choice = WORDS.get(fold(line))
    if choice and choices and choice in choices.offered(at_end=True) and not session.question:
        return leave(choice)
    return line


def end_line(session: Session[Any], choices: Choices) -> Generator[Cue, None, str]:
    offered = [*["undo"] * session.has_moved, *choices.offered(at_end=True), "quit"]
    words = {**session.rules.synonyms, **WORDS}
    while True:
        yield WAITING
        line = typed_line(f"Type {listed(offered, 'or')}: ")
        word = "quit" if line is None else fold(line)
        if (choice := words.get(word, word)) in offered:
            return choice


def typed_line(prompt: str = "") -> str | None:
    """None at the end of input. `input` is given the prompt, so that Backspace cannot erase it."""
    with suppress(EOFError):
        return read_line(prompt)
    return None
