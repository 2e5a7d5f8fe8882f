"""What each key does in a terminal.

Usually a key goes straight to the screen. But while the scene wants a whole line, prompt_toolkit
lets the player edit one, and we add what Enter, Tab and pasting do.
"""

import signal
from collections.abc import Callable, Sequence

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from adventure.core.scene import Passage, Span
from adventure.core.text import harmless
from adventure.screen.base import END_OF_INPUT, Screen

# A terminal sends these keys as control codes: Enter is Ctrl-M, and so on.
OUR_NAMES = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.ControlD: END_OF_INPUT,
}
# prompt_toolkit would keep these keys for editing, unless they are asked for by name.
EDITING_KEYS = ("left", "up", "right", "down", "pageup", "pagedown", "escape", *OUR_NAMES)
HISTORY = InMemoryHistory()  # Earlier lines are remembered from one game to the next.


class Keyboard:
    def __init__(self, screen: Screen, tell: Callable[..., None]) -> None:
        self.screen = screen
        self.tell = tell  # `tell(method, argument)` calls one of the screen's methods.
        self.line = Buffer(history=HISTORY, multiline=False, accept_handler=self.enter)

    def bindings(self, on_key: Callable[[KeyPressEvent], None]) -> KeyBindings:
        """Say which function handles each key. Those that are for the screen go to `on_key`."""
        bindings = KeyBindings()
        is_typing = Condition(lambda: self.screen.scene.wants_line)
        wants_key = Condition(lambda: not self.screen.scene.wants_line)
        # `bindings.add` gives a decorator, which is then called with the handler for that key.
        for key in "<any>", *EDITING_KEYS:
            bindings.add(key, filter=wants_key)(on_key)
        # Alt with a key arrives as Escape and then that key. It must not count as either.
        bindings.add("escape", "<any>", filter=wants_key)(lambda event: None)
        bindings.add("c-d", filter=Condition(lambda: not self.line.text))(on_key)
        bindings.add("c-c")(lambda event: signal.raise_signal(signal.SIGINT))
        bindings.add("tab", filter=is_typing)(self.complete)
        bindings.add("<bracketed-paste>")(self.paste)
        return bindings

    def enter(self, line: Buffer) -> bool:
        self.tell(self.screen.enter, line.text)
        return False  # This tells prompt_toolkit to empty the line.

    def complete(self, event: KeyPressEvent) -> None:
        """Finish as much of the line as is certain. If nothing is, list what it might become."""
        so_far = self.line.text.lstrip().casefold()
        known = sorted(set(self.screen.scene.completions))
        fitting = [line for line in known if line.casefold().startswith(so_far)]
        certain = shared_start(fitting) if fitting else ""
        if len(certain) > len(so_far):
            self.line.text = certain
            self.line.cursor_position = len(certain)
        elif len(fitting) > 1:
            self.tell(self.screen.story.append, Passage([[Span(", ".join(fitting), "faint")]]))

    def paste(self, event: KeyPressEvent) -> None:
        """Each whole line is a command. A game of single keys ignores pasted text."""
        for line in event.data.splitlines(keepends=True):
            if self.screen.scene.wants_line:
                self.line.insert_text(line.rstrip("\r\n"))
                if line.endswith(("\r", "\n")):
                    self.line.validate_and_handle()


def key_name(event: KeyPressEvent) -> str:
    """The character that a key types, or else a name such as "left" or "enter"."""
    key = event.key_sequence[0].key
    return OUR_NAMES.get(key, key.value) if isinstance(key, Keys) else harmless(key)


def shared_start(lines: Sequence[str]) -> str:
    """For "take lamp" and "take letter", it is "take l"."""
    start = lines[0]
    while not all(line.casefold().startswith(start.casefold()) for line in lines):
        start = start[:-1]
    return start
