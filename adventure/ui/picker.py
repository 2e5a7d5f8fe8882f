"""Choosing one line of a list with the arrow keys, as in the menu and the list of saves."""

from collections.abc import Callable, Mapping

from rich.text import Text

from adventure.ui.frames import Painter
from adventure.ui.terminal import END_OF_INPUT, ENTER, Terminal
from adventure.ui.widgets import FAINT, MAX_WIDTH, Size, banner, key_line

LEAVE = ("q", "\x1b", END_OF_INPUT)
STEPS = {"up": -1, "k": -1, "down": 1, "j": 1}
LEAPS = {"\x1b[5~": -10, "\x1b[6~": 10}  # Page Up and Page Down

Drawer = Callable[[int, Size], list[Text]]  # from the chosen line and the room to a page


def pick(count: int, draw: Drawer, chosen: int = 0, keys: Mapping[str, int] = {}) -> int | None:
    """The number of the line that is chosen, or None. `keys` each choose one at once."""
    terminal, painter = Terminal(), Painter()

    def page(width: int, height: int) -> list[str]:
        size = Size(min(width, MAX_WIDTH), height)
        return painter.lines(draw(chosen, size), size.width)[:height]

    terminal.open(page=True, keys=True)
    try:
        while True:
            terminal.show_page(page)
            key = terminal.next_key().lower()
            if key in LEAVE:
                return None
            if key in ENTER or key in keys:
                return keys.get(key, chosen)
            chosen = (chosen + STEPS.get(key, 0)) % count
            chosen = max(0, min(count - 1, chosen + LEAPS.get(key, 0)))
    finally:
        terminal.close()


def in_view(rows: list[Text], chosen: int, height: int) -> list[Text]:
    """As many rows as fit, with the chosen one among them."""
    height = max(1, height)
    start = max(0, min(chosen - height // 2, len(rows) - height))
    return rows[start : start + height]


def pick_line(title: str, count: int, lines: Callable[[int], list[str]], chosen: int) -> int | None:
    """`lines` gives headings and then `count` rows, for a width."""

    def draw(here: int, size: Size) -> list[Text]:
        headings, *texts = lines(size.width - 3)
        rows = [Text(f"   {text}", no_wrap=True) for text in texts]
        rows[here] = Text.assemble(" › ", (texts[here], "bold reverse"), no_wrap=True)
        keys = [("↑↓", "choose"), ("Enter", title.lower()), ("q", "back")]
        return [
            banner(title, f"{here + 1} of {count:,}", size.width),
            Text(f"   {headings}", FAINT, no_wrap=True),
            *in_view(rows, here, size.height - 3),
            key_line(keys),
        ]

    return pick(count, draw, chosen)
