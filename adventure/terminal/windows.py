"""The console on Windows. The numbers and the layouts are those of its Console API."""

import codecs
import ctypes
import errno
import msvcrt
import os
import re
import signal
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import wintypes
from functools import cache
from typing import Any, TextIO

assert sys.platform == "win32"  # which also tells mypy

HAS_MOUSE = False  # taking it would stop the player from selecting text

ESCAPE_CODES = 0x0001 | 0x0004  # the modes "processed output" and "virtual terminal"
KEY_EVENT, ALT, TIMED_OUT = 0x0001, 0x12, 0x0102
BREAK_EVENT, CLOSE_EVENT = 1, 2
LAST_SECONDS = 4.5  # Windows gives a program five, once its window is closed
# Keys that type no character, as a terminal would send them.
SPECIAL_KEYS = {
    0x21: "\x1b[5~",
    0x22: "\x1b[6~",
    0x25: "\x1b[D",
    0x26: "\x1b[A",
    0x27: "\x1b[C",
    0x28: "\x1b[B",
}

kernel = ctypes.WinDLL("kernel32")
halves = codecs.getincrementaldecoder("utf-16-le")("replace")  # an emoji comes as two keys


class InputRecord(ctypes.Structure):
    """An event in the console. The rest of the fields hold only if its kind is KEY_EVENT."""

    _fields_ = [
        ("kind", wintypes.WORD),
        ("is_down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WORD),
        ("shift_keys", wintypes.DWORD),
    ]


def handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def console_mode(stream: TextIO) -> int | None:
    mode = wintypes.DWORD()
    if stream.isatty() and kernel.GetConsoleMode(handle(stream.fileno()), ctypes.byref(mode)):
        return mode.value
    return None


def is_terminal(stream: TextIO) -> bool:
    """`isatty` is true of NUL as well."""
    return console_mode(stream) is not None


@contextmanager
def escape_codes() -> Iterator[None]:
    """A console prints them as they are, until it is asked to obey them."""
    mode = console_mode(sys.stdout)
    if mode is None:
        yield
        return
    console = handle(os.dup(sys.stdout.fileno()))  # a game that is stopped closes its own
    kernel.SetConsoleMode(console, mode | ESCAPE_CODES)
    try:
        yield
    finally:
        sys.stdout.flush()
        kernel.SetConsoleMode(console, mode)


def obeys_escape_codes() -> bool:
    """An old console refuses to."""
    return (console_mode(sys.stdout) or 0) & ESCAPE_CODES == ESCAPE_CODES


def has_data(descriptor: int) -> bool:
    return stat.S_ISREG(os.fstat(descriptor).st_mode)


def is_closed_pipe(error: OSError) -> bool:
    """Writing to one is an "invalid argument"."""
    return isinstance(error, BrokenPipeError) or (
        error.errno == errno.EINVAL and not error.filename
    )


# Keys are read as events, which are never echoed, so the keyboard's mode can stay as it is.


def get_mode() -> Any: ...


def set_mode(mode: Any) -> None: ...


def single_keys(mode: Any) -> Any: ...


def read_keyboard(seconds: float) -> bytes | None:
    """What has been typed: None if nothing came in time, and empty at the end of input.

    msvcrt.getwch will not do: it gives the same code for "à" as for the first half of an arrow.
    """
    console, deadline = handle(0), time.monotonic() + seconds
    record, count = InputRecord(), wintypes.DWORD()
    while True:
        milliseconds = max(0, round(1000 * (deadline - time.monotonic())))
        if kernel.WaitForSingleObject(console, milliseconds) == TIMED_OUT:
            return None
        if not kernel.ReadConsoleInputW(console, ctypes.byref(record), 1, ctypes.byref(count)):
            return b""
        if text := typed_by(record):
            return text.replace("\x1a", "\x04").encode()  # Ctrl-Z ends the input, as Ctrl-D does


def typed_by(record: InputRecord) -> str:
    if record.kind != KEY_EVENT:
        return ""
    if not record.character:
        return SPECIAL_KEYS.get(record.key, "") if record.is_down else ""
    if record.is_down or record.key == ALT:  # a character typed by its number comes as Alt goes up
        return halves.decode(record.character.to_bytes(2, "little"))
    return ""


def read_line(prompt: str) -> str:
    """As `input`, which can fail with a SystemError when Ctrl-Break cuts it short."""
    print(prompt, end="", flush=True)
    if not (line := sys.stdin.readline()):
        raise EOFError
    return line.removesuffix("\n")


def on_suspend(around: Callable[[Callable[[], None]], None] | None) -> None:
    """Windows has no such thing."""


@ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)  # type: ignore[untyped-decorator]
def on_console_event(event: int) -> bool:
    """Windows calls this in a thread of its own. Returns whether the event has been dealt with."""
    if event < BREAK_EVENT:
        return False  # Python sees to Ctrl-C
    signal.raise_signal(signal.SIGINT)
    kernel.CancelIoEx(handle(0), None)  # the game may be waiting for a line
    if event >= CLOSE_EVENT:
        time.sleep(LAST_SECONDS)  # the program is ended as soon as this returns
    return True


@cache
def catch_other_stops() -> None:
    """Ctrl-Break and closing the window stop a game as Ctrl-C does, so that it is logged.

    This is never undone, since taking a handler off waits for it to return.
    """
    kernel.SetConsoleCtrlHandler(on_console_event, True)


def for_the_shell(word: str) -> str:
    """cmd.exe and PowerShell both take off double quotes, and no file's name can hold one."""
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
