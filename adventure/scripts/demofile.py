"""Reading a demo: a script whose first line is the game's command, with directives as comments."""

import re
import shlex
from typing import NamedTuple

from adventure.core.errors import Problem
from adventure.core.session import MAX_COMMAND
from adventure.core.text import did_you_mean, harmless, listed, quoted, tidy
from adventure.storage.files import read_text

DIRECTIVES = ("say", "pause", "expect", "hide", "show", "still")
MAX_PAUSE = 3_600
EXAMPLE = "# adventure grid --seed 7"


class Entry(NamedTuple):
    line: int
    kind: str  # "command", "blank" or one of the directives
    text: str = ""
    seconds: float = 0  # How long a pause lasts.


class Demo(NamedTuple):
    path: str
    first_line: int
    args: list[str]  # The words after "adventure" on that line.
    entries: list[Entry]


def read_demo(path: str) -> Demo:
    lines = list(enumerate(read_text(path).split("\n"), 1))
    number, first = next(((n, tidy(line)) for n, line in lines if tidy(line)), (1, ""))
    if first.startswith('{"format"'):
        raise Problem(f"{path}:{number}: this is a record, not a demo. Watch it with replay.")
    args = command_of(harmless(lines[number - 1][1]), f"{path}:{number}")
    entries = (entry_of(line, n, path) for n, line in lines[number:])
    return Demo(path, number, args, [entry for entry in entries if entry])


def command_of(line: str, place: str) -> list[str]:
    found = re.fullmatch(r"(?i)\s*#[\s$]*adventure\s+(\S.*)", line)
    if not found:
        raise Problem(f"{place}: a demo starts with its game's command, such as: {EXAMPLE}")
    # As a shell would split it, except that a backslash is part of a Windows path.
    words = shlex.shlex(re.sub("[“”]", '"', found[1]), posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        return list(words)
    except ValueError:
        raise Problem(f"{place}: a quotation mark is not closed.") from None


def entry_of(line: str, number: int, path: str) -> Entry | None:
    """None for a comment."""
    text = harmless(line).strip()
    if not text and len(line) <= MAX_COMMAND:
        return Entry(number, "blank")
    if not text.startswith("#"):
        return Entry(number, "command", line)
    if not text.startswith("#:"):
        return None

    place = f"{path}:{number}"
    word, _, rest = text.removeprefix("#:").strip().partition(" ")
    kind, rest = word.lower(), rest.strip()
    if kind not in DIRECTIVES:
        guess = did_you_mean(kind, DIRECTIVES) or f" There are {listed(DIRECTIVES)}."
        raise Problem(f"{place}: there is no directive called {quoted(word)}.{guess}")
    if kind == "pause":
        return Entry(number, kind, seconds=seconds_of(rest, place))
    if kind == "expect" and not rest:
        raise Problem(f"{place}: expect needs some text, or KEY = VALUE.")
    if kind in ("hide", "show", "still") and rest:
        raise Problem(f"{place}: {kind} takes nothing after it, but has {quoted(rest)}.")
    return Entry(number, kind, rest)


def seconds_of(text: str, place: str) -> float:
    found = re.fullmatch(
        r"([0-9]{1,9}([.,][0-9]{1,2})?|[0-9]*\.[0-9]+) ?(s|seconds?)?", text or "1"
    )
    if not found or (seconds := float(found[1].replace(",", "."))) > MAX_PAUSE:
        raise Problem(f"{place}: pause takes seconds, from 0 to {MAX_PAUSE}, not {quoted(text)}.")
    return seconds
