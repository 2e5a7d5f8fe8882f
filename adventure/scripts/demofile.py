"""Reading the file of a demo.

Its first line is the command that starts the game. A line that begins with #: is a *directive*,
which tells the demo to do something. Other lines are commands for the game:

    # adventure house
    #: say The kitchen is two rooms away.
    north
"""

import re
import shlex
from typing import NamedTuple

from adventure.core.errors import Problem
from adventure.core.text import did_you_mean, harmless, listed, quoted, tidy
from adventure.scripts.script import is_blank
from adventure.storage.files import read_text

DIRECTIVES = ("say", "pause", "expect", "hide", "show", "still")
MAX_PAUSE = 3_600
EXAMPLE = "# adventure grid --seed 7"
# This is "#", perhaps a shell's prompt "$", "adventure" in either case, and then the arguments.
FIRST_LINE = r"(?i)\s*#[\s$]*adventure\s+(?P<args>\S.*)"
NUMBER = r"[0-9]{1,9}([.,][0-9]{1,2})?|[0-9]*\.[0-9]+"  # 2, 2.5, 2,5 or .125
SECONDS = rf"(?P<number>{NUMBER}) ?(s|seconds?)?"  # 2, 2s or 2 seconds


class Entry(NamedTuple):
    line: int  # This is the line's number in the file.
    kind: str  # This is "command", "blank" or one of the directives.
    text: str = ""
    seconds: float = 0  # This is the length of a pause.


class Demo(NamedTuple):
    path: str
    first_line: int  # This is the number of the line with the game's command.
    args: list[str]  # These are the words after "adventure" on that line.
    entries: list[Entry]


def read_demo(path: str) -> Demo:
    lines = read_text(path).split("\n")
    first = 1  # Lines are numbered from 1, and blank ones may come before the game's command.
    while first < len(lines) and not tidy(lines[first - 1]):
        first += 1
    args = command_args(harmless(lines[first - 1]), f"{path}:{first}")

    entries = []
    for number, line in enumerate(lines[first:], first + 1):
        text = harmless(line).strip()
        if text.startswith("#:"):
            entries.append(read_directive(text, number, path))
        elif is_blank(line):
            entries.append(Entry(number, "blank"))
        elif not text.startswith("#"):
            entries.append(Entry(number, "command", line))
    return Demo(path, first, args, entries)


def command_args(line: str, place: str) -> list[str]:
    """Split the first line as a shell would, except that a backslash is part of a Windows path."""
    if line.lstrip().startswith('{"format"'):
        raise Problem(f"{place}: this is a record, not a demo. Watch it with replay.")
    found = re.fullmatch(FIRST_LINE, line)
    if not found:
        raise Problem(f"{place}: a demo starts with its game's command, such as: {EXAMPLE}")
    with_straight_quotes = re.sub("[“”]", '"', found["args"])
    lexer = shlex.shlex(with_straight_quotes, posix=True)
    lexer.whitespace_split = True
    lexer.escape = ""
    lexer.commenters = ""
    try:
        return list(lexer)
    except ValueError:
        raise Problem(f"{place}: a quotation mark is not closed.") from None


def read_directive(text: str, number: int, path: str) -> Entry:
    place = f"{path}:{number}"
    word, _, rest = text.removeprefix("#:").strip().partition(" ")
    kind = word.lower()
    rest = rest.strip()
    if kind not in DIRECTIVES:
        advice = did_you_mean(kind, DIRECTIVES) or f" There are {listed(DIRECTIVES)}."
        raise Problem(f"{place}: there is no directive called {quoted(word)}.{advice}")
    if kind == "pause":
        return Entry(number, kind, seconds=seconds_of(rest or "1", place))
    if kind == "expect" and not rest:
        raise Problem(f"{place}: expect needs some text, or KEY = VALUE.")
    if kind in ("hide", "show", "still") and rest:
        raise Problem(f"{place}: {kind} takes nothing after it, but has {quoted(rest)}.")
    return Entry(number, kind, rest)


def seconds_of(text: str, place: str) -> float:
    if found := re.fullmatch(SECONDS, text):
        seconds = float(found["number"].replace(",", "."))
        if seconds <= MAX_PAUSE:
            return seconds
    raise Problem(f"{place}: pause takes seconds, from 0 to {MAX_PAUSE}, not {quoted(text)}.")
