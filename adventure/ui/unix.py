"""The terminal on Linux and macOS."""

import os
import select
import shlex
import signal
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, TextIO

assert sys.platform != "win32"  # which also tells mypy

HAS_MOUSE = True

escape_codes = nullcontext  # they are always on


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty()


def obeys_escape_codes() -> bool:
    return True


def has_data(descriptor: int) -> bool:
    return bool(select.select([descriptor], [], [], 0)[0])


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def get_mode() -> Any:
    with suppress(termios.error):
        return termios.tcgetattr(0)


def set_mode(mode: Any) -> None:
    with suppress(termios.error):  # the terminal may have hung up
        if mode:
            termios.tcsetattr(0, termios.TCSANOW, mode)  # not TCSAFLUSH, which drops keys


def single_keys(mode: Any) -> Any:
    if mode:
        mode = [*mode[:6], list(mode[6])]
        mode[3] &= ~(termios.ECHO | termios.ICANON)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
    return mode


def read_keyboard(seconds: float) -> bytes | None:
    """What has been typed: None if nothing came in time, and empty at the end of input."""
    ready, _, _ = select.select([0], [], [], seconds)
    return os.read(0, 4096) if ready else None


def read_line(prompt: str) -> str:
    """As `input`, but after Ctrl-Z and `fg` the prompt and the half-typed line are drawn again."""
    shells_mode, before = get_mode(), signal.getsignal(signal.SIGTSTP)

    def step_aside(stop: Callable[[], None]) -> None:
        editors_mode = get_mode()
        set_mode(shells_mode)
        stop()
        set_mode(editors_mode)
        readline = sys.modules.get("readline")
        typed = readline.get_line_buffer() if readline else ""
        if prompt:
            os.write(1, f"\r{prompt}{typed}".encode(errors="replace"))

    on_suspend(step_aside)
    try:
        return input(prompt)
    finally:
        signal.signal(signal.SIGTSTP, before)


def on_suspend(around: Callable[[Callable[[], None]], None] | None) -> None:
    """At Ctrl-Z, call `around` with a function that returns once the game is back in front."""

    def stop() -> None:
        on_suspend(None)
        with letting_go():
            os.kill(os.getpid(), signal.SIGTSTP)
            while is_in_background():  # after `bg`, where there is no playing
                os.kill(os.getpid(), signal.SIGSTOP)
        on_suspend(around)

    signal.signal(signal.SIGTSTP, (lambda *_: around(stop)) if around else signal.SIG_DFL)


@contextmanager
def letting_go() -> Iterator[None]:
    """After `kill %1` the terminal is the shell's. Tidying it up would only stop the game again."""
    try:
        yield
    except BaseException:
        if is_in_background():
            nothing = os.open(os.devnull, os.O_RDWR)
            for descriptor in 0, 1:
                os.dup2(nothing, descriptor)
        raise


def is_in_background() -> bool:
    try:
        return os.tcgetpgrp(1) != os.getpgrp()
    except OSError:  # it is not our terminal at all
        return False


def catch_other_stops() -> None:
    """There are none: each comes as a signal."""


def for_the_shell(word: str) -> str:
    return shlex.quote(word)
