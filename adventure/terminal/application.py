"""Showing a screen on a real terminal.

prompt_toolkit runs a loop that waits for keys, clicks and timers, and calls us for each. Every one
of them goes through `Terminal.tell`, which passes it to the screen and then shows what has changed.
"""

import asyncio
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

from prompt_toolkit.application import Application, run_in_terminal
from prompt_toolkit.input import Input, create_input, create_pipe_input

from adventure.core.scene import Passage, Size, Span
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.terminal import streams, system
from adventure.terminal.canvas import Canvas, Target
from adventure.terminal.editor import Editor
from adventure.terminal.keyboard import key_bindings
from adventure.terminal.printing import print_scene, print_story
from adventure.terminal.signals import Signals

ESCAPE_WAIT = 0.05  # After so many seconds, Escape is not the start of a longer key.


def show(screen: Screen, signals: Signals, save: Callable[[], None] = lambda: None) -> None:
    """Run a screen until it is over, or a signal comes. Its last scene stays in the terminal."""
    # Ask for no cursor position reports (CPR): a late one would be junk at the shell's prompt.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    try:
        with open_keyboard() as keyboard:
            Terminal(screen, signals, save, keyboard).run()
    finally:
        print_story(screen.take_story(), screen.size)
        print_scene(screen.farewell(), screen.size)


def open_keyboard() -> AbstractContextManager[Input]:
    """If a script is being piped in, prompt_toolkit gets an empty pipe to wait on instead."""
    return nullcontext(create_input()) if streams.has_keyboard() else create_pipe_input()


class Terminal:
    """Passes keys, clicks and timers to a screen, and draws the result."""

    def __init__(
        self, screen: Screen, signals: Signals, save: Callable[[], None], keyboard: Input
    ) -> None:
        self.screen = screen
        self.signals = signals
        self.save = save
        self.timer: asyncio.TimerHandle | None = None
        self.canvas = Canvas(self.on_click)
        on_key = partial(self.tell, screen.press)
        on_line = partial(self.tell, screen.enter)
        editor = Editor(screen, on_line, self.on_completions)
        is_page = screen.scene.is_page
        self.app: Application[None] = Application(
            self.canvas.layout(editor.buffer),
            key_bindings=key_bindings(on_key, editor),
            before_render=lambda app: self.canvas.draw(screen.scene, self.size()),
            full_screen=is_page,
            # Unless we take the mouse, some terminals turn its wheel into arrows, which are moves.
            mouse_support=is_page and streams.has_keyboard(),
            erase_when_done=True,
            include_default_pygments_style=False,
            input=keyboard,
        )
        # These are the waits for the rest of an escape code, and for the rest of a pair of keys.
        self.app.ttimeoutlen = self.app.timeoutlen = ESCAPE_WAIT

    def on_click(self, target: Target, button: str) -> None:
        if "cell" in target:
            self.tell(self.screen.click, target["cell"], button)
        else:
            self.tell(self.screen.press, target["key"])

    def on_completions(self, lines: list[str]) -> None:
        """List what Tab might complete, in the text that scrolls."""
        words = [Span(", ".join(lines), "faint")]
        self.tell(self.screen.story.append, Passage([words]))

    def tell(self, handler: Callable[..., None], *details: Any) -> None:
        """Call one of the screen's methods, save the game, and show what has changed."""
        if self.app.is_done:
            return
        self.screen.size = self.size()
        # Ctrl-C acts at once inside this block. Outside it, it waits until the game is saved.
        with self.signals.released():
            handler(*details)
        self.save()
        self.update()

    def update(self) -> None:
        screen = self.screen
        if story := screen.take_story():
            self.app.renderer.erase()  # The prompt goes, and is drawn again below the story.
            print_story(story, screen.size)
        if self.timer:
            self.timer.cancel()
        if screen.is_over or self.signals.have_come():
            self.stop()
        elif screen.wait is not None:
            self.timer = asyncio.get_running_loop().call_later(screen.wait, self.tell, screen.tick)
        self.app.invalidate()

    def size(self) -> Size:
        rows, columns = self.app.output.get_size()
        return Size(columns, rows)

    def run(self) -> None:
        print_story(self.screen.take_story(), self.screen.size)
        with system.on_suspend(partial(self.soon, self.suspend)):
            try:
                self.app.run(self.start, set_exception_handler=False, handle_sigint=False)
            except EOFError:  # The terminal has gone.
                self.screen.press(END_OF_INPUT)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self.on_error)
        loop.call_soon(system.let_keys_signal)  # Ctrl-C must send a signal, and not be a key.
        loop.call_soon(self.update)
        self.signals.wake = partial(self.soon, self.stop)

    def on_error(self, loop: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
        """The loop would only log an exception and go on. We want it to come out of `run`."""
        self.stop(details.get("exception"))

    def stop(self, error: BaseException | None = None) -> None:
        if self.app.is_done or not self.app.future:
            return
        if error:
            self.app.exit(exception=error)
        else:
            self.app.exit()

    def suspend(self) -> None:
        """Give the terminal back to the shell, and draw again when we are brought back."""
        run_in_terminal(lambda: system.suspend(is_killed=self.signals.have_come))

    def soon(self, action: Callable[[], None]) -> None:
        """A signal can come at any moment, so its handler leaves the work to the loop."""
        if self.app.loop:
            self.app.loop.call_soon_threadsafe(action, context=self.app.context)
