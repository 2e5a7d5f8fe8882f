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
        elif key in LEAVE:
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
        return Scene([top, self.marked_table()], choices=picker_keys(self.title.lower(), "back"))

    def marked_table(self) -> Table:
        """The table, with a pointer in front of the chosen row."""
        rows: list[Sequence[Words | Meter]] = []
        for number, row in enumerate(self.table.rows):
            pointer = Span("›" if number == self.here else " ", "accent")
            rows.append([[pointer], *row])
        headings = ["", *self.table.headings] if self.table.headings else []
        numbers = [column + 1 for column in self.table.numbers]
        return self.table._replace(rows=rows, headings=headings, numbers=numbers, chosen=self.here)


def picker_keys(pick: str, leave: str) -> list[Choice]:
    arrows = [Choice("up", "", "choose"), Choice("down", "", "choose")]
    return [*arrows, Choice("enter", "", pick), Choice("q", "", leave)]
