"""Writing a film to files. An export never replaces a file that we did not make ourselves.

The `paths` of the exports are given by their options, like {"svg": "game.svg"}.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec

from adventure.core.errors import Problem, WrongUsage
from adventure.export.cast import as_cast, is_our_cast
from adventure.export.film import Film
from adventure.export.svg import MAKER, as_animation, as_still, is_our_svg
from adventure.storage.files import MAX_ARCHIVE, decode, explained, read_bytes
from adventure.storage.wholefile import replace
from adventure.terminal import streams

STANDARD_OUTPUT = "-"
AS_TEXT = {"cast": as_cast, "svg": as_still, "animation": as_animation}
ENDINGS = {"cast": [".cast"], "svg": [".svg", ".png"], "animation": [".svg", ".gif"]}
# A name with one of these endings promises a format. Any other name may hold any export.
KNOWN_ENDINGS = (".cast", ".svg", ".gif", ".png", ".jpg", ".jpeg", ".webp", ".mp4", ".webm", ".pdf")
BITMAP_OPENINGS = (b"\x89PNG", b"GIF8")  # A bitmap is a PNG or a GIF, which begin like this.
BITMAP_HEAD = 1_000  # Our bitmaps name their maker within so many bytes.
INSTALL_PICTURES = 'In the folder that you installed from, run: pip install ".[pictures]"'


def check_paths(paths: dict[str, str]) -> None:
    """Refuse bad paths before any work is done."""
    different_files = {os.path.realpath(path) for path in paths.values()}
    if len(different_files) < len(paths):
        raise WrongUsage("Each export needs a file of its own.")
    for option, path in paths.items():
        check_ending(option, path)
        check_replaceable(path, is_an_export)


def check_ending(option: str, path: str) -> None:
    """The name must suit the option, and the libraries for that format must be installed."""
    stem, ending = os.path.splitext(path)
    if ending.lower() in KNOWN_ENDINGS and ending.lower() not in ENDINGS[option]:
        names = " or ".join(stem + right for right in ENDINGS[option])
        raise WrongUsage(f"--{option} cannot write a {ending} file. Call it {names}.")
    if is_bitmap(path) and not (find_spec("PIL") and find_spec("resvg_py")):
        raise Problem(f"A {ending} file needs the extra called pictures. {INSTALL_PICTURES}")


def write_film(film: Film, paths: dict[str, str]) -> None:
    for option, path in paths.items():
        if is_bitmap(path):
            from adventure.export.pictures import as_gif, as_png  # Its libraries are optional.

            write_bytes(path, as_png(film) if option == "svg" else as_gif(film))
        else:
            write(path, AS_TEXT[option](film))


def is_bitmap(path: str) -> bool:
    _, ending = os.path.splitext(path)
    return ending.lower() in (".png", ".gif")


def is_an_export(data: bytes) -> bool:
    if data.startswith(BITMAP_OPENINGS):
        return MAKER.encode() in data[:BITMAP_HEAD]
    text = decode(data)
    return is_our_cast(text) or is_our_svg(text)


def check_replaceable(path: str, is_ours: Callable[[bytes], bool]) -> None:
    """We may replace an empty file, or one whose content `is_ours`, but nothing else."""
    if path == STANDARD_OUTPUT or not os.path.isfile(path):
        return
    with explained(f"Cannot write {path}"):  # This turns an OSError into a message for the user.
        may_replace = os.path.getsize(path) == 0
        with suppress(Problem, UnicodeError):  # A file that cannot be read is not ours.
            may_replace = may_replace or is_ours(read_bytes(path, MAX_ARCHIVE))
        if not may_replace:
            raise OSError("it holds something else, which is never overwritten")
        if not os.access(path, os.W_OK):
            raise OSError("it is read-only")


def write(path: str, text: str) -> None:
    if path == STANDARD_OUTPUT:
        streams.write_file_text(text)
    else:
        write_bytes(path, text.encode())


def write_bytes(path: str, data: bytes) -> None:
    with explained(f"Cannot write {path}"):
        if os.path.exists(path) and not os.path.isfile(path):  # It is a device or a named pipe.
            with open(path, "wb") as file:
                file.write(data)
        else:
            replace(os.path.realpath(path), data)
    streams.tell(f"Wrote {path}.")
