"""The line that a player types, with history, Tab and pasting."""

from collections.abc import Callable, Sequence

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.history import InMemoryHistory

from adventure.core.scene import Scene

HISTORY = InMemoryHistory()  # It lasts from one game to the next.


class Editor:
    def __init__(
        self,
        scene: Callable[[], Scene],
        on_line: Callable[[str], None],
        on_completions: Callable[[list[str]], None],
    ) -> None:
        self.scene = scene
        self.on_line = on_line
        self.on_completions = on_completions
        self.buffer = Buffer(history=HISTORY, multiline=False, accept_handler=self.accept)

    def is_open(self) -> bool:
        return self.scene().wants_line

    def is_blank(self) -> bool:
        return not self.buffer.text

    def accept(self, buffer: Buffer) -> bool:
        """prompt_toolkit calls this at Enter. False tells it to empty the line."""
        self.on_line(buffer.text)
        return False

    def complete(self) -> None:
        """Finish as much of the line as is certain. If nothing is, list what it might become."""
        typed = self.buffer.text.lstrip().casefold()
        fitting = sorted({x for x in self.scene().completions if x.casefold().startswith(typed)})
        if not fitting:
            return
        certain = shared_start(fitting)
        if len(certain) > len(typed):
            self.buffer.text = certain
            self.buffer.cursor_position = len(certain)
        elif len(fitting) > 1:
            self.on_completions(fitting)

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
