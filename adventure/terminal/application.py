"""Showing a screen on a real terminal. prompt_toolkit reads the keys, the mouse and the lines."""

import asyncio
import os
import signal
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import Any

from prompt_toolkit.application import Application, run_in_terminal
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input, create_pipe_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import ConditionalContainer, HSplit, Layout, VerticalAlign, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from adventure.core.scene import Passage, Size, Span
from adventure.drawing.ink import Row, text_of
from adventure.drawing.page import Page, page_of, whole_page
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.terminal import editor, streams, system
from adventure.terminal.fragments import fragments, key_name
from adventure.terminal.printing import print_scene, print_story
from adventure.terminal.signals import Signals

BUTTONS = {MouseButton.LEFT: "click", MouseButton.RIGHT: "right click"}
ESCAPE_WAIT = 0.05  # After so many seconds, Escape is not the start of a longer key.


def show(screen: Screen, signals: Signals, after_event: Callable[[], None] = lambda: None) -> None:
    """Run a screen until it is over, or a signal comes. Its farewell stays in the terminal."""
    # Asking where the cursor is would leave the answer behind for the shell, if we stop early.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    try:
        with ExitStack() as stack:
            keyboard = None if streams.has_keyboard() else stack.enter_context(create_pipe_input())
            if not screen.is_over:
                Terminal(screen, signals, after_event, keyboard).run()
    finally:
        print_story(screen.story, screen.size)
        print_scene(screen.farewell(), screen.size)


