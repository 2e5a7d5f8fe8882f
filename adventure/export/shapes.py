"""Lines of coloured text as SVG shapes.

Most lines stand in many frames of an animation. So each is drawn once, under a name, and a frame
only refers to those names with <use>.
"""

from collections.abc import Iterator
from html import escape

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from adventure.drawing.rows import CONSOLE
from adventure.export.display import Picture

CELL, LINE, BASELINE = 9, 17, 13.5  # At so many pixels, the boxes of a 15-pixel font join up.
# A terminal numbers its colours: black, red, green, yellow, blue, magenta, cyan, white.
COLOURS = ["#1b1e28", "#ff6b6b", "#7ddf8f", "#f5d06f", "#7aa7ff", "#d890f0", "#6fd6e3", "#e4e6ee"]
PAPER, INK = COLOURS[0], COLOURS[-1]


class Shapes:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self.names: dict[str | Picture, str] = {}  # Each line or group of lines has a name.
        self.classes: dict[str, str] = {}  # Each set of CSS rules has a class name.

    def screen(self, screen: Picture) -> str:
        """The lines above the last make one group, as they stay the same while it is typed."""
        above = screen[:-1]
        if above not in self.names:
            self.define(above, "".join(self.line(line, row) for row, line in enumerate(above)))
        last = self.line(screen[-1], len(above)) if screen else ""
        return f'<use href="#{self.names[above]}"/>{last}'

    def line(self, line: str, row: int) -> str:
        if not line.strip():
            return ""
        if line not in self.names:
            self.define(line, "".join(self.pieces(line)))
        return f'<use href="#{self.names[line]}" y="{row * LINE}"/>'

    def define(self, lines: str | Picture, shapes: str) -> None:
        name = f"p{len(self.names)}"
        self.names[lines] = name
        self.definitions.append(f'<g id="{name}">{shapes}</g>')

    def pieces(self, line: str) -> Iterator[str]:
        column = 0
        for segment in Text.from_ansi(line).render(CONSOLE):
            yield from self.piece(segment.text, segment.style or Style(), column)
            column += cell_len(segment.text)

    def piece(self, text: str, style: Style, column: int) -> Iterator[str]:
        """Some text in one style. It is pinned to its columns, whatever font the reader has."""
        colour = colour_of(style)
        if style.reverse:
            width = cell_len(text) * CELL
            yield f'<rect x="{column * CELL}" width="{width}" height="{LINE}" fill="{colour}"/>'
            colour = PAPER
        if words := text.strip(" "):
            indent = text.index(words)
            yield (
                f'<text class="{self.class_for(style, colour)}" x="{(column + indent) * CELL}"'
                f' y="{BASELINE}" textLength="{cell_len(words) * CELL}">{escape(words)}</text>'
            )

    def class_for(self, style: Style, colour: str) -> str:
        effects = {
            "font-weight: bold": style.bold,
            "font-style: italic": style.italic,
            "opacity: .55": style.dim,
            "text-decoration: underline": style.underline,
            "text-decoration: line-through": style.strike,
        }
        rules = [f"fill: {colour}"] + [rule for rule, is_on in effects.items() if is_on]
        return self.classes.setdefault("; ".join(rules), f"s{len(self.classes)}")


def colour_of(style: Style) -> str:
    if style.color is None or style.color.number is None:
        return INK
    return COLOURS[style.color.number]
