"""Letting time pass on the screen, so that a script, a replay or a fight can be followed."""

from collections.abc import Iterable, Iterator

from adventure.core.lines import Line
from adventure.ui.display import Source
from adventure.ui.terminal import END_OF_INPUT, POLL, Terminal

PACE = 0.5  # seconds a command
READING_SPEED = 45  # characters in the time of one command
CAPTION_WEIGHT = 4  # a caption is read word by word, where messages are skimmed
KEYSTROKE, MAX_TYPING = 0.06, 1.5  # seconds for a letter, and for a whole line


class StopWatching(Exception):
    """The key that stops a replay."""


class StepBack(Exception):
    """The key that winds a replay back by one command."""


class Pace:
    def __init__(self, terminal: Terminal, delay: float | None, source: Source) -> None:
        self.terminal, self.delay = terminal, delay
        self.is_watched, self.can_go_back = source in ("replay", "demo"), source == "replay"
        self.paused = False

    def key_help(self) -> list[tuple[str, str]]:
        if not (self.is_watched and self.terminal.is_live):
            return []
        space = "go on" if self.paused else "pause"
        return [("space", space), ("←→" if self.can_go_back else "→", "step"), ("q", "stop")]

    def seconds(self, to_read: Iterable[Line] = ()) -> float:
        """Unless a delay was asked for, leave time to read what is on the screen."""
        if self.delay is not None:
            return self.delay
        return PACE * min(10, 1 + sum(len(line.text) for line in to_read) / READING_SPEED)

    def after_caption(self, caption: str) -> None:
        self.wait(self.seconds([Line(caption)] * CAPTION_WEIGHT) if caption else 0)

    def typing(self, text: str) -> Iterator[str]:
        """Yields the text a little at a time, as someone would type it."""
        seconds = min(len(text) * KEYSTROKE, MAX_TYPING if self.delay is None else self.delay / 2)
        strokes = min(len(text), int(seconds / KEYSTROKE + 0.5))
        typed = 0
        for stroke in range(1, strokes):
            if self.paused:
                break
            upto = len(text) * stroke // strokes
            yield text[typed:upto]
            typed = upto
            if self.wait(KEYSTROKE):
                break
        yield text[typed:]

    def wait(self, seconds: float) -> bool:
        """Returns whether a key cut the wait short."""
        while seconds > 0 or self.paused:
            key = self.terminal.key(POLL if self.paused else min(POLL, seconds))
            seconds -= POLL
            if key and self.is_watched and key.lower() in ("q", "\x1b", END_OF_INPUT):
                raise StopWatching
            if key == "left" and self.can_go_back:
                self.paused = True
                raise StepBack
            if key == END_OF_INPUT:
                self.terminal.put_back(key)
            if key == " " and self.is_watched:
                self.paused = not self.paused
                self.terminal.repaint()
            elif key:
                return True
        return False
