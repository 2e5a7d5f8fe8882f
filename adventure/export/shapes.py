"""One line of a terminal's text, as SVG shapes.

The line is cut wherever its style changes. Each piece gets a fixed place and length, so that the
columns line up whatever font the reader has:

    <text class="bold" fill="#7ddf8f" x="18" y="13.5" textLength="72">You won.</text>
"""

from html import escape

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from adventure.drawing.rows import CONSOLE

# These sizes are in pixels. With them, the lines of a box join up in a 15-pixel font.
CELL_WIDTH = 9
LINE_HEIGHT = 17
BASELINE = 13.5
# A terminal numbers its colours: black, red, green, yellow, blue, magenta, cyan, white.
COLOURS = ["#1b1e28", "#ff6b6b", "#7ddf8f", "#f5d06f", "#7aa7ff", "#d890f0", "#6fd6e3", "#e4e6ee"]
PAPER = COLOURS[0]  # The background is black.
INK = COLOURS[-1]  # Text with no colour of its own is white.
# Each of rich's effects becomes a CSS class of the same name, with this rule.
EFFECTS = {
    "bold": "font-weight: bold",
    "italic": "font-style: italic",
    "dim": "opacity: .55",
    "underline": "text-decoration: underline",
    "strike": "text-decoration: line-through",
}


def shapes_for(line: str) -> str:
    """The SVG for a line that has a terminal's escape codes for its styles."""
    shapes = ""
    x = 0
    for text, style, _ in Text.from_ansi(line).render(CONSOLE):
        shapes += piece(text, style or Style(), x)
        x += pixels(text)
    return shapes


def piece(text: str, style: Style, x: int) -> str:
    """The SVG for some text in one style, `x` pixels from the left. Outer spaces are not drawn."""
    shapes = ""
    colour = INK
    if style.color and style.color.number is not None:
        colour = COLOURS[style.color.number]
    if style.reverse:  # The colour goes behind the letters.
        shapes = f'<rect x="{x}" width="{pixels(text)}" height="{LINE_HEIGHT}" fill="{colour}"/>'
        colour = PAPER
    if words := text.strip(" "):
        x += text.index(words) * CELL_WIDTH
        classes = " ".join(effect for effect in EFFECTS if getattr(style, effect))
        place = f'x="{x}" y="{BASELINE}" textLength="{pixels(words)}"'
        shapes += f'<text class="{classes}" fill="{colour}" {place}>{escape(words)}</text>'
    return shapes


def pixels(text: str) -> int:
    return cell_len(text) * CELL_WIDTH
