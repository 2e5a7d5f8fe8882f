"""The screen of a game that plays itself: a script, a replay or a demo.

The watcher can pause it, and step through it both ways. The game itself only goes forward, so a
copy of it is kept after each reply, and stepping back shows one of those copies.
"""

import copy
from collections import deque
from collections.abc import Iterable
from typing import Any

from adventure.core.reply import Event, Reply
from adventure.core.scene import GAP, Choice, Passage, Scene, Size, Span
from adventure.core.session import Session
from adventure.screen import scenes
from adventure.screen.base import LEAVING_KEYS, Screen
from adventure.screen.camera import Camera, watchers_scene
from adventure.screen.frames import Frame

MOST_COPIES = 5_000  # The watcher can go back by this many commands.


class Playback(Screen):
    def __init__(
        self,
        session: Session[Any],
        events: Iterable[Event],
        size: Size,
        delay: float | None,
        has_controls: bool,
    ) -> None:
        super().__init__(size)
        self.has_controls = has_controls  # Without controls, a key only hurries the game along.
        self.camera = Camera(session, size, delay)
        self.frames = self.camera.frames(events)
        self.frame = Frame(Scene())  # This one is on show.
        self.copies: deque[Session[Any]] = deque(maxlen=MOST_COPIES)
        self.steps_back = 0  # The watcher is this many replies behind the game.
        self.is_paused = False
        self.was_stopped = False
        self.has_ended = False
        self.step_forward()

    def press(self, key: str) -> None:
        if not self.has_controls:
            self.tick()
        elif key.lower() in LEAVING_KEYS:
            self.was_stopped = True
        elif key == " ":
            self.is_paused = not self.is_paused
        elif key == "left":
            self.step_back()
        else:
            self.step_forward()

    def tick(self) -> None:
        """Show the next copy if the watcher has stepped back, or else the camera's next frame."""
        self.camera.size = self.size  # The window may have been resized.
        if self.steps_back:
            self.steps_back -= 1
            self.show_copy()
        elif frame := next(self.frames, None):
            self.frame = frame
            self.story += frame.scene.story
            if isinstance(frame.event, Reply):
                self.copies.append(copy.copy(self.camera.session))
        else:
            self.has_ended = True

    def step_forward(self) -> None:
        """Go on to the next reply."""
        self.tick()
        while not (self.has_ended or isinstance(self.frame.event, Reply)):
            self.tick()

    def step_back(self) -> None:
        self.is_paused = True
        if self.steps_back + 1 < len(self.copies):
            self.steps_back += 1
            if not self.frame.scene.is_page:
                words = [Span(f"◀ Back to move {self.copy_on_show.turn}", "accent")]
                self.story += [GAP, Passage([words])]
            self.show_copy()

    @property
    def copy_on_show(self) -> Session[Any]:
        return self.copies[-1 - self.steps_back]

    def show_copy(self) -> None:
        session = self.copy_on_show
        scene = watchers_scene(session, session.reply, self.size)
        self.frame = Frame(scene, self.camera.reading_time(characters=0), session.reply)
        follows_a_command = session.now.earlier is not None
        if follows_a_command and not scene.is_page:
            self.story.append(scenes.echo(scene.prompt, session.now.step.command))
        self.story += scene.story

    @property
    def is_over(self) -> bool:
        has_shown_all = self.has_ended and not self.steps_back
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
        if self.steps_back:
            return scenes.farewell(self.copy_on_show, self.frame.scene)
        return scenes.farewell(self.camera.session, self.camera.scene)
