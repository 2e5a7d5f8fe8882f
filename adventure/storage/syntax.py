"""A mistake in JSON or TOML, put so that its author can find it: the line, a mark and a cause."""

import re

from adventure.core.text import pointing_at

# The first that fits is given: what the parser says, what the line looks like, and the cause.
CAUSES = [
    ("", r"[“”„]|[:=]\s*[‘’]", 'Curly quotes are not quotes. Retype them as straight ones: "'),  # noqa: RUF001
    ("escape|Unescaped|hex value", "", r"A backslash in text must be doubled: \\"),
    ("Unterminated|Illegal character", "", "A quotation mark is never closed."),
]
JSON_CAUSES = [
    *CAUSES,
    ("Extra data", "", "There is more after the last bracket. Is one closed too early?"),
    (
        "",
        r'^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$',
        "A quotation mark is missing, or one in text needs a \\.",
    ),
    ("','", "", "A comma or a closing bracket is missing before this."),
    ("':'", "", 'A key is followed by a colon, as in "name": "Hall".'),
    ("property name", r",\s*,", "There is a comma too many."),
    ("property name", "", 'A key goes in double quotes, as in "name": "Hall".'),
    ("Expecting value", "", 'Text goes in double quotes, as in "Hall". Or is a value missing?'),
]
TOML_CAUSES = [
    *CAUSES,
    ("Cannot overwrite", "", "This key is given twice. Is a heading such as [[rooms]] missing?"),
    ("Cannot declare", "", "A heading that is repeated has double brackets, as in [[rooms]]."),
    ("Expected '='", r"^[^=]*:", 'A key is followed by =, as in name = "Hall".'),
    ("Expected '='", "=", "A key with spaces in it goes in quotes."),
    ("Expected '='", "", 'A line is key = "value". Text of several lines goes between """.'),
    ("Expected ']", "", "A heading needs as many closing brackets as opening ones."),
    ("Unclosed|key part", "", "A comma or a closing bracket is missing before this."),
    (
        "Expected newline",
        '"',
        "A quotation mark inside text needs a \\, and each key its own line.",
    ),
    ("Invalid value|Expected newline", "", 'Text goes in quotes, as in name = "Hall".'),
]


def explanation(text: str, at: int, complaint: str, is_json: bool) -> str:
    """`at` is the place in the text of the parser's `complaint`."""
    is_at_end = not text[at:].strip()
    at = min(at, len(text.rstrip()))
    start = text.rfind("\n", 0, at) + 1
    number, line = text.count("\n", 0, at) + 1, text[start : at + 1_000].partition("\n")[0]
    causes = (
        cause
        for said, looks, cause in (JSON_CAUSES if is_json else TOML_CAUSES)
        if re.search(said, complaint) and re.search(looks, line[-2_000:])
    )
    cause = next(causes, f"{complaint}.")
    if is_at_end and not complaint.startswith(("Invalid value", "Expected", "Cannot")):
        cause = "The file ends too soon: a bracket or a quotation mark is never closed."
    return f"line {number}, column {at - start + 1}: {cause}\n{pointing_at(line, at - start)}"
