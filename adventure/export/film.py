"""A film keeps what a terminal would show, and when. Every export is made from one.

It keeps that in two forms: the codes that were sent to the terminal, for a cast, and whole screens,
for pictures.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from adventure.core.reply import Directive, Event, Reply
from adventure.core.scene import Scene
from adventure.core.session import Session
from adventure.export.display import SIZE, TO_TOP, WIPE_REST, Display, Picture
from adventure.screen import scenes
from adventure.screen.camera import Camera
from adventure.screen.frames import Frame

HOLD = 3  # The last frame is held for this many seconds.
OUTPUT, MARKER = "o", "m"  # These are an asciicast's names for its two kinds of entry.


class Entry(NamedTuple):
    time: float
    kind: str
    text: str


class Film:
    def __init__(self, title: str) -> None:
        self.title = title
        self.clock = 0.0
        self.display = Display()
        self.entries: list[Entry] = []
        self.pictures: dict[float, Picture] = {}  # Each is on show from its time on.
        self.chosen_still: Picture | None = None  # A demo can say which picture is its still.

    def shoot(self, session: Session[Any], events: Iterable[Event], delay: float | None) -> None:
        """Add a whole game, on a clean screen."""
        self.display = Display()
        self.entries.append(Entry(self.clock, OUTPUT, TO_TOP + WIPE_REST))
        camera = Camera(session, SIZE, delay)
        for frame in camera.frames(events):
            self.add(frame)
        self.show(scenes.farewell(session, camera.scene))

    def add(self, frame: Frame) -> None:
        if isinstance(frame.event, Reply):
            self.display.start_reply()
        self.show(frame.scene)
        match frame.event:
            case Directive(kind="still"):
                self.chosen_still = self.display.still()
            case Directive(text=caption) if caption:
                self.entries.append(Entry(self.clock, MARKER, caption))
        self.wait(frame.seconds)

    def show(self, scene: Scene) -> None:
        if codes := self.display.draw(scene):
            self.entries.append(Entry(self.clock, OUTPUT, codes))
        self.pictures[self.clock] = self.display.in_view()

    def wait(self, seconds: float) -> None:
        self.clock = round(self.clock + seconds, 3)
