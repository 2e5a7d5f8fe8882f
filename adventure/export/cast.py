"""A film as an asciicast, version 2, which the program asciinema can play.

The first line is a header. Each later line has a time in seconds, a kind, and some text:

    [0.5, "o", "..."]    Send this output to the terminal.
    [0.5, "m", "..."]    Put a marker here, for the watcher to jump to.
"""

import json
import re

from adventure.export.display import HEIGHT, WIDTH, Picture
from adventure.export.film import SECOND, Film

BARE_HEADER = {"version": 2, "width": WIDTH, "height": HEIGHT}
ENV = {"TERM": "xterm-256color", "MADE_BY": "adventure-trio"}
OUTPUT, MARKER = "o", "m"

# These escape codes move the cursor to the start of a line, or wipe what comes after the cursor.
TO_LINE, WIPE_LINE, WIPE_REST = "\x1b[{};1H", "\x1b[K", "\x1b[J"

# Version 1.0 wrote a bare header, so its casts are known by their last words, which are like
# "You won after 12 moves. Score: 5." in bold.
LAST_WORDS = r"\\u001b\[1m[A-Za-z ]+ after \d+ moves?\. Score: \d+\.\\u001b\[0m\\r\\n\"\]\s*\Z"


def as_cast(film: Film) -> str:
    entries = []
    on_show: Picture = ()
    for start, picture in film.shots():
        entries.append((start / SECOND, OUTPUT, changes(on_show, picture)))
        on_show = picture
    entries += [(start / SECOND, MARKER, text) for start, text in film.captions]
    entries.sort(key=lambda entry: entry[0])
    entries.append((film.length / SECOND, OUTPUT, ""))  # A player stops at the last entry.
    header = BARE_HEADER | {"title": film.title, "env": ENV}
    return "".join(json.dumps(line) + "\n" for line in [header, *entries])


def changes(old: Picture, new: Picture) -> str:
    """The output that turns one picture into the next, and leaves the cursor at its end."""
    output = ""
    for number, line in enumerate(new[:-1]):
        if number >= len(old) or line != old[number]:
            output += TO_LINE.format(number + 1) + WIPE_LINE + line
    return output + TO_LINE.format(len(new)) + WIPE_REST + new[-1]


def is_our_cast(text: str) -> bool:
    try:
        header = json.loads(text.partition("\n")[0])
    except (ValueError, RecursionError):
        return False
    if header == BARE_HEADER:
        return bool(re.search(LAST_WORDS, text[-200:]))  # The words are well within this.
    return isinstance(header, dict) and header.get("env") == ENV
