"""A film is what a terminal would show as a game plays itself, and when. Every export needs one.

Nothing waits here. The film has a clock of its own, which is moved on by each frame's length.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from adventure.core.reply import Directive, Event, Reply
from adventure.core.scene import Scene
from adventure.core.session import Session
from adventure.export.display import SIZE, Display, Picture
from adventure.screen import scenes
from adventure.screen.camera import Camera

SECOND = 1_000  # All times in a film are in whole milliseconds.
HOLD = 3 * SECOND  # The last picture stays for this long.


class Shot(NamedTuple):
    """A picture, and the time from which it is on show."""

    start: int
    picture: Picture


class Caption(NamedTuple):
    start: int
    text: str


class Film:
    def __init__(self, title: str) -> None:
        self.title = title
        self.clock = 0
        self.display = Display()
        self.pictures: dict[int, Picture] = {}  # Each is kept under the time at which it came.
        self.captions: list[Caption] = []
        self.chosen_still: Picture | None = None  # A demo can choose what `still` returns.

    def shoot(self, session: Session[Any], events: Iterable[Event], delay: float | None) -> None:
        """Add a whole game, on a clean screen."""
        self.display = Display()
        camera = Camera(session, SIZE, delay)
        for frame in camera.frames(events):
            if isinstance(frame.event, Reply):
                self.display.start_reply()
            self.take_picture(frame.scene)
            if isinstance(frame.event, Directive):
                self.obey(frame.event)
            self.wait(frame.seconds)
        self.take_picture(scenes.farewell(session, camera.scene))

    def take_picture(self, scene: Scene) -> None:
        self.display.draw(scene)
        self.pictures[self.clock] = self.display.in_view()

    def obey(self, directive: Directive) -> None:
        """A demo can choose the present picture as its still, or give a caption."""
        if directive.kind == "still":
            self.chosen_still = self.display.still()
        elif directive.text:
            self.captions.append(Caption(self.clock, directive.text))

    def wait(self, seconds: float) -> None:
        self.clock += round(seconds * SECOND)

    @property
    def length(self) -> int:
        return self.clock + HOLD

    def still(self) -> Picture:
        """The one picture that stands for the whole film."""
        return self.chosen_still or self.display.still()

    def shots(self, tick: int = 1) -> list[Shot]:
        """Each change of picture. Of those within one `tick` of milliseconds, the last is kept."""
        by_tick = {round(time / tick): picture for time, picture in self.pictures.items()}
        shots: list[Shot] = []
        for number, picture in by_tick.items():
            if not shots or picture != shots[-1].picture:
                shots.append(Shot(number * tick, picture))
        return shots
