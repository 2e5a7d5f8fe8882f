"""The menu behind a bare `adventure`."""

from typing import NamedTuple

from rich.text import Text

from adventure.ui.picker import LEAVE, in_view, pick
from adventure.ui.terminal import ENTER, Terminal
from adventure.ui.widgets import ACCENT, FAINT, Size, banner, key_line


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
KEYS = [("↑↓", "choose"), ("Enter", "play"), ("q", "quit")]
FULL_WIDTH, FULL_HEIGHT = 57, 24  # which the descriptions, and the command, need


def choose(chosen: int) -> int | None:
    """The number of an entry, or None to leave."""
    return pick(len(MENU), draw, chosen, {entry.key: n for n, entry in enumerate(MENU)})


def draw(chosen: int, size: Size) -> list[Text]:
    roomy, rows, place = size.height >= FULL_HEIGHT, list[Text](), 0
    for section, entries in SECTIONS.items():
        if size.height >= len(MENU) + len(SECTIONS) + 2:
            rows.append(Text(f" {section}", "bold"))
        for entry in entries:
            here = entry is MENU[chosen]
            place = len(rows) if here else place
            about = f"  {entry.about}" if size.width >= FULL_WIDTH else ""
            rows.append(
                Text.assemble(
                    (f" {'›' if here else ' '} {entry.key} ", ACCENT),
                    (f" {entry.name:<10}", "bold reverse" if here else ""),
                    (about, "" if here else FAINT),
                )
            )
    if roomy:
        rows += [Text(), Text(f" $ adventure {MENU[chosen].command}", FAINT)]
    top = banner("adventure", "three games, one pair of dice", size.width)
    return [top, *in_view(rows, place, size.height - 2), key_line(KEYS)]


def linger() -> None:
    """Leave what a command has written on the screen until it has been seen."""
    terminal = Terminal()
    terminal.open(page=False, keys=True)
    try:
        terminal.write("Press Enter for the menu")
        while terminal.next_key() not in (*ENTER, *LEAVE, " "):
            pass
        terminal.write("\r\x1b[K")
    finally:
        terminal.close()
