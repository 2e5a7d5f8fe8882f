"""The texts of a world file. They are kept as strings, with the marks that prose.py describes.

say = "You have {coins} coins."
say = { cycle = ["Tick.", "Tock."] }
description = ["A bare hall.", { if = "lamp", say = "Shadows dance." }]
"""

import re
from typing import Any

from adventure.core.text import fold, harmless, nearest, quoted, tidy
from adventure.house.load.parts.facts import read_conditions
from adventure.house.load.tables import Field, as_list
from adventure.house.prose import KEPT, PLAYER_NAME, marked
from adventure.house.world import Passage, Prose

IN_BRACES = r"\{([^{}\n]{1,100})\}"  # This finds "coins" in "{coins}".


def read_description(field: Field) -> Prose:
    """One text, or a list of texts and of tables with "if" and "say"."""
    if field.value == "":
        return ()
    passages = []
    for part in map(field.part, as_list(field.value)):
        is_a_text = has_key(part.value, "lines") or has_key(part.value, "cycle")
        if isinstance(part.value, dict) and not is_a_text:
            table = part.table(("if", "say"))
            when = read_conditions(table["if"])
            passages.append(Passage(read_text(table["say"]), when))
        else:
            passages.append(Passage(read_text(part)))
    return tuple(passage for passage in passages if passage.text)


def read_text(field: Field) -> str:
    """A plain text, or a table with "lines" or "cycle"."""
    if not isinstance(field.value, dict):
        return with_marks(field, read_plain_text(field))
    table = field.table(("lines", "cycle"))
    match list(table.value.items()):
        case [] if field.value:  # Its keys are wrong, and that has been noted.
            return ""
        case [("lines", str(lines))]:
            return with_marks(table["lines"], kept_lines(lines))
        case [("cycle", [*texts])] if texts and not any(has_key(text, "cycle") for text in texts):
            cycles = field.context.cycles
            cycles.append(tuple(read_text(table["cycle"].part(text)) for text in texts))
            return marked(len(cycles) - 1)
        case _:
            field.note('expected "lines" with a text, or "cycle" with a list of texts.')
            return ""


def has_key(value: Any, key: str) -> bool:
    return isinstance(value, dict) and key in map(fold, value)


def read_plain_text(field: Field) -> str:
    """A blank line starts a paragraph, and any other line break becomes a space."""
    if type(field.value) not in (str, int):
        field.note("expected text in quotes.")
        return ""
    lines = "\n".join(map(tidy, str(field.value).split("\n")))
    paragraphs = map(tidy, lines.split("\n\n"))
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph)


def kept_lines(text: str) -> str:
    """Only the blank lines at either end, and the spaces at the end of each line, are lost."""
    rows = [harmless(row.expandtabs()).rstrip() for row in text.replace("\r\n", "\n").split("\n")]
    trimmed = "\n".join(rows).strip("\n")
    return "\n".join(KEPT + row for row in trimmed.split("\n"))


def with_marks(field: Field, text: str) -> str:
    """Mark {player} and each counter in braces. Other braces are left as they are."""

    def mark(braces: re.Match[str]) -> str:
        name = braces[1]
        if name == PLAYER_NAME or field.context.named("counter", name):
            return marked(field.context.named("counter", name) or name)
        if guess := nearest(name, field.context.names["counter"]):
            field.note(f"there is no counter called {quoted(name)}. Did you mean {quoted(guess)}?")
        return braces[0]

    return re.sub(IN_BRACES, mark, text)
