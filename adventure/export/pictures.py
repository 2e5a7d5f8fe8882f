"""A film as a PNG or a GIF, for places that cannot show an SVG.

resvg draws our SVG with the machine's own fonts, and Pillow puts the frames together. Both come
with the optional extra called "pictures".
"""

from io import BytesIO
from itertools import pairwise

from PIL import Image
from PIL.PngImagePlugin import PngInfo
from resvg_py import svg_to_bytes

from adventure.core.errors import Problem
from adventure.export.display import HEIGHT
from adventure.export.film import Film
from adventure.export.shapes import PAPER
from adventure.export.svg import MAKER, as_still, window

# These are a GIF's limits, in milliseconds.
SHORTEST_FRAME = 20
LONGEST_FRAME = 600_000


def as_png(film: Film) -> bytes:
    check_fonts()
    notes = PngInfo()
    notes.add_text("Software", MAKER)
    file = BytesIO()
    image_of(as_still(film), zoom=2).save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def as_gif(film: Film) -> bytes:
    check_fonts()
    shots = film.shots(tick=SHORTEST_FRAME)
    times = [shot.start for shot in shots] + [film.length]
    lengths = [min(end - start, LONGEST_FRAME) for start, end in pairwise(times)]
    frames = (image_of(window(film.title, [shot.picture], HEIGHT)) for shot in shots)
    first_frame = next(frames)  # Pillow saves one image, and appends the others to it.
    file = BytesIO()
    first_frame.save(
        file, "GIF", save_all=True, append_images=frames, duration=lengths, loop=0, comment=MAKER
    )
    return file.getvalue()


def image_of(svg: str, zoom: int = 1) -> Image.Image:
    png = svg_to_bytes(svg, background=PAPER, zoom=zoom)
    return Image.open(BytesIO(png)).convert("RGB")


def check_fonts() -> None:
    """With no font to draw in, resvg would leave the words out and say nothing."""
    with_a_letter = image_of(window(title="", pictures=[("M",)], rows=1))
    blank = image_of(window(title="", pictures=[("",)], rows=1))
    if with_a_letter == blank:
        raise Problem("A picture needs one of the fonts DejaVu Sans Mono, Menlo and Consolas.")
