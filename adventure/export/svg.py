"""A film as an SVG picture, still or moving. It has no script and loads nothing, not even a font.

An animation is a tall strip of frames, which a style sheet pulls past a window. Most lines
stand in many frames, so each line is drawn once under a name, and a frame only refers to it.
"""

from collections.abc import Sequence
from html import escape
from itertools import chain

from rich.text import Text

from adventure.core.scene import Size
from adventure.export.display import HEIGHT, WIDTH, Picture
from adventure.export.film import SECOND, Film
from adventure.export.shapes import CELL_WIDTH, EFFECTS, INK, LINE_HEIGHT, PAPER, shapes_for

MARGIN = 16  # This size and the next two are in pixels.
TITLE_BAR = 40
FRAME_HEIGHT = HEIGHT * LINE_HEIGHT
TITLE_WIDTH = WIDTH - 16  # A longer title would run into the window's three buttons.
FONT = '"DejaVu Sans Mono", Menlo, Consolas, monospace'
EFFECT_RULES = "\n".join(f".{effect} {{ {rule} }}" for effect, rule in EFFECTS.items())
MAKER = "adventure-trio"  # Each of our pictures has this near its start.
OPENING = f'<svg xmlns="http://www.w3.org/2000/svg" class="{MAKER}" '
# The pictures of version 1.0 do not name their maker, but have both of these near their start.
OLD_OPENING = '<svg xml:space="preserve" viewBox="0 0 '
OLD_STYLE = f"<style>\n.a-matrix {{\n  font-family: {FONT};"


def as_still(film: Film) -> str:
    """The one picture that stands for the film, without the blank lines at its foot."""
    picture = film.still()
    while len(picture) > 1 and not picture[-1].strip():
        picture = picture[:-1]
    return window(film.title, [picture], len(picture))


def as_animation(film: Film) -> str:
    """The whole film. Each keyframe says at what percentage of its length a picture appears."""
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
    """The CSS that moves the strip up, so that the frame at this place is in the window."""
    return f"transform: translateY({-place * FRAME_HEIGHT}px)"


def window(title: str, pictures: Sequence[Picture], rows: int, motion: str = "") -> str:
    """A terminal's window, which shows one picture at a time. `motion` is CSS that moves them."""
    inner = Size(WIDTH * CELL_WIDTH, rows * LINE_HEIGHT)
    width = inner.width + 2 * MARGIN
    height = TITLE_BAR + inner.height + MARGIN
    names = names_for_lines(pictures)
    drawn = "\n".join(f'<g id="{name}">{shapes_for(line)}</g>' for line, name in names.items())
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
{drawn}
</defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<circle cx="22" cy="20" r="6" fill="#ff6b6b"/>
<circle cx="42" cy="20" r="6" fill="#f5d06f"/>
<circle cx="62" cy="20" r="6" fill="#7ddf8f"/>
<text x="50%" y="25" text-anchor="middle" fill="{INK}" opacity=".55">{escape(heading.plain)}</text>
<svg x="{MARGIN}" y="{TITLE_BAR}" width="{inner.width}" height="{inner.height}">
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


def frame(picture: Picture, names: dict[str, str], place: int) -> str:
    lines = ""
    for row, line in enumerate(picture):
        if line in names:
            lines += f'<use href="#{names[line]}" y="{row * LINE_HEIGHT}"/>'
    return f'<g transform="translate(0 {place * FRAME_HEIGHT})">{lines}</g>'


def is_our_svg(text: str) -> bool:
    """Whether this program wrote the text, so that a new export may replace it."""
    if text.startswith(OLD_OPENING):
        return OLD_STYLE in text[:300]  # The style came within this many characters.
    return text.startswith(OPENING)
