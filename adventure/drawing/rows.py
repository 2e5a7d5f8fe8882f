"""Rows of coloured text, which are what every part of a scene is drawn as.

A game says only which *tone* its words have, such as "warning". This module picks the colour. The
library rich then does the layout, and gives back rows. A row is a list of rich's *segments*, and
each segment is some text in one style:

    [Span("Score "), Span("3", "strong")]  ──►  [Segment("Score "), Segment("3", bold)]
"""

import io
from collections.abc import Iterable
from functools import cache

from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from adventure.core.scene import Span, Tone

Row = list[Segment]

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

# This console only lays things out, and never prints. It takes no text for markup.
CONSOLE = Console(
    file=io.StringIO(), legacy_windows=False, markup=False, emoji=False, highlight=False
)


@cache
def style_of(tone: Tone, is_filled: bool = False, key: str = "") -> Style:
    """If a click on the text should press a key, that key is kept in the style."""
    style = Style.parse(STYLES[tone])
    if is_filled:
        style += Style(reverse=True)
    if key:
        style += Style(meta={"key": key})
    return style


def row_of(words: Iterable[Span]) -> Row:
    """The words as one row, however long it is."""
    return [Segment(span.text, style_of(span.tone, span.is_filled, span.key)) for span in words]


def text_of(words: Iterable[Span]) -> Text:
    """The words as a text, which rich can wrap or put in a table."""
    text = Text()
    for segment in row_of(words):
        text.append(segment.text, segment.style)
    return text


def unwrapped(words: Iterable[Span]) -> Text:
    """The words as a text that stays on one line, and ends in "…" if it does not fit."""
    text = text_of(words)
    text.no_wrap = True
    text.overflow = "ellipsis"
    return text


def laid_out(things: Iterable[RenderableType], width: int) -> list[Row]:
    """Let rich lay out some texts, tables or panels, one below the other."""
    options = CONSOLE.options.update_width(max(1, width))
    rows: list[Row] = []
    for thing in things:
        rows += CONSOLE.render_lines(thing, options, pad=False)
    return rows


def width_of(row: Row) -> int:
    return Segment.get_line_length(row)


def scrolled_to(chosen: int, count: int, room: int) -> range:
    """Which of `count` things to show, when only `room` of them fit and one must be in view."""
    centred_start = chosen - room // 2
    start = max(0, min(centred_start, count - room))
    return range(start, min(count, start + room))


def with_codes(row: Row, has_colour: bool = True) -> str:
    """The row as a terminal wants it, with escape codes for its styles."""
    pieces = []
    for segment in row:
        if segment.style:
            style = segment.style if has_colour else segment.style.without_color
            pieces.append(style.render(segment.text, color_system=ColorSystem.STANDARD))
        else:
            pieces.append(segment.text)
    return "".join(pieces).rstrip(" ")


def without_codes(row: Row) -> str:
    return "".join(segment.text for segment in row).rstrip(" ")
