"""A film as an SVG picture, still or moving. It has no script and loads nothing, not even a font.

An animation is a tall strip of frames, which a style sheet pulls past a window.
"""

import re
from collections.abc import Sequence
from html import escape

from rich.text import Text

from adventure.export.film import HEIGHT, HOLD, WIDTH, Film, Picture
from adventure.export.shapes import CELL, COLOURS, INK, LINE, PAPER, Shapes

MARGIN, TOP = 16, 40  # These are in pixels.
TITLE_WIDTH = WIDTH - 16  # A longer title would run into the window's three buttons.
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
    length = film.clock + HOLD
    screens: list[Picture] = []
    keyframes = []
    for time, screen in film.pictures.items():
        if not screens or screen != screens[-1]:
            keyframes.append(f"{time / length:.5%} {{ {pull_to(len(screens))} }}")
            screens.append(screen)
    # A viewer that cannot animate shows the last frame.
    last = pull_to(len(screens) - 1)
    motion = [
        f".strip {{ {last}; animation: play {length:.3f}s step-end infinite }}",
        "@keyframes play {",
        *keyframes,
        "}",
    ]
    return window(film.title, screens, HEIGHT, "\n".join(motion))


def pull_to(frame: int) -> str:
    return f"transform: translateY({-frame * HEIGHT * LINE}px)"


def window(title: str, screens: Sequence[Picture], rows: int, motion: str) -> str:
    shapes = Shapes()
    frames = [
        f'<g transform="translate(0 {number * rows * LINE})">{shapes.screen(screen)}</g>'
        for number, screen in enumerate(screens)
    ]
    styles = [f".{name} {{ {rules} }}" for rules, name in shapes.classes.items()]
    heading = Text(title)
    heading.truncate(TITLE_WIDTH, overflow="ellipsis")
    picture = WINDOW.format(
        opening=OPENING,
        font=FONT,
        paper=PAPER,
        ink=INK,
        colours=COLOURS,
        margin=MARGIN,
        top=TOP,
        inner_width=WIDTH * CELL,
        inner_height=rows * LINE,
        width=WIDTH * CELL + 2 * MARGIN,
        height=TOP + rows * LINE + MARGIN,
        title=escape(title),
        heading=escape(heading.plain),
        styles="\n".join([*styles, motion]),
        parts="\n".join(shapes.definitions),
        frames="\n".join(frames),
    )
    return re.sub("[\ufffe\uffff]", "\ufffd", picture)  # XML forbids these two characters.


def is_our_svg(text: str) -> bool:
    from_version_1 = text.startswith('<svg xml:space="preserve" viewBox="0 0 ') and (
        f"<style>\n.a-matrix {{\n  font-family: {FONT};" in text[:300]
    )
    return text.startswith(OPENING) or from_version_1
