"""Choosing one row of a table with the arrow keys, as in the menu and the list of saves."""

from adventure.core.scene import Choice, Heading, Need, Scene, Size, Table
from adventure.screen.base import LEAVING_KEYS, Screen

STEPS = {"up": -1, "k": -1, "down": 1, "j": 1}
LEAPS = {"pageup": -10, "pagedown": 10}
ARROWS = [Choice("up", "", "choose"), Choice("down", "", "choose")]


class Picker(Screen):
    def __init__(self, size: Size, title: str, table: Table, here: int = 0) -> None:
        super().__init__(size)
        self.title = title
        self.table = table
        self.here = here  # The pointer is on this row.
        self.was_picked = False
        self.was_left = False

    def press(self, key: str) -> None:
        key = key.lower()
        count = len(self.table.rows)
        if key == "enter":
            self.was_picked = True
        elif key in LEAVING_KEYS:
            self.was_left = True
        elif key in STEPS:  # A step goes round from one end to the other.
            self.here = (self.here + STEPS[key]) % count
        elif key in LEAPS:  # A leap stops at the end.
            self.here = max(0, min(count - 1, self.here + LEAPS[key]))

    @property
    def is_over(self) -> bool:
        return self.was_picked or self.was_left

    @property
    def scene(self) -> Scene:
        top = Heading(self.title, f"{self.here + 1} of {len(self.table.rows):,}", Need.VITAL)
        keys = [*ARROWS, Choice("enter", "", self.title.lower()), Choice("q", "", "back")]
        return Scene([top, self.table._replace(chosen=self.here)], choices=keys)
