"""A screen that waits for Enter, so that the menu does not cover what a command has printed."""

from adventure.core.scene import Scene, Span
from adventure.screen.base import LEAVING_KEYS, Screen


class Pause(Screen):
    has_been_seen = False

    def press(self, key: str) -> None:
        self.has_been_seen = key.lower() in ("enter", " ", *LEAVING_KEYS)

    @property
    def is_over(self) -> bool:
        return self.has_been_seen

    @property
    def scene(self) -> Scene:
        return Scene(prompt=[Span("Press Enter for the menu")])
