"""Plain stand-ins for characters that a stream's encoding lacks, such as "+" for "┌" in ASCII."""

import codecs
import sys
import unicodedata

# One character stands for one, so that tables keep their shape.
LOOKALIKES = {
    "─━–": "-",
    "═": "=",
    "│┃║": "|",
    "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝": "+",
    "█▇▉▊▋▌▐": "#",
    "·…▍▎▏▁": ".",
    "░": ":",
    "↑▲": "^",
    "↓▼": "v",
    "→›▸": ">",
    "←◀": "<",
    "↗↙": "/",
    "↘↖": "\\",
    "●◆": "*",
    "○": "o",
    "✗×": "x",
}


def lookalike(character: str) -> str:
    for characters, plain in LOOKALIKES.items():
        if character in characters:
            return plain
    return str(unicodedata.digit(character, "?"))  # A small "²" is still a 2.


def as_lookalikes(error: UnicodeError) -> tuple[str, int]:
    """Python calls this for characters that a stream cannot write, and goes on after them."""
    assert isinstance(error, UnicodeEncodeError)
    unwritable = error.object[error.start : error.end]
    return "".join(map(lookalike, unwritable)), error.end


# From now on, this name works wherever Python takes `errors`, just as "replace" does.
USE_LOOKALIKES = "as_lookalikes"
codecs.register_error(USE_LOOKALIKES, as_lookalikes)


def printable(text: str) -> str:
    """The text as standard output can show it."""
    encoding = sys.stdout.encoding
    return text.encode(encoding, errors=USE_LOOKALIKES).decode(encoding)
