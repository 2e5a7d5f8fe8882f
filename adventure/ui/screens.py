"""Which display, and which input from the keyboard, a game gets on the screen."""

from typing import Any

from adventure.core import games
from adventure.core.session import COMMON, Session
from adventure.ui.display import Display, Input, Source
from adventure.ui.inputs import line_input
from adventure.ui.keys import key_input
from adventure.ui.page import Page
from adventure.ui.story import Story
from adventure.ui.terminal import Terminal, edit_lines
from adventure.ui.views import PageView, StoryView


def on_screen(
    session: Session[Any], source: Source, delay: float | None, terminal: Terminal | None = None
) -> tuple[Display, Input]:
    terminal = terminal or Terminal()
    view = games.part(session.rules.game, "screen", session) or StoryView(session)
    if isinstance(view, PageView):
        return Page(view, source, delay, terminal), key_input(view, terminal)
    return Story(view, source, delay, terminal), edited_lines(view)


def edited_lines(view: StoryView[Any]) -> Input:
    edit_lines(lambda: [*view.words(), *COMMON])
    yield from line_input(view.session, view.plain.prompt)
