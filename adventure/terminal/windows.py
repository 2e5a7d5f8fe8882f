"""What is special to Windows. It has the same names as unix.py.

Python has no module for Windows' console, so ctypes calls the system's own functions, which are in
kernel32.dll. The numbers here are those of Microsoft's Console API.
"""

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
from contextlib import contextmanager, nullcontext
from ctypes import wintypes
from functools import cache
from typing import TextIO

assert sys.platform == "win32"  # With this, mypy skips the file when it checks for Unix.

# A console's mode has one bit for each setting. Escape codes need these two settings.
ESCAPE_MODE = 0x0001 | 0x0004  # They are "processed output" and "virtual terminal".
CTRL_C_EVENT = 0
BREAK_EVENT = 1  # Higher numbers mean closing the window, logging off and shutting down.
LAST_SECONDS = 4.5  # Windows ends a program five seconds after its window is closed.

kernel = ctypes.WinDLL("kernel32")
on_suspend = nullcontext  # Windows cannot suspend a program, so the handler is never called.


def handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def console_mode(stream: TextIO) -> int | None:
    mode = wintypes.DWORD()  # GetConsoleMode writes into this, and fails if it is no console.
    if stream.isatty() and kernel.GetConsoleMode(handle(stream.fileno()), ctypes.byref(mode)):
        return mode.value
    return None


def is_terminal(stream: TextIO) -> bool:
    """Python's `isatty` is not enough, as it is also true of NUL, which throws output away."""
    return console_mode(stream) is not None


def with_escape_codes(mode: int) -> int:
    return mode | ESCAPE_MODE


@contextmanager
def escape_codes() -> Iterator[None]:
    """A console prints escape codes as they are, until it is asked to obey them."""
    mode = console_mode(sys.stdout)
    if mode is None:
        yield
        return
    # We need a handle of our own, since a game that is stopped closes standard output.
    console = handle(os.dup(sys.stdout.fileno()))
    kernel.SetConsoleMode(console, with_escape_codes(mode))
    try:
        yield
    finally:
        sys.stdout.flush()
        kernel.SetConsoleMode(console, mode)


def obeys_escape_codes() -> bool:
    """An old console does not take the mode that `escape_codes` has asked for."""
    mode = console_mode(sys.stdout) or 0
    return mode == with_escape_codes(mode)


def has_data(descriptor: int) -> bool:
    """Whether a read would not wait. Windows cannot tell for a pipe, so only a file counts."""
    return stat.S_ISREG(os.fstat(descriptor).st_mode)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an "invalid argument"."""
    is_invalid_write = error.errno == errno.EINVAL and not error.filename
    return is_invalid_write or isinstance(error, BrokenPipeError)


@ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)  # type: ignore[untyped-decorator]
def on_console_event(event: int) -> bool:
    """Windows calls this in a thread of its own. Returns whether the event has been dealt with."""
    if event == CTRL_C_EVENT:
        return False  # Python deals with this one itself.
    signal.raise_signal(signal.SIGINT)
    kernel.CancelIoEx(handle(0), None)  # The game may be waiting for a line of standard input.
    if event > BREAK_EVENT:
        time.sleep(LAST_SECONDS)  # The program is ended as soon as this returns.
    return True


@cache
def catch_other_stops() -> None:
    """Ctrl-Break and closing the window stop a game as Ctrl-C does, so that it is logged.

    This is never undone, since taking a handler off waits for it to return.
    """
    kernel.SetConsoleCtrlHandler(on_console_event, True)


def let_keys_signal() -> None:
    """Ctrl-C stays a key here. Ctrl-Break can cut a slow command short."""


def suspend(is_killed: Callable[[], bool]) -> None:
    """Windows cannot suspend a program."""


def for_the_shell(word: str) -> str:
    """cmd.exe and PowerShell both take off double quotes, and no file's name can hold one."""
    is_plain_path = re.fullmatch(r"[\w.:\\/-]+", word)  # It has letters, digits and _.:\/- only.
    return word if is_plain_path else f'"{word}"'
