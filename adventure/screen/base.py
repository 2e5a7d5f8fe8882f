"""What a terminal needs of anything that it shows: a game, a replay or the menu."""

# ruff: noqa: B027  # The methods for events are empty on purpose.
from abc import ABC, abstractmethod

from adventure.core.scene import Cell, Part, Scene, Size

# A key is the character that it types, or a name such as "left", "enter" or this one.
END_OF_INPUT = "end of input"


class Screen(ABC):
    """It is told of each event, and is then asked for its scene. It ignores events by default."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.story: list[Part] = []  # These parts are waiting to be printed.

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
