"""What the two kinds of screen share: drawing with rich, and keeping a watchable pace."""

import io
from collections.abc import Iterable
from importlib import import_module
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from adventure.game import Reply
from adventure.play import Display, StopWatching
from adventure.session import Session
from adventure.ui.terminal import END_OF_INPUT, Terminal
from adventure.view import BoardView, StoryView, View

MAX_WIDTH = 80
PACE = 0.5  # seconds a command
READING_SPEED = 45  # characters in the time of one command
POLL = 0.1  # how often to look for a resize while waiting
WATCH_KEYS = [("space", "pause"), ("→", "step"), ("q", "stop")]


class Painter:
    """Renders to lines of text and escape codes."""

    def __init__(self, terminal: Terminal) -> None:
        fixed: dict[str, Any] = {"color_system": "standard", "no_color": False}
        self.console = Console(
            file=io.StringIO(),
            force_terminal=True,
            legacy_windows=False,
            markup=False,
            emoji=False,
            highlight=False,
            **({} if terminal.is_live else fixed),
        )

    def lines(self, parts: Iterable[RenderableType], width: int) -> list[str]:
        self.console.size = max(1, width), 1000
        with self.console.capture() as capture:
            for part in parts:
                self.console.print(part)
        return capture.get().split("\n")[:-1]


class Screen(Display):
    def __init__(self, session: Session, delay: float | None, terminal: Terminal) -> None:
        super().__init__(session, delay)
        self.terminal, self.painter = terminal, Painter(terminal)
        self.paused = False
        self.reply: Reply | None = None

    def flush(self) -> None:
        """Every frame is written at once."""

    def refresh(self, changed: bool = False) -> None:
        """Draw again if the window, or what should be in it, has changed."""

    def pace(self, text: Iterable[str] = ()) -> float:
        """Unless a delay was asked for, leave time to read what is on the screen."""
        if self.delay is not None:
            return self.delay
        return PACE * min(10, 1 + sum(map(len, text)) / READING_SPEED)

    def wait(self, seconds: float) -> bool:
        """Let time pass. Returns whether a key cut it short."""
        while seconds > 0 or self.paused:
            key = self.terminal.key(POLL if self.paused else min(POLL, seconds))
            seconds -= POLL
            self.refresh()
            if key and self.watching and key.lower() in ("q", "\x1b", END_OF_INPUT):
                raise StopWatching
            if key == END_OF_INPUT:
                self.terminal.keys.appendleft(key)
            if key == " " and self.watching:
                self.paused = not self.paused
                self.refresh(changed=True)
            elif key:
                return True
        return False

    def farewell(self) -> Text:
        session, game = self.session, self.session.game
        words = {"won": "You won", "died": "You died", "trapped": "Trapped", "quit": "Stopped"}
        moves = f"{session.turn} move{'' if session.turn == 1 else 's'}"
        return Text(
            f"{words[session.outcome or 'quit']} after {moves}. Score: {game.score}.", "bold"
        )


def screen_for(session: Session, delay: float | None, terminal: Terminal) -> Screen:
    module, _, name = session.game.view.rpartition(".")
    view: View[Any] = getattr(import_module(module), name)()
    if isinstance(view, BoardView):
        from adventure.ui.board import BoardScreen

        return BoardScreen(session, delay, terminal, view)
    from adventure.ui.story import StoryScreen

    assert isinstance(view, StoryView)
    return StoryScreen(session, delay, terminal, view)
