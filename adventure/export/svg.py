"""A film as an SVG picture, still or moving. It has no script and loads nothing, not even a font.

An animation is a strip of frames, which a style sheet pulls past a window. Most lines stand in
many frames, so each is drawn once and then referred to.
"""

import io
import re
from collections.abc import Iterator, Sequence
from html import escape

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from adventure.export.film import HEIGHT, HOLD, WIDTH, Film, Picture

CELL, LINE, BASELINE = 9, 17, 13.5  # At so many pixels, the boxes of a 15-pixel font join up.
MARGIN, TOP = 16, 40
# Black, red, green, yellow, blue, magenta, cyan, white.
COLOURS = ["#1b1e28", "#ff6b6b", "#7ddf8f", "#f5d06f", "#7aa7ff", "#d890f0", "#6fd6e3", "#e4e6ee"]
PAPER, INK = COLOURS[0], COLOURS[-1]
FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace'

OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="adventure-trio" '
WINDOW = """\
{opening}width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:space="preserve">
<title>{title}</title>
<style>
text {{ font: 15px {font}; white-space: pre }}
{styles}
</style>
<defs>
{parts}
</defs>
<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>
<circle cx="22" cy="20" r="6" fill="{colours[1]}"/>
<circle cx="42" cy="20" r="6" fill="{colours[3]}"/>
<circle cx="62" cy="20" r="6" fill="{colours[2]}"/>
<text x="50%" y="25" text-anchor="middle" fill="{ink}" opacity=".55">{heading}</text>
<svg x="{margin}" y="{top}" width="{inner_width}" height="{inner_height}">
<g class="strip">
{frames}
</g>
</svg>
</svg>
"""


def as_still(film: Film) -> str:
    lines = list(film.still or film.picture())
    while len(lines) > 1 and not lines[-1].strip():
        lines.pop()
    return window(film.title, [tuple(lines)], len(lines), "")


def as_animation(film: Film) -> str:
    times: list[float] = []
    screens: list[Picture] = []
    for time, screen in film.pictures.items():
        if screens[-1:] != [screen]:
            times.append(time)
            screens.append(screen)
    length = film.clock + HOLD
    moves = [f"transform: translateY({-number * HEIGHT * LINE}px)" for number in range(len(times))]
    steps = (f"{time / length:.5%} {{ {move} }}" for time, move in zip(times, moves, strict=True))
    motion = [
        f".strip {{ {moves[-1]}; animation: play {length:.3f}s step-end infinite }}",
        "@keyframes play {",
        *steps,
        "}",
    ]
    return window(film.title, screens, HEIGHT, "\n".join(motion))


def window(title: str, screens: Sequence[Picture], rows: int, motion: str) -> str:
    parts = Parts()
    frames = [
        f'<g transform="translate(0 {number * rows * LINE})">{parts.screen(screen)}</g>'
        for number, screen in enumerate(screens)
    ]
    styles = [f".{name} {{ {rules} }}" for rules, name in parts.classes.items()]
    heading = Text(title)
    heading.truncate(WIDTH - 16, overflow="ellipsis")
    picture = WINDOW.format(
        **{"opening": OPENING, "font": FONT, "paper": PAPER, "ink": INK, "colours": COLOURS},
        **{"margin": MARGIN, "top": TOP, "inner_width": WIDTH * CELL, "inner_height": rows * LINE},
        width=WIDTH * CELL + 2 * MARGIN,
        height=TOP + rows * LINE + MARGIN,
        title=escape(title),
        heading=escape(heading.plain),
        styles="\n".join([*styles, motion]),
        parts="\n".join(parts.drawn),
        frames="\n".join(frames),
    )
    return re.sub("[\ufffe\uffff]", "\ufffd", picture)  # XML forbids these two.


class Parts:
    """The lines, and groups of lines, that have been drawn so far."""

    def __init__(self) -> None:
        self.console = Console(file=io.StringIO())
        self.drawn: list[str] = []
        self.names: dict[str | Picture, str] = {}
        self.classes: dict[str, str] = {}

    def screen(self, screen: Picture) -> str:
        """While a line is typed, all above it stay the same, so they make one part."""
        above = screen[:-1]
        if above not in self.names:
            self.define(above, "".join(self.line(line, row) for row, line in enumerate(above)))
        last = self.line(screen[-1], len(above)) if screen else ""
        return f'<use href="#{self.names[above]}"/>{last}'

    def line(self, line: str, row: int) -> str:
        if not line.strip():
            return ""
        if line not in self.names:
            self.define(line, "".join(self.runs(line)))
        return f'<use href="#{self.names[line]}" y="{row * LINE}"/>'

    def define(self, key: str | Picture, shapes: str) -> None:
        self.names[key] = f"p{len(self.names)}"
        self.drawn.append(f'<g id="{self.names[key]}">{shapes}</g>')

    def runs(self, line: str) -> Iterator[str]:
        """Each stretch of one style is pinned to its columns, whatever font the reader has."""
        column = 0
        for text, given, _ in Text.from_ansi(line).render(self.console):
            style, x, width = given or Style(), column * CELL, cell_len(text) * CELL
            column += cell_len(text)
            colour = COLOURS[(style.color.number or 0) % 8] if style.color else INK
            if style.reverse:
                yield f'<rect x="{x}" width="{width}" height="{LINE}" fill="{colour}"/>'
            if words := text.strip(" "):
                x += (len(text) - len(text.lstrip(" "))) * CELL
                name = self.class_for(style, PAPER if style.reverse else colour)
                yield (
                    f'<text class="{name}" x="{x}" y="{BASELINE}"'
                    f' textLength="{cell_len(words) * CELL}">{escape(words)}</text>'
                )

    def class_for(self, style: Style, colour: str) -> str:
        effects = {
            "font-weight: bold": style.bold,
            "font-style: italic": style.italic,
            "opacity: .55": style.dim,
            "text-decoration: underline": style.underline,
            "text-decoration: line-through": style.strike,
        }
        rules = "; ".join([f"fill: {colour}", *(rule for rule, on in effects.items() if on)])
        return self.classes.setdefault(rules, f"s{len(self.classes)}")


def is_our_svg(text: str) -> bool:
    from_version_1 = text.startswith('<svg xml:space="preserve" viewBox="0 0 ') and (
        f"<style>\n.a-matrix {{\n  font-family: {FONT};" in text[:300]
    )
    return text.startswith(OPENING) or from_version_1
