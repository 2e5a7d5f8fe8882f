"""What the two battle screens share."""

from rich.text import Text

from adventure.ui.widgets import FAINT


def bar(value: int, most: int, width: int, lost: int = 0) -> Text:
    """Full only when whole, and empty only at nothing. What was just `lost` is still marked."""
    filled, had = (0 if n <= 0 else max(1, width * n // most) for n in (value, value + lost))
    colour = "green" if value > most / 2 else "yellow" if value > most / 4 else "red"
    parts = ("▇" * filled, colour), ("░" * (had - filled), "red"), ("▁" * (width - had), FAINT)
    return Text.assemble(*parts)


def fitted(text: str, width: int, style: str = "") -> Text:
    line = Text(text, style)
    line.truncate(width, overflow="ellipsis", pad=True)
    return line
