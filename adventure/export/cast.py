"""A film as an asciicast, version 2."""

import json
import re

from adventure.export.film import HEIGHT, HOLD, WIDTH, Film

SIZE = {"version": 2, "width": WIDTH, "height": HEIGHT}
ENV = {"TERM": "xterm-256color", "MADE_BY": "adventure-trio"}
# Version 1.0 wrote only the size, so its casts are known by their last words, which are like
# "You won after 12 moves. Score: 5." in bold.
LAST_WORDS = r"\\u001b\[1m[A-Za-z ]+ after \d+ moves?\. Score: \d+\.\\u001b\[0m\\r\\n\"\]\s*\Z"


def as_cast(film: Film) -> str:
    hold = [round(film.clock + HOLD, 3), "o", ""]
    lines = [SIZE | {"title": film.title, "env": ENV}, *film.entries, hold]
    return "".join(json.dumps(line) + "\n" for line in lines)


def is_our_cast(text: str) -> bool:
    try:
        header = json.loads(text.partition("\n")[0])
    except (ValueError, RecursionError):
        return False
    if header == SIZE:
        return bool(re.search(LAST_WORDS, text[-200:]))
    return isinstance(header, dict) and header.get("env") == ENV
