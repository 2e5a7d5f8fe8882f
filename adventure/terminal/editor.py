"""The line that a player types, with history, Tab and pasting."""

from collections.abc import Callable, Sequence

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.history import InMemoryHistory

from adventure.screen.base import Screen

HISTORY = InMemoryHistory()  # It lasts from one game to the next.


class Editor:
    def __init__(
        self, screen: Screen, on_line: Callable[[str], None], on_list: Callable[[list[str]], None]
    ) -> None:
        self.screen = screen
        self.on_line = on_line
        self.on_list = on_list  # This shows the player several completions.
        self.buffer = Buffer(history=HISTORY, multiline=False, accept_handler=self.accept)

    def is_open(self) -> bool:
        return self.screen.scene.wants_line

    def is_blank(self) -> bool:
        return not self.buffer.text

    def accept(self, buffer: Buffer) -> bool:
        """prompt_toolkit calls this at Enter. False tells it to empty the line."""
        self.on_line(buffer.text)
        return False

    def complete(self) -> None:
        """Finish as much of the line as is certain. If nothing is, list what it might become."""
        so_far = self.buffer.text.lstrip().casefold()
        known = sorted(set(self.screen.scene.completions))
        fitting = [line for line in known if line.casefold().startswith(so_far)]
        if not fitting:
            return
        certain = shared_start(fitting)
        if len(certain) > len(so_far):
            self.buffer.text = certain
            self.buffer.cursor_position = len(certain)
        elif len(fitting) > 1:
            self.on_list(fitting)

    def paste(self, text: str) -> None:
        """Each whole line is a command. A game of single keys ignores pasted text."""
        for line in text.splitlines(keepends=True):
            if self.is_open():
                self.buffer.insert_text(line.rstrip("\r\n"))
                if line.endswith(("\r", "\n")):
                    self.buffer.validate_and_handle()


def shared_start(lines: Sequence[str]) -> str:
    """For "take lamp" and "take letter", it is "take l"."""
    start = lines[0]
    while not all(line.casefold().startswith(start.casefold()) for line in lines):
        start = start[:-1]
    return start
