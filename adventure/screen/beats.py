"""Showing the beats that lead up to a scene, such as the rounds of a fight, one by one."""

from collections.abc import Sequence

from adventure.core.scene import Choice, Scene, Span

BEAT_SECONDS = 0.25


def beat_seconds(scene: Scene, delay: float | None) -> float:
    """How long each of a scene's beats is shown. --delay can slow all but the quick ones."""
    seconds = BEAT_SECONDS if delay is None else delay
    return min(seconds, scene.quick_beat) if scene.quick_beat else seconds


class Beats:
    """The beats that are still to be shown on the way to the `goal`. The first is on show."""

    def __init__(self, goal: Scene, delay: float | None) -> None:
        self.goal = goal
        self.seconds = beat_seconds(goal, delay)
        self.scenes = list(goal.beats) if self.seconds else []
        # The first tick comes at once. A key that comes even sooner was typed ahead.
        self.has_begun = False

    @property
    def wait(self) -> float:
        return self.seconds if self.has_begun else 0

    def tick(self) -> None:
        if self.has_begun:
            self.scenes.pop(0)
        self.has_begun = True

    def skip(self) -> bool:
        """A key has come. Returns whether it meant only to skip, and is no command."""
        was_a_skip = bool(self.scenes) and self.has_begun and not self.goal.quick_beat
        self.scenes = []
        return was_a_skip

    def scene(self, choices: Sequence[Choice]) -> Scene:
        if self.goal.quick_beat:
            return self.scenes[0]._replace(prompt=self.goal.prompt, choices=choices)
        return self.scenes[0]._replace(prompt=[Span("Press any key to skip to the end")])