class Terminal:
    """Tells a screen of each event, and draws its scene afterwards."""

    def __init__(
        self,
        screen: Screen,
        signals: Signals,
        after_event: Callable[[], None],
        keyboard: Input | None,
    ) -> None:
        self.screen, self.signals, self.after_event = screen, signals, after_event
        self.scene = screen.scene
        self.page: tuple[Size, Page] | None = None  # The scene as drawn, and at what size.
        self.timer: asyncio.TimerHandle | None = None
        self.is_typing = Condition(lambda: self.scene.wants_line)
        self.buffer = editor.new_buffer(lambda line: self.tell(partial(screen.enter, line)))
        # A page takes the mouse even if it has no use for it. Otherwise some terminals would
        # turn the wheel into arrow keys, which are moves.
        is_page = bool(self.scene.parts)
        self.app: Application[None] = Application(
            self.layout(),
            key_bindings=self.bindings(),
            full_screen=is_page,
            mouse_support=is_page and keyboard is None,
            erase_when_done=True,
            include_default_pygments_style=False,
            input=keyboard,
        )
        self.app.ttimeoutlen = self.app.timeoutlen = ESCAPE_WAIT

    def run(self) -> None:
        print_story(self.screen.story, self.screen.size)
        self.screen.story = []
        with system.on_suspend(lambda: self.soon(self.suspend)):
            try:
                self.app.run(self.start, set_exception_handler=False, handle_sigint=False)
            except EOFError:  # The terminal has gone.
                self.screen.press(END_OF_INPUT)
            finally:
                self.signals.wake = lambda: None

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: self.stop(context.get("exception")))
        loop.call_soon(system.let_keys_signal)
        self.signals.wake = lambda: self.soon(self.stop)
        loop.call_soon(self.tell, lambda: None)

    def stop(self, error: BaseException | None = None) -> None:
        if self.app.future and not self.app.is_done:
            self.app.exit(exception=error) if error else self.app.exit()

    def soon(self, action: Callable[[], None]) -> None:
        """A signal can come at any moment, so its handler leaves the work for later."""
        if self.app.loop:
            self.app.loop.call_soon_threadsafe(action, context=self.app.context)

    def suspend(self) -> None:
        run_in_terminal(lambda: system.suspend(is_killed=self.signals.have_come))

    def tell(self, event: Callable[[], None]) -> None:
        """Pass one event to the screen, and then bring everything up to date."""
        screen = self.screen
        if self.app.is_done:
            return
        with self.signals.released():
            screen.size = self.size()
            event()
        self.after_event()
        if screen.story:
            self.app.renderer.erase()
            print_story(screen.story, screen.size)
            screen.story = []
        if screen.is_over:
            self.stop()
            return
        if (scene := screen.scene) != self.scene:
            self.scene, self.page = scene, None
        self.app.invalidate()
        if self.timer:
            self.timer.cancel()
        if screen.wait is not None:
            self.timer = asyncio.get_running_loop().call_later(screen.wait, self.tell, screen.tick)

    # Keys and the mouse come in here.

    def bindings(self) -> KeyBindings:
        keys, screen, buffer = KeyBindings(), self.screen, self.buffer
        is_blank = Condition(lambda: not buffer.text)

        @keys.add("<any>", filter=~self.is_typing)
        @keys.add("c-d", filter=is_blank)
        def press(event: KeyPressEvent) -> None:
            self.tell(partial(screen.press, key_name(event.key_sequence[0])))

        # prompt_toolkit has its own use for these, which is for editing a line.
        for key in "left", "up", "right", "down", "enter", "c-j", "c-h", "pageup", "pagedown":
            keys.add(key, filter=~self.is_typing)(press)
        keys.add("escape", filter=~self.is_typing)(press)

        @keys.add("escape", "<any>", filter=~self.is_typing)
        def ignore_alt(event: KeyPressEvent) -> None:
            """Alt and a key arrives as Escape and that key."""

        @keys.add("c-c")
        def interrupt(event: KeyPressEvent) -> None:
            signal.raise_signal(signal.SIGINT)

        @keys.add("tab", filter=self.is_typing)
        def complete(event: KeyPressEvent) -> None:
            if found := editor.complete(buffer, self.scene.completions):
                listing = Passage([[Span(", ".join(found), "faint")]])
                self.tell(lambda: screen.story.append(listing))

        @keys.add("<bracketed-paste>")
        def paste(event: KeyPressEvent) -> None:
            """Pasted text is never taken for keys. Each whole line of it is a command."""
            for piece in event.data.splitlines(keepends=True):
                if self.scene.wants_line:
                    buffer.insert_text(piece.rstrip("\r\n"))
                    if piece.endswith(("\r", "\n")):
                        buffer.validate_and_handle()

        return keys

    def on_mouse(self, target: Mapping[str, Any], event: MouseEvent) -> Any:
        if event.event_type != MouseEventType.MOUSE_DOWN or event.button not in BUTTONS:
            return NotImplemented
        if "cell" in target:
            self.tell(partial(self.screen.click, tuple(target["cell"]), BUTTONS[event.button]))
        else:
            self.tell(partial(self.screen.press, target["key"]))
        return None

    # The scene goes out here.

    def size(self) -> Size:
        rows, columns = self.app.output.get_size()
        return Size(columns, rows)

    def layout(self) -> Layout:
        def rows(choose: Callable[[Page], list[Row]]) -> Window:
            control = FormattedTextControl(lambda: fragments(choose(self.drawn()), self.on_mouse))
            return Window(control, height=lambda: len(choose(self.drawn())))

        line = BufferControl(self.buffer, [BeforeInput(self.prompt)])
        typing = Window(line, wrap_lines=True, dont_extend_height=True)
        windows = HSplit(
            [
                rows(lambda page: page.above),
                ConditionalContainer(typing, self.is_typing),
                rows(lambda page: page.below),
            ],
            align=VerticalAlign.TOP,
        )
        return Layout(windows, focused_element=typing)

    def prompt(self) -> StyleAndTextTuples:
        return [("", streams.printable(text_of(self.scene.prompt).plain))]

    def drawn(self) -> Page:
        size, scene = self.size(), self.scene
        if self.page is None or self.page[0] != size:
            if scene.wants_line:
                self.page = size, page_of(scene, size)
            else:
                self.page = size, Page(whole_page(scene, size), [])
        return self.page[1]
