"""Showing a screen on a real terminal.

The library prompt_toolkit runs an *event loop*, which waits for keys, clicks and timers, and calls
one of our methods for each. Things happen in this order:

    run                       gives the terminal to the loop
    start                     is called by the loop, once
    tell, and then update     are called for each key, click or tick, and the loop draws again
    stop                      makes `run` return

Ctrl-C and Ctrl-Z reach a program as *signals*, which can come at any moment. signals.py holds
Ctrl-C back while a game is being saved.
"""

import asyncio
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from prompt_toolkit.application import Application, run_in_terminal
from prompt_toolkit.input import Input, create_input, create_pipe_input
from prompt_toolkit.key_binding import KeyPressEvent

from adventure.core.scene import Size
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.terminal import streams, system
from adventure.terminal.canvas import Canvas
from adventure.terminal.keyboard import Keyboard, key_name
from adventure.terminal.printing import print_scene, print_story
from adventure.terminal.signals import Signals

ESCAPE_WAIT = 0.05  # After so many seconds, Escape is not the start of a longer key.


def show(screen: Screen, signals: Signals, save: Callable[[], None] = lambda: None) -> None:
    """Run a screen until it is over, or a signal comes. Its last scene stays in the terminal."""
    # Ask for no cursor position reports (CPR): a late one would be junk at the shell's prompt.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    try:
        with key_source() as keys:
            Terminal(screen, signals, save, keys).run()
    finally:
        print_story(screen.take_story(), screen.size)
        print_scene(screen.farewell(), screen.size)


def key_source() -> AbstractContextManager[Input]:
    """The keyboard. If a script is being piped in, the loop gets an empty pipe to wait on."""
    return nullcontext(create_input()) if streams.has_keyboard() else create_pipe_input()


class Terminal:
    def __init__(
        self, screen: Screen, signals: Signals, save: Callable[[], None], keys: Input
    ) -> None:
        self.screen = screen
        self.signals = signals
        self.save = save
        self.timer: asyncio.TimerHandle | None = None
        keyboard = Keyboard(screen, self.tell)
        canvas = Canvas(screen, self.tell, keyboard.line)
        is_page = screen.scene.is_page
        self.app: Application[None] = Application(
            canvas.layout,
            key_bindings=keyboard.bindings(self.on_key),
            before_render=lambda app: canvas.draw(self.size()),
            full_screen=is_page,
            # Unless we take the mouse, some terminals turn its wheel into arrows, which are moves.
            mouse_support=is_page and streams.has_keyboard(),
            erase_when_done=True,
            include_default_pygments_style=False,
            input=keys,
        )
        self.app.ttimeoutlen = ESCAPE_WAIT  # This is the wait for the rest of an escape code.
        self.app.timeoutlen = ESCAPE_WAIT  # This is the wait for the second of a pair of keys.

    def run(self) -> None:
        print_story(self.screen.take_story(), self.screen.size)
        with system.on_suspend(self.on_ctrl_z):
            try:
                # We deal with errors and with Ctrl-C ourselves, so the library must leave them.
                self.app.run(pre_run=self.start, set_exception_handler=False, handle_sigint=False)
            except EOFError:  # The terminal has been closed.
                self.screen.press(END_OF_INPUT)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # The loop would only log an exception and go on. We want it to come out of `run`.
        loop.set_exception_handler(lambda loop, details: self.stop(details.get("exception")))
        # These two must wait until the library has set the terminal up, which it does next.
        loop.call_soon(system.let_keys_signal)  # Ctrl-C must send a signal, and not be a key.
        loop.call_soon(self.update)
        self.signals.wake = self.on_stop_signal

    def on_key(self, event: KeyPressEvent) -> None:
        self.tell(self.screen.press, key_name(event))

    def tell(self, method: Callable[..., None], *arguments: Any) -> None:
        """Call one of the screen's methods, save the game, and show what has changed."""
        if self.app.is_done:
            return
        self.screen.size = self.size()
        # Ctrl-C acts at once inside this block. Outside it, it waits until the game is saved.
        with self.signals.released():
            method(*arguments)
        self.save()
        self.update()

    def update(self) -> None:
        """Print any new story, and then either stop or set the timer for the next tick."""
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
        self.app.invalidate()  # This asks prompt_toolkit to draw again.

    def size(self) -> Size:
        rows, columns = self.app.output.get_size()
        return Size(columns, rows)

    def stop(self, error: BaseException | None = None) -> None:
        if self.app.is_done or not self.app.future:  # The loop is not running.
            return
        if error:
            self.app.exit(exception=error)
        else:
            self.app.exit()

    # A signal can come in the middle of anything, so its handler leaves the work to the loop.

    def on_stop_signal(self) -> None:
        self.ask_loop_to(self.stop)

    def on_ctrl_z(self) -> None:
        self.ask_loop_to(self.suspend)

    def ask_loop_to(self, action: Callable[[], None]) -> None:
        if self.app.loop:  # The context tells prompt_toolkit which application the action is for.
            self.app.loop.call_soon_threadsafe(action, context=self.app.context)

    def suspend(self) -> None:
        """Give the terminal to the shell, and draw again when we are brought back."""
        run_in_terminal(lambda: system.suspend(is_killed=self.signals.have_come))
