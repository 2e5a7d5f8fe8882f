"""A screen is anything that takes keys and shows a scene: a game, a replay or a menu.

A screen never touches the keyboard or the clock. The terminal, the web page and the tests each
drive it in the same way:

    while not screen.is_over:
        draw screen.scene
        wait for a key, but for no longer than screen.wait
        call screen.press(key), or screen.tick() if no key came
"""

# ruff: noqa: B027  # The methods for events are empty on purpose.
from abc import ABC, abstractmethod

from adventure.core.scene import Cell, Part, Scene, Size

# A key is the character that it types, or a name such as "left", "enter" or this one.
END_OF_INPUT = "end of input"
LEAVING_KEYS = ("q", "escape", END_OF_INPUT)  # These close a menu or a replay.


class Screen(ABC):
    def __init__(self, size: Size) -> None:
        self.size = size
        self.story: list[Part] = []  # These parts are waiting to join the text that scrolls.

    def take_story(self) -> list[Part]:
        story = self.story
        self.story = []
        return story

    @property
    @abstractmethod
    def scene(self) -> Scene:
        """What is on show now."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the screen has finished."""

    @property
    def wait(self) -> float | None:
        """The seconds until `tick` should be called, or None if only a key will change things."""
        return None

    def press(self, key: str) -> None:
        """A key was pressed, while the scene did not want a line."""

    def enter(self, line: str) -> None:
        """A line was typed, because the scene wanted one."""

    def click(self, cell: Cell, button: str) -> None:
        """A cell of the board got a "click" or a "right click"."""

    def tick(self) -> None:
        """The wait has passed."""

    def farewell(self) -> Scene:
        """What stays in the terminal afterwards."""
        return Scene()
