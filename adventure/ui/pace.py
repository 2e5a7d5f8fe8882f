"""Letting time pass on the screen, so that a script, a replay or a fight can be followed."""

from collections.abc import Iterable

from adventure.core.lines import Line
from adventure.ui.terminal import END_OF_INPUT, POLL, Terminal

PACE = 0.5  # seconds a command
READING_SPEED = 45  # characters in the time of one command
WATCH_KEYS = [("space", "pause"), ("→", "step"), ("q", "stop")]


class StopWatching(Exception):
    """The key that stops a replay."""


class Pace:
    def __init__(self, terminal: Terminal, delay: float | None, is_replay: bool) -> None:
        self.terminal, self.delay, self.is_replay = terminal, delay, is_replay
        self.paused = False

    def seconds(self, to_read: Iterable[Line] = ()) -> float:
        """Unless a delay was asked for, leave time to read what is on the screen."""
        if self.delay is not None:
            return self.delay
        return PACE * min(10, 1 + sum(len(line.text) for line in to_read) / READING_SPEED)

    def wait(self, seconds: float) -> bool:
        """Returns whether a key cut the wait short."""
        while seconds > 0 or self.paused:
            key = self.terminal.key(POLL if self.paused else min(POLL, seconds))
            seconds -= POLL
            if key and self.is_replay and key.lower() in ("q", "\x1b", END_OF_INPUT):
                raise StopWatching
            if key == END_OF_INPUT:
                self.terminal.put_back(key)
            if key == " " and self.is_replay:
                self.paused = not self.paused
                self.terminal.redraw()
            elif key:
                return True
        return False
