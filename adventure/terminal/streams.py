"""The standard streams: text goes in and out, whatever their encoding."""

import codecs
import io
import json
import os
import shutil
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, TextIO

from adventure.core.scene import Size
from adventure.core.text import harmless
from adventure.terminal.system import is_terminal, obeys_escape_codes

STYLES = {"bold": "1", "struck out": "2;9", "green": "32", "cyan": "36"}  # These are ANSI codes.

# One character for one, so that tables keep their shape on an ASCII or cp1252 stream.
LOOKALIKES = {
    "─━–": "-",
    "═": "=",
    "│┃║": "|",
    "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝": "+",
    "█▇▉▊▋▌▐": "#",
    "·…▍▎▏▁": ".",
    "░": ":",
    "↑▲": "^",
    "↓▼": "v",
    "→›": ">",
    "←◀": "<",
    "↗↙": "/",
    "↘↖": "\\",
    "●◆": "*",
    "○": "o",
    "✗×": "x",
}


def lookalike(character: str) -> str:
    for characters, plain in LOOKALIKES.items():
        if character in characters:
            return plain
    return str(unicodedata.digit(character, "?"))  # A small "²" is still a 2.


def as_lookalikes(error: UnicodeError) -> tuple[str, int]:
    """Python calls this for characters that a stream cannot write, and goes on after them."""
    assert isinstance(error, UnicodeEncodeError)
    unwritable = error.object[error.start : error.end]
    return "".join(map(lookalike, unwritable)), error.end


def printable(text: str) -> str:
    """The text as standard output can show it."""
    return text.encode(sys.stdout.encoding, "as_lookalikes").decode(sys.stdout.encoding)


def prepare() -> None:
    """No character, typed or printed, and no closed stream may crash a game."""
    codecs.register_error("as_lookalikes", as_lookalikes)
    sys.stdin = forgiving(sys.stdin, "r", errors="replace")
    sys.stdout = forgiving(sys.stdout, "w", errors="as_lookalikes")
    sys.stderr = forgiving(sys.stderr, "w", errors="as_lookalikes")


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
    """The text in one of the STYLES, if the output can show that."""
    return f"\x1b[{STYLES[style]}m{text}\x1b[0m" if has_styles() else text


def tell(text: str) -> None:
    """A notice or an error. It may hold file names, so it is made harmless here."""
    with suppress(OSError):
        print(*map(harmless, text.split("\n")), sep="\n", file=sys.stderr, flush=True)


def abandon_output() -> None:
    """Nobody is listening, so do not let Python try the pipe again on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def write_json(value: object) -> None:
    write_lines([json.dumps(value)])


def write_file_text(text: str) -> None:
    """For another program: UTF-8 with plain line ends, whatever the stream would make of it."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
