"""A film keeps what a terminal would show, and when. Every export is made from one.

It keeps that in two forms: the codes that were sent to the terminal, for a cast, and whole screens,
for pictures.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from adventure.core.reply import Directive, Event, Reply
from adventure.core.scene import Passage, Scene, Size
from adventure.core.session import Session
from adventure.drawing.ink import Row, with_codes
from adventure.drawing.page import whole_page
from adventure.drawing.parts import story_rows
from adventure.screen import pages
from adventure.screen.frames import Camera, Frame

WIDTH, HEIGHT = 80, 24
SIZE = Size(WIDTH, HEIGHT)
TALLEST = 60  # A still grows to this many lines, so as not to cut through a reply.
HOLD = 3  # The last frame is held for this many seconds.

# These codes move a terminal's cursor, or wipe what comes after it.
HOME, UP, WIPE_LINE, WIPE_REST = "\x1b[H", "\x1b[A", "\x1b[K", "\x1b[J"

Picture = tuple[str, ...]  # Lines of text and colour codes.


class Entry(NamedTuple):
    time: float
    kind: str  # As in an asciicast, this is "o" for output and "m" for a marker.
    text: str


class Film:
    def __init__(self, title: str) -> None:
        self.title = title
        self.clock = 0.0
        self.entries: list[Entry] = []
        self.pictures: dict[float, Picture] = {}  # Each is on show from its time on.
        self.still: Picture | None = None  # A demo can choose its still.
        self.lines: list[str] = []  # This is the page, or all of the story so far.
        self.turns = [0]  # A command and its reply start on each of these lines.
        self.prompt: list[str] = []  # These lines stand below a story, and are written over.

    def shoot(self, session: Session[Any], events: Iterable[Event], delay: float | None) -> None:
        """Add a whole game, on a clean screen."""
        self.lines, self.turns, self.prompt = [], [0], []
        self.write(HOME + WIPE_REST)
        camera = Camera(session, SIZE, delay)
        for frame in camera.frames(events):
            self.add(frame)
        self.show(pages.farewell(session, camera.scene))

    def add(self, frame: Frame) -> None:
        event = frame.event
        if isinstance(event, Reply):
            self.turns.append(len(self.lines))
        self.show(frame.scene)
        if isinstance(event, Directive) and event.kind == "still":
            self.still = self.picture()
        elif isinstance(event, Directive) and event.text:
            self.entries.append(Entry(self.clock, "m", event.text))
        self.wait(frame.seconds)

    def wait(self, seconds: float) -> None:
        self.clock = round(self.clock + seconds, 3)

    def show(self, scene: Scene) -> None:
        if scene.is_page:
            self.show_page(coded(whole_page(scene, SIZE)))
        else:
            prompt = [Passage([scene.prompt])] if scene.prompt else []
            self.show_story(coded(story_rows(scene.story, SIZE)), coded(story_rows(prompt, SIZE)))
        latest = (*self.lines[-HEIGHT:], *self.prompt)
        self.pictures[self.clock] = latest[-HEIGHT:]

    def show_page(self, lines: list[str]) -> None:
        if lines != self.lines:
            rest = "\r\n" + WIPE_REST if len(lines) < HEIGHT else ""
            self.write(HOME + "\r\n".join(WIPE_LINE + line for line in lines) + rest)
        self.lines, self.turns = lines, [0]

    def show_story(self, story: list[str], prompt: list[str]) -> None:
        """Go back to the start of the old prompt, and write the new lines over it."""
        prompt = prompt or [""]
        if story or prompt != self.prompt:
            up = UP * (len(self.prompt) - 1)
            self.write(f"\r{up}{WIPE_REST}" + "\r\n".join([*story, *prompt]))
        self.lines += story
        self.prompt = prompt

    def write(self, text: str) -> None:
        self.entries.append(Entry(self.clock, "o", text))

    def picture(self) -> Picture:
        """What is on show now, reaching back to the start of a reply that has scrolled off."""
        top = max(0, len(self.lines) - HEIGHT)
        start = max(turn for turn in self.turns if turn <= top)
        if len(self.lines) - start > TALLEST:
            start = top
        return (*self.lines[start:], *self.prompt)


def coded(rows: Iterable[Row]) -> list[str]:
    return [with_codes(row) for row in rows]
