"""A film as an SVG picture, still or moving. It has no script and loads nothing, not even a font.

An animation is a tall strip of frames, which a style sheet pulls past a window. Most lines
stand in many frames, so each line is drawn once under a name, and a frame only refers to it.
"""

from collections.abc import Sequence
from html import escape
from itertools import chain

from rich.text import Text

from adventure.export.display import HEIGHT, WIDTH, Picture
from adventure.export.film import SECOND, Film
from adventure.export.shapes import CELL_WIDTH, EFFECTS, INK, LINE_HEIGHT, PAPER, shapes_for

MARGIN, TITLE_BAR = 16, 40  # These are in pixels.
FRAME_HEIGHT = HEIGHT * LINE_HEIGHT
TITLE_WIDTH = WIDTH - 16  # A longer title would run into the window's three buttons.
FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace'
EFFECT_RULES = "\n".join(f".{effect} {{ {rule} }}" for effect, rule in EFFECTS.items())
MAKER = "adventure-trio"  # Each of our pictures has this near its start.
OPENING = f'<svg xmlns="http://www.w3.org/2000/svg" class="{MAKER}" '


def as_still(film: Film) -> str:
    """The blank lines at the foot are left off."""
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
    for place, shot in enumerate(shots):
        motion.append(f"{shot.start / film.length:.5%} {{ {pull_to(place)} }}")
    motion.append("}")
    return window(film.title, [shot.picture for shot in shots], HEIGHT, "\n".join(motion))


def pull_to(place: int) -> str:
    return f"transform: translateY({-place * FRAME_HEIGHT}px)"


def window(title: str, pictures: Sequence[Picture], rows: int, motion: str = "") -> str:
    """A terminal's window, which shows one picture at a time. `motion` is CSS that moves them."""
    inner_width, inner_height = WIDTH * CELL_WIDTH, rows * LINE_HEIGHT
    width, height = inner_width + 2 * MARGIN, TITLE_BAR + inner_height + MARGIN
    names = names_for_lines(pictures)
    definitions = "\n".join(definition(line, name) for line, name in names.items())
    strip = "\n".join(frame(picture, names, place) for place, picture in enumerate(pictures))
    heading = Text(title)
    heading.truncate(TITLE_WIDTH, overflow="ellipsis")
    svg = f"""\
{OPENING}width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:space="preserve">
<title>{escape(title)}</title>
<style>
text {{ font: 15px {FONT}; white-space: pre }}
{EFFECT_RULES}
{motion}
</style>
<defs>
{definitions}
</defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<circle cx="22" cy="20" r="6" fill="#ff6b6b"/>
<circle cx="42" cy="20" r="6" fill="#f5d06f"/>
<circle cx="62" cy="20" r="6" fill="#7ddf8f"/>
<text x="50%" y="25" text-anchor="middle" fill="{INK}" opacity=".55">{escape(heading.plain)}</text>
<svg x="{MARGIN}" y="{TITLE_BAR}" width="{inner_width}" height="{inner_height}">
<g class="strip">
{strip}
</g>
</svg>
</svg>
"""
    return svg.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")  # XML forbids these two.


def names_for_lines(pictures: Sequence[Picture]) -> dict[str, str]:
    names: dict[str, str] = {}
    for line in chain(*pictures):
        if line.strip() and line not in names:
            names[line] = f"p{len(names)}"
    return names


def definition(line: str, name: str) -> str:
    return f'<g id="{name}">{shapes_for(line)}</g>'


def frame(picture: Picture, names: dict[str, str], place: int) -> str:
    lines = ""
    for row, line in enumerate(picture):
        if line in names:
            lines += f'<use href="#{names[line]}" y="{row * LINE_HEIGHT}"/>'
    return f'<g transform="translate(0 {place * FRAME_HEIGHT})">{lines}</g>'


def is_our_svg(text: str) -> bool:
    if text.startswith('<svg xml:space="preserve" viewBox="0 0 '):  # Version 1.0 began like this.
        return f"<style>\n.a-matrix {{\n  font-family: {FONT};" in text[:300]
    return text.startswith(OPENING)
