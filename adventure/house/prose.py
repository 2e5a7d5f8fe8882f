"""The special parts of an author's text: blanks to fill in, and lines that must not be wrapped.

A text is always a plain string, with marks in it. Reading a world takes all tabs and carriage
returns out of its words, so those two characters are free to serve as the marks.

    in a world file           in the string
    {coins}, {player}         the name, between two MARKs
    { cycle = [...] }         the number of that list of texts, between two MARKs
    { lines = "..." }         each line, with KEPT before it
"""

import re

from adventure.core.lines import Line

MARK = "\r"
KEPT = "\t"
MARKED = re.compile(f"{MARK}(?P<name>.+?){MARK}")  # This finds what is between two MARKs.
PLAYER_NAME = "player"


def marked(name: str | int) -> str:
    return f"{MARK}{name}{MARK}"


def paragraphs(text: str) -> list[Line]:
    """A blank line ends a paragraph. Each is one line to show, unless its own lines are kept."""
    lines: list[Line] = []
    for paragraph in text.split("\n\n"):
        if paragraph.startswith(KEPT):
            lines += [Line(row.removeprefix(KEPT), "kept") for row in paragraph.split("\n")]
        elif words := paragraph.strip(" "):
            lines.append(Line(words))
    return lines


def run_together(texts: list[str]) -> str:
    """Join texts with a space. Kept lines stand apart, as a paragraph of their own."""
    whole = ""
    for text in texts:
        if whole and text:
            last_line = whole.rpartition("\n")[2]
            stands_apart = last_line.startswith(KEPT) or text.startswith(KEPT)
            whole += "\n\n" if stands_apart else " "
        whole += text
    return whole
