"""The real terminal: its page, its keys and its lines. system.py has what differs by platform."""

import codecs
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable

from adventure.terminal.streams import has_keyboard
from adventure.ui.keycodes import is_unfinished, keys_in
from adventure.ui.system import (
    HAS_MOUSE,
    get_mode,
    has_data,
    on_suspend,
    read_keyboard,
    set_mode,
    single_keys,
)

ENTER_PAGE, LEAVE_PAGE = "\x1b[?1049h\x1b[?25l", "\x1b[H\x1b[J\x1b[?25h\x1b[?1049l"
MOUSE_ON, MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
END_OF_INPUT, ENTER, BACKSPACE = "\x04", ("\r", "\n"), ("\x7f", "\b")
POLL = 0.1  # seconds between looks for a resize, while waiting for a key


def input_is_at_hand() -> bool:
    """Whether standard input can be read without waiting."""
    try:
        return has_data(sys.stdin.fileno())
    except OSError:
        return True  # it is not a real file, but text in memory


class Terminal:
    """Holds its mode for a whole game, so that no key is lost between two reads."""

    is_live = True

    def __init__(self) -> None:
        self.has_keyboard = has_keyboard()
        self.keys: deque[str] = deque()
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.mode = get_mode()
        self.paging = False
        self.on_entry = self.on_leaving = ""  # the codes that take the screen, and give it back
        self.page: Callable[[int, int], list[str]] | None = None  # draws it, at any size
        self.drawn_at: tuple[int, int] | None = None  # the size of the page now showing

    def size(self) -> tuple[int, int]:
        try:
            width, height = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            width = height = 0
        return width or 80, height or 24

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()

    def open(self, page: bool, keys: bool, mouse: bool = False) -> None:
        """`page` takes the alternate screen; `keys` reads single keys, unechoed."""
        self.paging, self.page, self.drawn_at = page, None, None
        mouse = mouse and HAS_MOUSE
        self.on_entry = ENTER_PAGE * page + MOUSE_ON * mouse
        self.on_leaving = MOUSE_OFF * mouse + LEAVE_PAGE * page
        self.take_over(keys)
        self.write(self.on_entry)

    def close(self) -> None:
        self.give_back()
        if self.paging:
            self.paging, self.page = False, None
            self.write(self.on_leaving)

    def take_over(self, keys: bool) -> None:
        on_suspend(self.suspend)
        if keys:
            set_mode(single_keys(self.mode))

    def give_back(self) -> None:
        on_suspend(None)
        set_mode(self.mode)

    def show_page(self, page: Callable[[int, int], list[str]]) -> None:
        """`page` gives the lines for a width and a height. It is asked again after a resize."""
        self.page = page
        self.repaint()

    def repaint(self) -> None:
        if self.page:
            self.drawn_at = width, height = self.size()
            self.paint(self.page(width, height), height)

    def paint(self, lines: list[str], height: int) -> None:
        """Draw over the last page, clearing each line as it is written, so nothing flickers."""
        rest = "\n\x1b[J" if len(lines) < height else ""
        self.write("\x1b[H" + "\n".join(f"\x1b[K{line}" for line in lines) + rest)

    def mark(self, kind: str, text: str = "") -> None:
        """Note a moment for an export: a "turn", a "say" or a "still". Only a tape does."""

    def suspend(self, stop: Callable[[], None]) -> None:
        playing = get_mode()
        set_mode(self.mode)
        os.write(1, self.on_leaving.encode())  # sys.stdout may be in mid-write
        stop()
        set_mode(playing)
        os.write(1, self.on_entry.encode())
        self.drawn_at = None

    def has_keys(self, seconds: float = 0) -> bool:
        self.listen(seconds)
        return bool(self.keys)

    def key(self, seconds: float) -> str | None:
        """The next key, or None if none comes in time."""
        self.listen(seconds)
        if self.drawn_at != self.size():  # after a resize, or Ctrl-Z
            self.repaint()
        return self.keys.popleft() if self.keys else None

    def next_key(self) -> str:
        while (key := self.key(POLL)) is None:
            pass
        return key

    def put_back(self, key: str) -> None:
        self.keys.appendleft(key)

    def listen(self, seconds: float) -> None:
        if not self.has_keyboard:
            time.sleep(seconds)
        elif not self.keys and (data := read_keyboard(seconds)) is not None:
            text = self.decoder.decode(data) if data else END_OF_INPUT
            while is_unfinished(text) or self.decoder.getstate()[0]:
                more = read_keyboard(0.05)  # the rest of a key follows at once, or never
                text += self.decoder.decode(more or b"", final=not more)
                if not more:
                    break
            self.keys += keys_in(text)


def edit_lines(words: Callable[[], Iterable[str]]) -> None:
    """Give `input` history and Tab completion, where there is readline."""
    if sys.platform == "win32":
        return  # the console has line editing and history of its own
    try:
        import readline
    except ImportError:
        return

    def complete(text: str, index: int) -> str | None:
        typed = text.lstrip().casefold()
        found = sorted({word for word in words() if word.casefold().startswith(typed)})
        return found[index] if index < len(found) else None

    readline.set_completer(complete)
    readline.set_completer_delims("")
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
