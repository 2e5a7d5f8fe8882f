"""The line that a player types, with history and Tab."""

import os
from collections.abc import Callable, Iterable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.history import InMemoryHistory

HISTORY = InMemoryHistory()  # It lasts from one game to the next.


def new_buffer(on_line: Callable[[str], None]) -> Buffer:
    def accept(buffer: Buffer) -> bool:
        on_line(buffer.text)
        return False  # The line is not kept in the buffer.

    return Buffer(history=HISTORY, multiline=False, accept_handler=accept)


def complete(buffer: Buffer, completions: Iterable[str]) -> list[str]:
    """Finish as much of the line as is certain. If nothing is, return what it might become."""
    typed = buffer.text.lstrip().casefold()
    found = sorted({line for line in completions if line.casefold().startswith(typed)})
    shared = os.path.commonprefix([line.casefold() for line in found])  # noqa: RUF071
    if len(shared) <= len(typed):
        return found if len(found) > 1 else []
    buffer.text = found[0][: len(shared)]
    buffer.cursor_position = len(buffer.text)
    return []
