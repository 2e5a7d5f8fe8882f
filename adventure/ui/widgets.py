"""Colours, and the small pieces that every screen is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from adventure.core.reply import Reply

Layout = Sequence[RenderableType]

MAX_WIDTH = 80
ACCENT, GOOD, BAD, FAINT = "bold cyan", "bold green", "bold red", "dim"
REPLY_STYLES = {"refused": "yellow", "hint": "cyan"}
LINE_STYLES = {
    "gain": GOOD,
    "danger": BAD,
    "tally": FAINT,
    "items": "bold yellow",
    "dark": "italic",
    "heading": "bold",
}


class Size(NamedTuple):
    width: int
    height: int


def messages(reply: Reply) -> list[Text]:
    """A reply's lines, each coloured by its kind."""
    texts = []
    for line in reply.say:
        text = Text(line.text, REPLY_STYLES.get(reply.kind) or LINE_STYLES.get(line.kind, ""))
        if line.stress:
            text.stylize(ACCENT if line.kind == "usage" else "bold", *line.stress)
        texts.append(text)
    return texts


def caption(text: str) -> Text:
    return Text.assemble(("▌ ", "magenta"), (text, "bold magenta"))


def banner(left: str, right: str, width: int) -> Text:
    """A rule across the screen, with words at each end."""
    line, end = Text.assemble(("── ", FAINT), (left, ACCENT), " "), Text(f" {right} ──", FAINT)
    if not right or line.cell_len + end.cell_len > width:
        end = Text()
    line.append("─" * (width - line.cell_len - end.cell_len), FAINT)
    line.append(end).truncate(width, overflow="ellipsis")
    return line


def key_line(keys: Sequence[tuple[str, str]], gap: str = "   ") -> Text:
    return Text(gap).join(Text.assemble((key, ACCENT), " ", (what, FAINT)) for key, what in keys)


def padded(lines: Sequence[Text], height: int, width: int) -> list[Text]:
    """With blank lines after them, so that what stands below does not jump about."""
    used = sum(1 + line.cell_len // (width + 1) for line in lines)
    return [*lines, *[Text()] * (height - used)]
