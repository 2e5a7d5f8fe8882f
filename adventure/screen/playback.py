"""Watching a script, a replay or a demo, with keys to pause it and to step through it."""

import copy
from collections import deque
from collections.abc import Iterable
from typing import Any

from adventure.core.reply import Event, Reply
from adventure.core.scene import GAP, Choice, Passage, Scene, Size, Span
from adventure.core.session import Session
from adventure.screen import pages
from adventure.screen.base import Screen
from adventure.screen.frames import Camera, Frame, resting_scene
from adventure.screen.picker import LEAVE

MEMORY = 5_000  # A replay can go back by this many commands.


class Playback(Screen):
    """The game itself only ever goes forward, so stepping back shows copies of it.

    A copy is taken after each command. `behind` holds them up to the one on show. A step back moves
    one to `ahead`, and those are shown again before the game goes on.
    """

    def __init__(
        self,
        session: Session[Any],
        events: Iterable[Event],
        size: Size,
        delay: float | None,
        has_controls: bool,
    ) -> None:
        super().__init__(size)
        self.session = session
        self.has_controls = has_controls  # Without them, a key only hurries it along.
        self.camera = Camera(session, size, delay)
        self.frames = self.camera.frames(events)
        self.is_paused = False
        self.was_stopped = False
        self.has_ended = False
        self.behind: deque[Session[Any]] = deque(maxlen=MEMORY)
        self.ahead: list[Session[Any]] = []
        self.frame = Frame(Scene())
        self.step_forward()

    def press(self, key: str) -> None:
        if not self.has_controls:
            self.tick()
        elif key.lower() in LEAVE:
            self.was_stopped = True
        elif key == " ":
            self.is_paused = not self.is_paused
        elif key == "left":
            self.step_back()
        else:
            self.step_forward()

    def tick(self) -> None:
        self.camera.size = self.size
        if self.ahead:
            self.behind.append(self.ahead.pop())
            self.show_again(self.behind[-1])
        elif frame := next(self.frames, None):
            self.frame = frame
            self.story += frame.scene.story
            if isinstance(frame.event, Reply):
                self.behind.append(copy.copy(self.session))
        else:
            self.has_ended = True

    def step_forward(self) -> None:
        """Go on to the next reply."""
        self.tick()
        while not (self.has_ended or isinstance(self.frame.event, Reply)):
            self.tick()

    def step_back(self) -> None:
        self.is_paused = True
        if len(self.behind) > 1:
            self.ahead.append(self.behind.pop())
            if not self.frame.scene.is_page:
                words = [Span(f"◀ Back to move {self.behind[-1].turn}", "accent")]
                self.story += [GAP, Passage([words])]
            self.show_again(self.behind[-1])

    def show_again(self, session: Session[Any]) -> None:
        scene = resting_scene(session, session.reply, self.size)
        self.frame = Frame(scene, self.camera.reading_time(0), session.reply)
        if not scene.is_page and session.now.earlier:
            self.story.append(pages.echo(scene.prompt, session.now.step.command))
        self.story += scene.story

    @property
    def is_over(self) -> bool:
        has_shown_all = self.has_ended and not self.ahead
        return self.was_stopped or (has_shown_all and not self.is_paused)

    @property
    def wait(self) -> float | None:
        return None if self.is_paused else self.frame.seconds

    @property
    def scene(self) -> Scene:
        controls = [
            Choice(" ", "", "go on" if self.is_paused else "pause"),
            Choice("left", "", "step"),
            Choice("right", "", "step"),
            Choice("q", "", "stop"),
        ]
        return self.frame.scene._replace(story=(), choices=controls if self.has_controls else ())

    def farewell(self) -> Scene:
        if self.ahead:
            return pages.farewell(self.behind[-1], self.frame.scene)
        return pages.farewell(self.session, self.camera.scene)
