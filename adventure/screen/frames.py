"""A frame is a scene with the time for which it stays on show, as in a film."""

from typing import NamedTuple

from adventure.core.reply import Directive, Reply
from adventure.core.scene import Scene

BEAT_SECONDS = 0.25


class Frame(NamedTuple):
    scene: Scene
    seconds: float = 0
    event: Reply | Directive | None = None  # This is None for a beat, for typing and for waiting.


def beat_frames(goal: Scene, delay: float | None) -> list[Frame]:
    """The frames that lead up to a scene, such as the rounds of a fight before its result.

    `delay` is the --delay option, if it was given. With a delay of 0, there are no such frames.
    """
    seconds = BEAT_SECONDS if delay is None else delay
    if goal.quick_beat:  # The scene sets this limit on the seconds of each beat.
        seconds = min(seconds, goal.quick_beat)
    return [Frame(beat, seconds) for beat in goal.beats] if seconds else []
