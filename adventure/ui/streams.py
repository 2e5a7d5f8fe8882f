"""The standard streams: scripts in, and text out whatever the encoding."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from adventure.files import stream_lines
from adventure.session import MAX_COMMAND, Session
from adventure.text import fold, harmless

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
    "←": "<",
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


def prepare() -> None:
    """No character, typed or printed, and no closed stream may crash a game."""
    codecs.register_error("as_lookalikes", as_lookalikes)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name) or open(os.devnull, mode)  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # if some input has been read already
                stream.reconfigure(errors="replace" if mode == "r" else "as_lookalikes")


def is_screen() -> bool:
    """Asked of the stream itself, since FORCE_COLOR makes rich take a pipe for a terminal."""
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def tell(text: str) -> None:
    """A notice or an error. It may hold file names, so it is made harmless here."""
    with suppress(OSError):
        print(*map(harmless, text.split("\n")), sep="\n", file=sys.stderr, flush=True)


def abandon_output() -> None:
    """Nobody is listening, so do not let Python try the pipe again on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def piped_lines(before_waiting: Callable[[], None]) -> Iterator[str]:
    def read() -> bytes:
        before_waiting()
        chunk: bytes = sys.stdin.buffer.read1(2**16)  # type: ignore[union-attr]
        return chunk

    return stream_lines(read, MAX_COMMAND)


def script(lines: Iterable[str], session: Session) -> Iterator[str]:
    """The commands among some lines: blank lines and comments are skipped."""
    after_blank = False
    for line in lines:
        start = harmless(line).lstrip()[:1]
        if start == "#" or not (start or len(line) > MAX_COMMAND):
            after_blank |= not start
            continue
        if session.naming and after_blank and is_command(line, session):
            yield ""  # the blank line was an answer after all: it took the default name
        yield line


def is_command(line: str, session: Session) -> bool:
    """Found out by trying it on a spare game."""
    return bool(session.fresh_game("").answer(fold(line)).moves)


def typed_lines(prompt: Callable[[], str]) -> Iterator[str]:
    """Lines from a keyboard. `input` is given the prompt, so that Backspace cannot erase it."""
    with suppress(EOFError):
        while True:
            yield input(prompt())
