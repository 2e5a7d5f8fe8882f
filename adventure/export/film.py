"""A stand-in for the terminal that keeps what it is shown, and when. Exports are made from it."""

from typing import NamedTuple

from adventure.ui.terminal import ENTER_PAGE, LEAVE_PAGE, Terminal

WIDTH, HEIGHT = 80, 24
TALLEST = 60  # lines, in a picture that grows so as not to cut through a reply
HOLD = 3  # seconds for which the last frame is held
CLEAR = "\x1b[H\x1b[2J"

Screen = tuple[str, ...]  # lines of text and colour codes


class Event(NamedTuple):
    time: float
    kind: str  # as in an asciicast: "o" for output, "m" for a marker
    text: str


class Tape(Terminal):
    """Waiting only moves its clock."""

    is_live = False

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title, self.clock = title, 0.0
        self.events: list[Event] = []
        self.frames: dict[float, Screen] = {}  # the screen from each time on
        self.lines = [""]  # all that has scrolled by, and the line that the cursor is on
        self.turns = [0]  # which of those lines start a command and its reply
        self.page_lines: list[str] = []
        self.still: Screen | None = None

    def size(self) -> tuple[int, int]:
        return WIDTH, HEIGHT

    def take_over(self, keys: bool) -> None:
        """The real terminal is left alone."""

    def give_back(self) -> None:
        """The real terminal is left alone."""

    def listen(self, seconds: float) -> None:
        self.clock = round(self.clock + seconds, 3)

    def write(self, text: str) -> None:
        if not text:
            return
        self.events.append(Event(self.clock, "o", text.replace("\n", "\r\n")))
        if text == CLEAR:
            self.lines, self.turns = [""], [0]
        elif not self.paging and text not in (ENTER_PAGE, LEAVE_PAGE):
            self.lines[-1:] = (self.lines[-1] + text).split("\n")
        self.frames[self.clock] = tuple(self.page_lines if self.paging else self.lines[-HEIGHT:])

    def paint(self, lines: list[str], height: int) -> None:
        self.page_lines = lines
        super().paint(lines, height)

    def mark(self, kind: str, text: str = "") -> None:
        if kind == "turn":
            self.turns.append(len(self.lines) - 1)
        elif kind == "still":
            self.still = self.picture()
        elif kind == "say" and text:
            self.events.append(Event(self.clock, "m", text))

    def picture(self) -> Screen:
        """The screen as it is now, reaching back to the start of a reply that has scrolled off."""
        if self.paging:
            return tuple(self.page_lines)
        top = max(0, len(self.lines) - 1 - HEIGHT)
        start = max(turn for turn in self.turns if turn <= top)
        return tuple(self.lines[start if len(self.lines) - start <= TALLEST else top :])
