"""The menu behind a bare `adventure`."""

from typing import NamedTuple

from rich.text import Text

from adventure.ui.frames import MAX_WIDTH, Painter
from adventure.ui.terminal import END_OF_INPUT, Terminal
from adventure.ui.widgets import ACCENT, FAINT, banner, key_line


class Entry(NamedTuple):
    key: str
    section: str
    name: str
    about: str
    command: str


MENU = [
    Entry("1", "Grid", "Classic", "step into the dark and trust to luck", "grid"),
    Entry("2", "", "Lab", "an open board: plan your route", "grid --rules lab"),
    Entry("3", "", "Fair", "read the clues, and never guess", "grid --rules fair"),
    Entry("4", "", "Fair, normal", "a larger land", "grid --rules fair --level normal"),
    Entry("5", "", "Fair, hard", "clues must be read together", "grid --rules fair --level hard"),
    Entry("6", "Battle", "Classic", "fight, heal, and hope it is not dracula", "battle"),
    Entry("7", "", "Campaign", "four enemies, and every round a choice", "battle --rules campaign"),
    Entry("8", "House", "Classic", "seven rooms to walk through", "house"),
    Entry("9", "", "The manor", "Five to Midnight, a short adventure", "house --world manor"),
    Entry("r", "More", "Resume", "your latest unfinished game", "resume"),
    Entry("d", "", "Demo", "watch the three games play themselves", "demo"),
    Entry("s", "", "Scores", "the best games in this folder's log", "scores"),
]
KEYS = [("↑↓", "choose"), ("Enter", "play"), ("q", "quit")]


class Menu:
    def __init__(self) -> None:
        self.terminal = Terminal()
        self.painter = Painter()
        self.chosen = 0

    def choose(self) -> list[str] | None:
        """The arguments of the command to run, or None to leave."""
        keys = [entry.key for entry in MENU]
        self.terminal.open(page=True, keys=True)
        try:
            while True:
                self.terminal.show_page(self.draw)
                key = self.terminal.next_key().lower()
                if key in ("q", "\x1b", END_OF_INPUT):
                    return None
                step = {"up": -1, "k": -1, "down": 1, "j": 1}.get(key, 0)
                self.chosen = keys.index(key) if key in keys else (self.chosen + step) % len(MENU)
                if key in (*keys, "\r", "\n"):
                    return MENU[self.chosen].command.split()
        finally:
            self.terminal.close()

    def draw(self, width: int, height: int) -> list[str]:
        width, roomy, rows = min(width, MAX_WIDTH), height >= 22, []
        for index, entry in enumerate(MENU):
            here = index == self.chosen
            row = Text.assemble(
                (f" {entry.section:<8}", "bold"),
                (f"{'›' if here else ' '} {entry.key} ", ACCENT),
                (f" {entry.name:<13}", "bold reverse" if here else ""),
                (f"  {entry.about}", "" if here else FAINT),
            )
            row.truncate(width)
            rows += [Text(), row] if roomy and entry.section else [row]
        if roomy:
            rows += [Text(), Text(f" $ adventure {MENU[self.chosen].command}", FAINT), Text()]
        else:
            rows = rows[max(0, self.chosen + 3 - height) :][: max(1, height - 2)]
        parts = [banner("adventure", "three games, one pair of dice", width), *rows, key_line(KEYS)]
        return self.painter.lines(parts, width)[:height]

    def linger(self) -> None:
        """Leave the end of the game on the screen until it has been seen."""
        self.terminal.open(page=False, keys=True)
        try:
            self.terminal.write("Press Enter for the menu")
            while self.terminal.next_key() not in ("\r", "\n", " ", "q", "\x1b", END_OF_INPUT):
                pass
            self.terminal.write("\r\x1b[K")
        finally:
            self.terminal.close()
