"""Which display, and which input from the keyboard, a game gets on the screen."""

from typing import Any

from adventure.core import games
from adventure.core.session import COMMON, Session
from adventure.ui.choices import Choices
from adventure.ui.display import Display, Input, Source
from adventure.ui.keys import key_input
from adventure.ui.page import Page
from adventure.ui.story import Story
from adventure.ui.terminal import Terminal, edit_lines
from adventure.ui.typed import line_input
from adventure.ui.views import PageView, StoryView


def on_screen(
    session: Session[Any],
    source: Source,
    delay: float | None,
    terminal: Terminal | None = None,
    choices: Choices | None = None,
) -> tuple[Display, Input]:
    terminal = terminal or Terminal()
    view = games.part(session.rules.game, "screen", session) or StoryView(session)
    if isinstance(view, PageView):
        return Page(view, source, delay, terminal, choices), key_input(view, terminal, choices)
    return Story(view, source, delay, terminal, choices), edited_lines(view, choices)


def edited_lines(view: StoryView[Any], choices: Choices | None) -> Input:
    edit_lines(lambda: [*view.words(), *COMMON, *(choices.offered(at_end=True) if choices else ())])
    yield from line_input(view.session, choices, view.plain.prompt)
