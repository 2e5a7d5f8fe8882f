"""A film as an SVG picture, still or moving. It has no script and loads nothing, not even a font.

An animation is a tall strip of frames, which a style sheet pulls past a window.
"""

import re
from collections.abc import Sequence
from html import escape

from rich.text import Text

from adventure.export.display import HEIGHT, WIDTH, Picture
from adventure.export.film import SECOND, Film
from adventure.export.shapes import CELL_WIDTH, COLOURS, INK, LINE_HEIGHT, PAPER, Shapes

MARGIN, TITLE_BAR = 16, 40  # These are in pixels.
TITLE_WIDTH = WIDTH - 16  # A longer title would run into the window's three buttons.
FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace'
RED, GREEN, YELLOW = COLOURS[1:4]
NEWLINE = "\n"
MAKER = "adventure-trio"  # Each of our pictures has this near its start.
OPENING = f'<svg xmlns="http://www.w3.org/2000/svg" class="{MAKER}" '


def as_still(film: Film) -> str:
    picture = film.still()
    while len(picture) > 1 and not picture[-1].strip():
        picture = picture[:-1]
    return window(film.title, [picture], len(picture))


def as_animation(film: Film) -> str:
    shots = film.shots()
    last = pull_to(len(shots) - 1)  # A viewer that cannot animate shows the last frame.
    motion = [
        f".strip {{ {last}; animation: play {film.length / SECOND:.3f}s step-end infinite }}",
        "@keyframes play {",
    ]
    for number, shot in enumerate(shots):
        motion.append(f"{shot.start / film.length:.5%} {{ {pull_to(number)} }}")
    motion.append("}")
    return window(film.title, [shot.picture for shot in shots], HEIGHT, "\n".join(motion))


def pull_to(frame: int) -> str:
    return f"transform: translateY({-frame * HEIGHT * LINE_HEIGHT}px)"


def window(title: str, pictures: Sequence[Picture], rows: int, motion: str = "") -> str:
    """A terminal's window, which shows one picture at a time. `motion` is CSS that moves them."""
    inner_width, inner_height = WIDTH * CELL_WIDTH, rows * LINE_HEIGHT
    width, height = inner_width + 2 * MARGIN, TITLE_BAR + inner_height + MARGIN
    shapes = Shapes()
    frames = []
    for number, picture in enumerate(pictures):
        drawing = shapes.picture(picture)
        frames.append(f'<g transform="translate(0 {number * inner_height})">{drawing}</g>')
    styles = [f".{name} {{ {rules} }}" for rules, name in shapes.classes.items()]
    heading = Text(title)
    heading.truncate(TITLE_WIDTH, overflow="ellipsis")
    svg = f"""\
{OPENING}width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:space="preserve">
<title>{escape(title)}</title>
<style>
text {{ font: 15px {FONT}; white-space: pre }}
{NEWLINE.join([*styles, motion])}
</style>
<defs>
{NEWLINE.join(shapes.definitions)}
</defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<circle cx="22" cy="20" r="6" fill="{RED}"/>
<circle cx="42" cy="20" r="6" fill="{YELLOW}"/>
<circle cx="62" cy="20" r="6" fill="{GREEN}"/>
<text x="50%" y="25" text-anchor="middle" fill="{INK}" opacity=".55">{escape(heading.plain)}</text>
<svg x="{MARGIN}" y="{TITLE_BAR}" width="{inner_width}" height="{inner_height}">
<g class="strip">
{NEWLINE.join(frames)}
</g>
</svg>
</svg>
"""
    return re.sub("[\ufffe\uffff]", "\ufffd", svg)  # XML forbids these two characters.


def is_our_svg(text: str) -> bool:
    if text.startswith('<svg xml:space="preserve" viewBox="0 0 '):  # Version 1.0 began like this.
        return f"<style>\n.a-matrix {{\n  font-family: {FONT};" in text[:300]
    return text.startswith(OPENING)
