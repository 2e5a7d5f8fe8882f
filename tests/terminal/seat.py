"""The program in a real pseudo-terminal, and what a person would see there."""

import os
import shlex
import termios
import time

import pexpect
import pyte
import pytest

from tests.helpers import COMMAND

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
MOUSE_ON, MOUSE_OFF = b"\x1b[?1000h", b"\x1b[?1000l"


class Seat:
    def __init__(self, args, size=(80, 24), program=COMMAND, **env):
        self.screen = pyte.Screen(*size)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        command = [*program[1:], *shlex.split(args)]
        self.child = pexpect.spawn(program[0], command, dimensions=size[::-1], env=os.environ | env)
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).strip("\n")

    def read(self):
        """Returns whether there may be more."""
        try:
            data = self.child.read_nonblocking(2**16, timeout=0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def sees(self, words):
        """Wait until the words are on the screen, and the screen is still."""
        deadline, size = time.monotonic() + 30, -1
        while words not in self.text or size != len(self.raw):
            size = len(self.raw)
            assert (self.read() or words in self.text) and time.monotonic() < deadline, self.text
        return self.text

    def press(self, keys, then=None):
        self.child.send(keys)
        return then and self.sees(then)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.screen.reset()
        self.child.setwinsize(height, width)

    def end(self):
        """The exit code. The terminal must be as it was found."""
        deadline = time.monotonic() + 60
        while self.read():
            assert time.monotonic() < deadline, self.text
        wanted = termios.ECHO | termios.ICANON
        assert termios.tcgetattr(self.child.child_fd)[3] & wanted == wanted
        assert not self.screen.cursor.hidden
        assert self.raw.count(b"\x1b[?1049h") == self.raw.count(b"\x1b[?1049l")
        assert self.raw.rfind(MOUSE_ON) <= self.raw.rfind(MOUSE_OFF)
        assert b"Traceback" not in self.raw
        return self.child.wait()


def seated(args, first, **options):
    seat = Seat(args, **options)
    seat.sees(first)
    return seat


def slow(*case):
    """One case of a test, which is left to the slow run."""
    return pytest.param(*case, marks=pytest.mark.slow)
