"""Colours, and the steps from words to lines that are ready to show."""

import io
from collections.abc import Iterable, Sequence
from functools import cache

from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from adventure.core.scene import Span, Tone

Row = Sequence[Segment]  # One line of the screen, in pieces that each have one style.

STYLES: dict[Tone, str] = {
    "": "",
    "strong": "bold",
    "faint": "dim",
    "accent": "bold cyan",
    "aside": "italic",
    "done": "dim strike",
    "unknown": "dim blue",
    "good": "bold green",
    "bad": "bold red",
    "warning": "yellow",
    "advice": "cyan",
    "prize": "bold yellow",
    "special": "bold magenta",
    "calm": "bold blue",
}

# It only lays things out, so it has no terminal. Nothing that a user wrote is taken for markup.
CONSOLE = Console(
    file=io.StringIO(), legacy_windows=False, markup=False, emoji=False, highlight=False
)


@cache
def style_of(tone: Tone, is_filled: bool = False, key: str = "") -> Style:
    """A key is kept in the style, so that a click can find it."""
    style = Style.parse(STYLES[tone])
    if is_filled:
        style += Style(reverse=True)
    if key:
        style += Style(meta={"key": key})
    return style


def text_of(words: Iterable[Span]) -> Text:
    text = Text()
    for span in words:
        text.append(span.text, style_of(span.tone, span.is_filled, span.key))
    return text


def cut_short(text: Text) -> Text:
    """The same text, set to end in "…" if it does not fit, and never to wrap."""
    text.no_wrap, text.overflow = True, "ellipsis"
    return text


def rows_of(things: Iterable[RenderableType], width: int) -> list[Row]:
    """Let rich lay out some texts, tables or panels, one below the other."""
    options = CONSOLE.options.update_width(max(1, width))
    rows: list[Row] = []
    for thing in things:
        rows += CONSOLE.render_lines(thing, options, pad=False)
    return rows


def around(centre: int, count: int, room: int) -> range:
    """Which of `count` things to show, if there is only room for some, and one must be in view."""
    start = max(0, min(centre - room // 2, count - room))
    return range(start, min(count, start + room))


def with_codes(row: Row, has_colour: bool = True) -> str:
    """The row as a terminal wants it, with escape codes for its styles."""
    pieces = []
    for text, style, _ in row:
        if style:
            style = style if has_colour else style.without_color
            text = style.render(text, color_system=ColorSystem.STANDARD)
        pieces.append(text)
    return "".join(pieces).rstrip(" ")


def without_codes(row: Row) -> str:
    return "".join(segment.text for segment in row).rstrip(" ")
