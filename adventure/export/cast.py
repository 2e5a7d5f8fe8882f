"""A film as an asciicast, version 2."""

import json
import re

from adventure.export.display import HEIGHT, WIDTH
from adventure.export.film import HOLD, OUTPUT, Entry, Film

BARE_HEADER = {"version": 2, "width": WIDTH, "height": HEIGHT}
ENV = {"TERM": "xterm-256color", "MADE_BY": "adventure-trio"}
# Version 1.0 wrote a bare header, so its casts are known by their last words, which are like
# "You won after 12 moves. Score: 5." in bold.
LAST_WORDS = r"\\u001b\[1m[A-Za-z ]+ after \d+ moves?\. Score: \d+\.\\u001b\[0m\\r\\n\"\]\s*\Z"


def as_cast(film: Film) -> str:
    header = BARE_HEADER | {"title": film.title, "env": ENV}
    hold = Entry(round(film.clock + HOLD, 3), OUTPUT, "")  # A player stops at the last entry.
    return "".join(json.dumps(line) + "\n" for line in [header, *film.entries, hold])


def is_our_cast(text: str) -> bool:
    try:
        header = json.loads(text.partition("\n")[0])
    except (ValueError, RecursionError):
        return False
    if header == BARE_HEADER:
        return bool(re.search(LAST_WORDS, text[-200:]))  # The words are well within this.
    return isinstance(header, dict) and header.get("env") == ENV
