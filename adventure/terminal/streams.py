"""Standard input, output and error: making them safe, asking where they lead, and writing."""

import io
import json
import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, TextIO

from adventure.core.scene import Size
from adventure.core.text import harmless
from adventure.terminal.lookalikes import USE_LOOKALIKES
from adventure.terminal.system import is_terminal, obeys_escape_codes

STYLES = {"bold": "1", "struck out": "2;9", "green": "32", "cyan": "36"}  # These are ANSI codes.


def prepare() -> None:
    """No character, typed or printed, and no closed stream may crash a game."""
    sys.stdin = forgiving(sys.stdin, "r", errors="replace")
    sys.stdout = forgiving(sys.stdout, "w", errors=USE_LOOKALIKES)
    sys.stderr = forgiving(sys.stderr, "w", errors=USE_LOOKALIKES)


def forgiving(stream: TextIO | None, mode: Literal["r", "w"], errors: str) -> TextIO:
    if stream is None:  # It was closed before the program started.
        return open(os.devnull, mode, errors=errors)
    if isinstance(stream, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # Some input has been read already.
            stream.reconfigure(errors=errors)
    return stream


def is_screen() -> bool:
    """Whether the output goes to a terminal that can be redrawn."""
    is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return is_terminal(sys.stdout) and obeys_escape_codes() and not is_dumb


def has_keyboard() -> bool:
    return is_terminal(sys.stdin)


def is_watched() -> bool:
    """Whether the output goes to a terminal, even one that can show only plain lines."""
    return is_terminal(sys.stdout)


def window_size() -> Size:
    return Size(*shutil.get_terminal_size())


def has_styles() -> bool:
    return is_screen() and not os.environ.get("NO_COLOR")


def styled(text: str, style: str) -> str:
    """The text between the ANSI codes that start and end a style, if the output can show that."""
    return f"\x1b[{STYLES[style]}m{text}\x1b[0m" if has_styles() else text


def tell(text: str) -> None:
    """Write a notice to standard error. It may hold file names, so it is made harmless here."""
    lines = [harmless(line) for line in text.split("\n")]
    with suppress(OSError):
        print("\n".join(lines), file=sys.stderr, flush=True)


def abandon_output() -> None:
    """Throw away all further output. Otherwise Python would write to a closed pipe as it exits."""
    with suppress(OSError):
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def write_json(value: object) -> None:
    write_lines([json.dumps(value)])


def write_file_text(text: str) -> None:
    """Write for another program to read: always in UTF-8, and with plain line ends."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
