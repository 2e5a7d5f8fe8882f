"""Slips in JSON and TOML whose meaning is certain, put right before a second try.

Libraries for lenient JSON or a newer TOML forgive only some of these: none takes curly quotes or
`True`. Each mend is as long as what it replaces, so a place in the mended text is the same place in
the file, and a mistake that remains can be shown where it was typed.
"""

import re

OPENING, CLOSING = "“”„«‘’‚", "”“»’‘"  # noqa: RUF001
ODD_SPACES = "\xa0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff"
WORDS = {"true": "true", "false": "false", "none": "null"}

# Text in proper quotes comes first, so that nothing inside it is touched.
# A repeated group is never possessive (*+) here, as Python 3.11.0 to 3.11.4 get that wrong.
JSON_TEXT = r'"[^"\\]*+(?:\\.[^"\\]*+)*"'
TOML_TEXT = "|".join(
    [
        r'"""[^"\\]*+(?:(?:\\.|"(?!""))[^"\\]*+)*"{3,5}',
        r"'''.*?'{3,5}",
        r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*"',
        r"'[^'\n]*+'",
    ]
)
ENDS_A_VALUE = rf"(?=[ \t{ODD_SPACES}]*+(?:[,:=\]}}#/]|$))"
SLIPS = {
    "curly": rf'[{OPENING}][^"\n]{{0,5000}}?[{CLOSING}"]{ENDS_A_VALUE}',
    "single": r"""'[^'"\\\n]*+'""",  # Python writes text this way.
    "comment": r"(?:\#|//|^[ \t]*+```)[^\n]*|/\*.*?(?:\*/|\Z)",
    "space": f"[{ODD_SPACES}]",
    "word": r"[\w-]++",
    "mark": r"[{}\n]",
}


def mended(text: str, is_json: bool) -> str:
    kinds = {"text": JSON_TEXT if is_json else TOML_TEXT} | SLIPS
    pattern = "|".join(f"(?P<{kind}>{form})" for kind, form in kinds.items())
    depth = 0  # How many braces are open. TOML allows no line break inside them.

    def mend(match: re.Match[str]) -> str:
        nonlocal depth
        piece, kind = match[0], match.lastgroup
        depth += {"{": 1, "}": -1}.get(piece, 0)
        if kind in ("curly", "single"):
            return f'"{piece[1:-1]}"'
        if kind == "comment" and piece.startswith("/*") and not piece.endswith("*/"):
            return piece  # It is never closed, so its meaning is unknown.
        if kind in ("comment", "space") or (piece == "\n" and depth > 0):
            return " " * len(piece)
        is_a_key = re.match(r"[ \t]*[=.]", text[match.end() : match.end() + 80])
        return WORDS.get(piece.lower(), piece) if kind == "word" and not is_a_key else piece

    return without_last_commas(
        re.sub(pattern, mend, text, flags=re.DOTALL | re.MULTILINE), kinds["text"]
    )


def without_last_commas(text: str, quoted_text: str) -> str:
    """One that follows the last value in a list or a table."""
    pattern = rf"{quoted_text}|[\[{{,]\s*+,|(,)(?=\s*+[\]}}])"
    return re.sub(pattern, lambda match: " " if match[1] else match[0], text, flags=re.DOTALL)
