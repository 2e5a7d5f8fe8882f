"""Commands as single keys, for a game that is drawn on a page."""

from collections.abc import Generator
from typing import Any

from adventure.ui.choices import AIMS, KEYS, Choices, leave
from adventure.ui.display import GO_ON, Cue, Input
from adventure.ui.terminal import BACKSPACE, END_OF_INPUT, ENTER, Terminal
from adventure.ui.views import COMMON_KEYS, PageView

CTRL_U = "\x15"


def key_input(view: PageView[Any], terminal: Terminal, choices: Choices | None) -> Input:
    """With no choices, the input stops when the game does."""
    session = view.session
    while session.question and not session.outcome:
        answer = yield from edited_line(terminal)
        if answer is None:
            return
        yield answer
    yield from view.first_commands()
    while True:
        yield from play_keys(view, terminal, choices)
        if not (choices and session.state.outcome):
            return
        yield Cue("ending", choices.standing())
        choice = end_key(terminal, choices, can_undo=session.has_moved)
        yield "undo" if choice == "undo" else leave(choice)


def play_keys(view: PageView[Any], terminal: Terminal, choices: Choices | None) -> Input:
    session, paused, asked = view.session, False, ""
    while not session.outcome and (key := awaited_key(view, terminal)) != END_OF_INPUT:
        choice, confirms, asked = KEYS.get(key.lower()), asked, ""
        if choices and choice in choices.offered(at_end=False):
            if choice == confirms or not session.has_moved:
                yield leave(choice)
            asked, paused = choice, True  # one stray key must not take the board away
            yield Cue("asking", f"Press {key.lower()} again to {AIMS[choice]}. This game is saved.")
        elif paused and key.lower() not in COMMON_KEYS and not view.ends_pause_and_acts(key):
            paused = False
            yield GO_ON
        elif command := COMMON_KEYS.get(key.lower()) or view.press(key):
            yield command
            paused = bool(view.pause(session.reply))
        else:
            yield Cue("typing")  # the view may have moved its cursor


def awaited_key(view: PageView[Any], terminal: Terminal) -> str:
    for _ in view.idle_work():
        if key := terminal.key(0):
            return key
    return terminal.next_key()


def end_key(terminal: Terminal, choices: Choices, can_undo: bool) -> str:
    """Any other key is ignored, since it may have been meant for the game."""
    offered = [*choices.offered(at_end=True), *["undo"] * can_undo, "quit"]
    meanings = KEYS | COMMON_KEYS | {END_OF_INPUT: "quit"}
    while (choice := meanings.get(terminal.next_key().lower(), "")) not in offered:
        pass
    return choice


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
