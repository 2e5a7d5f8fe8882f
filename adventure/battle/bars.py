"""What the two battle screens share."""

from rich.text import Text

from adventure.ui.widgets import FAINT

ROOMY = 64  # columns that the full tables need


def bar(value: int, most: int, width: int) -> Text:
    """Full only when whole, and empty only at nothing."""
    filled = 0 if value <= 0 else max(1, width * value // most)
    colour = "green" if value > most / 2 else "yellow" if value > most / 4 else "red"
    return Text.assemble(("▇" * filled, colour), ("▁" * (width - filled), FAINT))


def fitted(text: str, width: int, style: str = "") -> Text:
    line = Text(text, style)
    line.truncate(width, overflow="ellipsis", pad=True)
    return line
