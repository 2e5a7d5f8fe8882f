"""Choosing one row of a table with the arrow keys, as in the menu and the list of saves."""

from collections.abc import Sequence

from adventure.core.scene import Choice, Heading, Meter, Need, Scene, Size, Span, Table, Words
from adventure.screen.base import END_OF_INPUT, Screen

LEAVE = ("q", "escape", END_OF_INPUT)
STEPS = {"up": -1, "k": -1, "down": 1, "j": 1}
LEAPS = {"pageup": -10, "pagedown": 10}


class Picker(Screen):
    def __init__(self, size: Size, title: str, table: Table, here: int = 0) -> None:
        super().__init__(size)
        self.title, self.table, self.here = title, table, here
        self.was_picked = self.was_left = False

    def press(self, key: str) -> None:
        key, count = key.lower(), len(self.table.rows)
        self.was_picked, self.was_left = key == "enter", key in LEAVE
        self.here = (self.here + STEPS.get(key, 0)) % count
        self.here = max(0, min(count - 1, self.here + LEAPS.get(key, 0)))

    @property
    def is_over(self) -> bool:
        return self.was_picked or self.was_left

    @property
    def scene(self) -> Scene:
        top = Heading(self.title, f"{self.here + 1} of {len(self.table.rows):,}", Need.VITAL)
        return Scene([top, self.marked_table()], choices=keys(self.title.lower(), "back"))

    def marked_table(self) -> Table:
        """The table, with a pointer in front of the chosen row."""
        rows: list[Sequence[Words | Meter]] = [
            [[Span("›" if number == self.here else " ", "accent")], *row]
            for number, row in enumerate(self.table.rows)
        ]
        headings = self.table.headings and ["", *self.table.headings]
        numbers = [column + 1 for column in self.table.numbers]
        return self.table._replace(rows=rows, headings=headings, numbers=numbers, chosen=self.here)


def keys(pick: str, leave: str) -> list[Choice]:
    arrows = [Choice("up", "", "choose"), Choice("down", "", "choose")]
    return [*arrows, Choice("enter", "", pick), Choice("q", "", leave)]


class Pause(Screen):
    """Leaves what a command has written in view, until the player has seen it."""

    has_been_seen = False

    def press(self, key: str) -> None:
        self.has_been_seen = key.lower() in ("enter", " ", *LEAVE)

    @property
    def is_over(self) -> bool:
        return self.has_been_seen

    @property
    def scene(self) -> Scene:
        return Scene(prompt=[Span("Press Enter for the menu")])
