"""The menu behind a bare `adventure`."""

from typing import NamedTuple

from adventure.core.scene import GAP, Heading, Need, Passage, Scene, Size, Span, Table, Words
from adventure.screen.base import Screen
from adventure.screen.picker import LEAVE, Picker, picker_keys


class Entry(NamedTuple):
    key: str
    name: str
    about: str
    command: str


FAIR, EXPEDITION = "grid --rules fair", "battle --rules expedition"
SECTIONS = {
    "Play": [
        Entry("1", "Fair grid", "read the clues, and never guess", FAIR),
        Entry("2", "  normal", "a larger land", f"{FAIR} --level normal"),
        Entry("3", "  hard", "clues must be read together", f"{FAIR} --level hard"),
        Entry(
            "4", "  daily", "today's hard board, the same for all", f"{FAIR} --level hard --daily"
        ),
        Entry("e", "Expedition", "choose your roads, with a coach", EXPEDITION),
        Entry("t", "  daily", "today's route, the same for all", f"{EXPEDITION} --daily"),
        Entry("5", "Campaign", "four enemies, and every round a choice", "battle --rules campaign"),
        Entry("6", "The manor", "Five to Midnight, a gentle adventure", "house --world manor"),
        Entry("h", "The hotel", "The Last Guest, an adventure of puzzles", "house --world hotel"),
    ],
    "The course exercises": [
        Entry("7", "Grid", "step into the dark and trust to luck", "grid"),
        Entry("8", "Lab", "an open board: plan your route", "grid --rules lab"),
        Entry("9", "Battle", "fight, heal, and hope it is not dracula", "battle"),
        Entry("0", "House", "seven rooms to walk through", "house"),
    ],
    "More": [
        Entry("r", "Resume", "go on with a saved game", "resume"),
        Entry("w", "Watch", "replay a saved game", "replay"),
        Entry("d", "Demo", "watch the three games play themselves", "demo"),
        Entry("s", "Scores", "the best games in this folder's log", "scores"),
    ],
}
MENU = [entry for entries in SECTIONS.values() for entry in entries]


class Menu(Picker):
    def __init__(self, size: Size, here: int = 0) -> None:
        starts = {MENU.index(entries[0]): title for title, entries in SECTIONS.items()}
        table = Table([row(entry) for entry in MENU], sections=starts)
        super().__init__(size, "adventure", table, here)

    def press(self, key: str) -> None:
        """An entry's own key picks it at once."""
        for number, entry in enumerate(MENU):
            if entry.key == key.lower():
                self.here = number
                self.was_picked = True
                return
        super().press(key)

    @property
    def scene(self) -> Scene:
        top = Heading(self.title, "three games, one pair of dice", Need.VITAL)
        command = Passage([[Span(f" $ adventure {MENU[self.here].command}", "faint")]], Need.NICE)
        return Scene([top, self.marked_table(), GAP, command], choices=picker_keys("play", "quit"))


def row(entry: Entry) -> list[Words]:
    """A click anywhere on the row presses its key."""
    spans = [Span(entry.key, "accent"), Span(entry.name), Span(entry.about, "faint")]
    return [[span._replace(key=entry.key)] for span in spans]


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
