"""A film as an asciicast, version 2, which the program asciinema can play.

The first line is a header. Each later line has a time in seconds, a kind, and some text:

    [0.5, "o", "..."]    Send this output to the terminal.
    [0.5, "m", "..."]    Put a marker here, for the watcher to jump to.
"""

import json
import re
from typing import NamedTuple

from adventure.export.display import HEIGHT, WIDTH, Picture
from adventure.export.film import SECOND, Film

BARE_HEADER = {"version": 2, "width": WIDTH, "height": HEIGHT}
ENV = {"TERM": "xterm-256color", "MADE_BY": "adventure-trio"}
OUTPUT = "o"
MARKER = "m"

TO_LINE = "\x1b[{};1H"  # This escape code moves the cursor to the start of a line, counted from 1.
WIPE_LINE = "\x1b[K"  # This wipes the line, from the cursor on.
WIPE_REST = "\x1b[J"  # This also wipes all the lines below.

# Version 1.0 wrote a bare header, so its casts are known by the way that they end.
LAST_WORDS = re.compile(
    r"""
    \\u001b\[1m                             # Bold begins, as JSON spells that code.
    [A-Za-z ]+ [ ]after[ ] \d+ [ ]moves?\.  # "You won after 12 moves."
    [ ]Score:[ ] \d+ \.                     # " Score: 5."
    \\u001b\[0m \\r\\n                      # Bold ends, and so does the line.
    "\] \s* \Z                              # The entry ends, and so does the file.
    """,
    re.VERBOSE,
)


class CastEntry(NamedTuple):
    seconds: float
    kind: str
    text: str


def as_cast(film: Film) -> str:
    """Each change of picture becomes some output, and each of a demo's captions a marker."""
    entries = []
    on_show: Picture = ()
    for start, picture in film.shots():
        entries.append(CastEntry(start / SECOND, OUTPUT, changes(on_show, picture)))
        on_show = picture
    entries += [CastEntry(start / SECOND, MARKER, text) for start, text in film.captions]
    entries.sort(key=lambda entry: entry.seconds)
    entries.append(CastEntry(film.length / SECOND, OUTPUT, ""))  # Playing stops at the last entry.
    header = BARE_HEADER | {"title": film.title, "env": ENV}
    return "".join(json.dumps(line) + "\n" for line in [header, *entries])


def changes(old: Picture, new: Picture) -> str:
    """The output that turns one picture into the next, and leaves the cursor at its end."""
    *upper_lines, last_line = new
    output = ""
    for number, line in enumerate(upper_lines):
        if number >= len(old) or line != old[number]:
            output += TO_LINE.format(number + 1) + WIPE_LINE + line
    return output + TO_LINE.format(len(new)) + WIPE_REST + last_line


def is_our_cast(text: str) -> bool:
    """Whether this program wrote the text, so that a new export may replace it."""
    first_line, _, _ = text.partition("\n")
    try:
        header = json.loads(first_line)
    except (ValueError, RecursionError):
        return False
    if header == BARE_HEADER:
        return bool(LAST_WORDS.search(text[-200:]))  # The words are within this many characters.
    return isinstance(header, dict) and header.get("env") == ENV
