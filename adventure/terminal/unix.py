"""What is special to Linux and macOS: mostly Ctrl-Z, which pauses a program until `fg`."""

import os
import select
import shlex
import signal
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import TextIO

assert sys.platform != "win32"  # With this, mypy skips the file when it checks for Windows.

INPUT = 0  # This is the file descriptor of standard input.
OUTPUT = 1
LOCAL_MODES = 3  # This is the index of the local modes in termios's list of settings.

escape_codes = nullcontext  # Escape codes need no switching on here.
for_the_shell = shlex.quote


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty()


def obeys_escape_codes() -> bool:
    return True


def has_data(descriptor: int) -> bool:
    readable, _, _ = select.select([descriptor], [], [], 0)  # The 0 means "do not wait".
    return bool(readable)


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def catch_other_stops() -> None:
    """Every way to stop a program is a signal here, so there is nothing else to catch."""


def let_keys_signal() -> None:
    """prompt_toolkit reads Ctrl-C as a key, but only a signal can cut a slow command short."""
    with suppress(termios.error):
        mode = termios.tcgetattr(INPUT)
        mode[LOCAL_MODES] |= termios.ISIG  # This bit makes Ctrl-C and Ctrl-Z send signals.
        termios.tcsetattr(INPUT, termios.TCSANOW, mode)


@contextmanager
def on_suspend(handler: Callable[[], object]) -> Iterator[None]:
    """Call the handler at Ctrl-Z, instead of stopping."""
    before = signal.signal(signal.SIGTSTP, lambda *_: handler())
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, before)


def suspend(is_killed: Callable[[], bool]) -> None:
    """Stop, as Ctrl-Z does, until the shell brings us back to the front or kills us."""
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.kill(os.getpid(), signal.SIGTSTP)
    while is_in_background() and not is_killed():  # After `bg`, nobody can play, so stop again.
        os.kill(os.getpid(), signal.SIGSTOP)
    signal.signal(signal.SIGTSTP, handler)
    if is_in_background():
        # We were killed while the shell has the terminal. Touching it would stop us again, so
        # our input and output are pointed elsewhere while we tidy up.
        silent_input, _ = os.pipe()
        os.dup2(silent_input, INPUT)
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, OUTPUT)


def is_in_background() -> bool:
    try:
        return os.tcgetpgrp(OUTPUT) != os.getpgrp()
    except OSError:  # It is not our terminal at all.
        return False
