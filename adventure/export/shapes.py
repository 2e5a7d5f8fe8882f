"""Lines of coloured text as SVG shapes.

Most lines stand in many frames of an animation. So each is drawn once, under a name, and a frame
only refers to it:

    <g id="p7"><text ...>You won.</text></g>        This is the line's definition.
    <use href="#p7" y="34"/>                        This puts it in the third row of a frame.
"""

from html import escape

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from adventure.drawing.rows import CONSOLE
from adventure.export.display import Picture

# These sizes are in pixels. With them, the lines of a box join up in a 15-pixel font.
CELL_WIDTH, LINE_HEIGHT, BASELINE = 9, 17, 13.5
# A terminal numbers its colours: black, red, green, yellow, blue, magenta, cyan, white.
COLOURS = ["#1b1e28", "#ff6b6b", "#7ddf8f", "#f5d06f", "#7aa7ff", "#d890f0", "#6fd6e3", "#e4e6ee"]
PAPER, INK = COLOURS[0], COLOURS[-1]


class Shapes:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self.names: dict[str | Picture, str] = {}  # Each line or group of lines has a name.
        self.classes: dict[str, str] = {}  # Each set of CSS rules has a class name.

    def picture(self, picture: Picture) -> str:
        """The lines above the last make one group, as they stay the same while it is typed."""
        above, last = picture[:-1], picture[-1]
        if above not in self.names:
            self.define(above, "".join(self.line(line, row) for row, line in enumerate(above)))
        return f'<use href="#{self.names[above]}"/>' + self.line(last, len(above))

    def line(self, line: str, row: int) -> str:
        if not line.strip():
            return ""
        if line not in self.names:
            self.define(line, self.shapes_for(line))
        return f'<use href="#{self.names[line]}" y="{row * LINE_HEIGHT}"/>'

    def define(self, lines: str | Picture, shapes: str) -> None:
        name = f"p{len(self.names)}"
        self.names[lines] = name
        self.definitions.append(f'<g id="{name}">{shapes}</g>')

    def shapes_for(self, line: str) -> str:
        shapes = ""
        x = 0
        for text, style, _ in Text.from_ansi(line).render(CONSOLE):
            shapes += self.piece(text, style or Style(), x)
            x += pixels(text)
        return shapes

    def piece(self, text: str, style: Style, x: int) -> str:
        """Some text in one style. Its place and length are fixed, whatever font the reader has."""
        shapes = ""
        colour = colour_of(style)
        if style.reverse:
            shapes = (
                f'<rect x="{x}" width="{pixels(text)}" height="{LINE_HEIGHT}" fill="{colour}"/>'
            )
            colour = PAPER
        if words := text.strip(" "):
            x += text.index(words) * CELL_WIDTH
            place = f'x="{x}" y="{BASELINE}" textLength="{pixels(words)}"'
            name = self.class_for(style, colour)
            shapes += f'<text class="{name}" {place}>{escape(words)}</text>'
        return shapes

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


def pixels(text: str) -> int:
    return cell_len(text) * CELL_WIDTH


def colour_of(style: Style) -> str:
    if style.color is None or style.color.number is None:
        return INK
    return COLOURS[style.color.number]
