"""The screen of the menu, which `adventure` opens. What the menu offers is in entries.py."""

import shlex

from adventure.core.scene import GAP, Choice, Heading, Need, Passage, Scene, Size, Span, Table
from adventure.screen.entries import Entry, Sections
from adventure.screen.picker import ARROWS, Picker

TITLE = "adventure"


class Menu(Picker):
    """One page of the menu. `here` is the number of the entry that the pointer is on."""

    def __init__(self, size: Size, sections: Sections, title: str = TITLE, here: int = 0) -> None:
        self.entries: list[Entry] = []
        first_rows = {}  # Each section's name stands above the row with this number.
        for name, entries in sections.items():
            first_rows[len(self.entries)] = name
            self.entries += entries
        table = Table([row(entry) for entry in self.entries], sections=first_rows)
        super().__init__(size, title, table, here)

    @property
    def entry(self) -> Entry:
        return self.entries[self.here]

    def press(self, key: str) -> None:
        """An entry's own key picks it at once. The arrows also go in and out of a page."""
        keys = [entry.key for entry in self.entries]
        if key.lower() in keys:
            self.here = keys.index(key.lower())
            self.was_picked = True
        elif key == "right" and self.entry.inside:
            self.was_picked = True
        elif key == "left" and self.title != TITLE:
            self.was_left = True
        else:
            super().press(key)

    @property
    def scene(self) -> Scene:
        top = Heading(self.title, "three games, one pair of dice", Need.VITAL)
        command = f" $ adventure {shlex.join(self.entry.args)}" if self.entry.args else ""
        foot = Passage([[Span(command, "faint")]], Need.NICE)
        leave = "quit" if self.title == TITLE else "back"
        keys = [*ARROWS, Choice("enter", "", "open"), Choice("q", "", leave)]
        return Scene([top, self.table._replace(chosen=self.here), GAP, foot], choices=keys)


def row(entry: Entry) -> list[list[Span]]:
    """An entry as three cells of the table. A click on any of them presses the entry's key."""
    name = f"{entry.name} ›" if entry.inside else entry.name
    spans = [Span(entry.key, "accent"), Span(name), Span(entry.about, entry.tone)]
    return [[span._replace(key=entry.key)] for span in spans]
