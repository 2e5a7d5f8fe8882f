"""What a terminal sends for a key or a click, and the names that we give them."""

import re
from typing import NamedTuple

ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
BUTTONS = {0: "left", 2: "right"}
KEY = "|".join(
    [
        r"(?s)\x1b\[\[.",  # a function key on the Linux console
        r"\x1b\[M...",  # the mouse, on an old terminal
        r"\x1b\[\d+\$",  # a shifted key in rxvt
        r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.",  # any other escape sequence
        r"\ufffd+",  # bytes that could not be decoded
        r".",
    ]
)


class Click(NamedTuple):
    button: str
    x: int  # from 0, at the top left
    y: int


def is_unfinished(text: str) -> bool:
    return bool(re.search(r"(?s)\x1b(\[[0-?]*|\[\[|\[M.?.?|O)?\Z", text))


def keys_in(text: str) -> list[str]:
    """An arrow becomes its name. Of all that the mouse does, only a click is kept."""
    keys = []
    for key in re.findall(KEY, text):
        if re.fullmatch(r"\x1b(\[[\d;]*|O)[A-D]", key):
            keys.append(ARROWS[key[-1]])
        elif click_of(key) or not key.startswith(("\x1b[<", "\x1b[M")):
            keys.append(key)
    return keys


def click_of(key: str) -> Click | None:
    if numbers := re.fullmatch(r"\x1b\[<(\d{1,4});(\d{1,4});(\d{1,4})M", key):
        button, x, y = map(int, numbers.groups())
    elif key.startswith("\x1b[M") and len(key) == 6:
        button, x, y = (ord(letter) - 32 for letter in key[3:])
    else:
        return None
    return Click(BUTTONS[button], x - 1, y - 1) if button in BUTTONS else None
