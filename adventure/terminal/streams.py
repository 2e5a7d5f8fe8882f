"""The standard streams: text goes in and out, whatever their encoding."""

import codecs
import io
import json
import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress

from adventure.core.scene import Size
from adventure.core.text import harmless
from adventure.terminal.system import is_terminal, obeys_escape_codes

# One character for one, so that tables keep their shape on an ASCII or cp1252 stream.
LOOKALIKES = {
    "─━–": "-",
    "═": "=",
    "│┃║": "|",
    "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝": "+",
    "█▇▉▊▋▌": "#",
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
}


def as_lookalikes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    strange = error.object[error.start : error.end]
    plain = (next((v for k, v in LOOKALIKES.items() if c in k), "?") for c in strange)
    return "".join(plain), error.end


def printable(text: str) -> str:
    """The text as standard output can show it."""
    return text.encode(sys.stdout.encoding, "as_lookalikes").decode(sys.stdout.encoding)


def prepare() -> None:
    """No character, typed or printed, and no closed stream may crash a game."""
    codecs.register_error("as_lookalikes", as_lookalikes)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name) or open(os.devnull, mode)  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # Some input has been read already.
                stream.reconfigure(errors="replace" if mode == "r" else "as_lookalikes")


def is_screen() -> bool:
    """Asked of the stream itself, since FORCE_COLOR makes rich take a pipe for a terminal."""
    is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return is_terminal(sys.stdout) and obeys_escape_codes() and not is_dumb


def has_keyboard() -> bool:
    return is_terminal(sys.stdin)


def is_watched() -> bool:
    """Whether the output goes to a terminal, even one that can show only plain lines."""
    return is_terminal(sys.stdout)


def window_size() -> Size:
    return Size(*shutil.get_terminal_size())


def styled(text: str, code: str) -> str:
    """In a colour or a weight, on a screen that wants them."""
    plain = not is_screen() or os.environ.get("NO_COLOR")
    return text if plain else f"\x1b[{code}m{text}\x1b[0m"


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
