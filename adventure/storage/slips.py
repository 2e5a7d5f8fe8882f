"""Mending the slips that people make in JSON and TOML, where it is certain what they meant.

    {'dark': True, “exits”: [1, 2,]}  // my room
    {"dark": true, "exits": [1, 2 ]}

The text is cut into pieces, such as a word, a comment or some quoted text, and each piece is mended
alone. A mended piece keeps its length. So if a mistake remains, the parser reports it at the very
place where it was typed. We found no library that forgives curly quotes or `True`.
"""

import re

# Text in proper quotes is one piece, so that nothing inside it is taken for a slip. It is made of
# plain runs, with an escape between each and the next. To match a whole run at once saves memory.
RUN = r'[^"\\]*'  # This is any characters but a quote or a backslash.
RUN_IN_LINE = r'[^"\\\n]*'
ESCAPE = r"\\."  # Examples are \" and \n.
LONE_QUOTE = '"(?!"")'  # This is a quote that is not the first of three.
CLOSING_QUOTES = '"{3,5}'  # Three close the text, and it may itself end with up to two more.
JSON_TEXT = f'"{RUN}(?:{ESCAPE}{RUN})*"'  # "a \"big\" hall"
TOML_TEXT = "|".join(
    [
        f'"""{RUN}(?:(?:{ESCAPE}|{LONE_QUOTE}){RUN})*' + CLOSING_QUOTES,  # """several lines"""
        r"'''.*?'{3,5}",  # '''several lines'''
        f'"{RUN_IN_LINE}(?:{ESCAPE}{RUN_IN_LINE})*"',  # "a \"big\" hall"
        r"'[^'\n]*'",  # 'C:\games'
    ]
)

# Word processors put in curly quotes, and spaces that only look like ordinary ones.
OPENING_QUOTE = "[“”„«‘’‚]"  # noqa: RUF001
CLOSING_QUOTE = '[”“»’‘"]'  # noqa: RUF001
ODD_SPACES = "\xa0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff"
# A quote closes the text only if punctuation or the line's end follows, unlike the one in “it’s”.
SPACES = f"[ \t{ODD_SPACES}]*"
PUNCTUATION = r"[,:=\]}#/]"
END_OF_VALUE = f"(?={SPACES}(?:{PUNCTUATION}|$))"  # (?= only looks ahead, and takes nothing.
CURLY_CONTENTS = r'[^"\n]{0,5000}?'  # This takes as few characters as it can, and at most 5,000.

# These are the other kinds of piece. The first pattern that fits is taken.
PIECES = {
    "curly_quoted": OPENING_QUOTE + CURLY_CONTENTS + CLOSING_QUOTE + END_OF_VALUE,  # “Hall”
    "single_quoted": r"""'[^'"\\\n]*'""",  # 'Hall'
    "line_comment": r"(?:#|//)[^\n]*",  # // my room
    "block_comment": r"/\*.*?\*/",  # /* my room */
    "unclosed_comment": r"/\*.*",  # Nobody knows where this should end, so it is left as it is.
    "markdown_fence": r"^[ \t]*```[^\n]*",  # ```json
    "odd_space": f"[{ODD_SPACES}]",
    "key": r"[\w-]+(?=[ \t]*[=.])",  # dark, in dark = True. A key called True is left alone.
    "word": r"[\w-]+",  # True, in dark = True
    "other": r"[ \t]+|.",  # This is a run of spaces, or any one character.
}
PYTHON_WORDS = {"true": "true", "false": "false", "none": "null"}


def mended(text: str, is_json: bool) -> str:
    """The text with its slips put right. Each kind of piece is a named group of one pattern."""
    kinds = {"quoted": JSON_TEXT if is_json else TOML_TEXT} | PIECES
    any_piece = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
    matches = re.finditer(any_piece, text, re.DOTALL | re.MULTILINE)
    pieces = [mended_piece(match.lastgroup, match[0]) for match in matches]
    join_lines_inside_braces(pieces)
    blank_trailing_commas(pieces)
    return "".join(pieces)


def mended_piece(kind: str | None, piece: str) -> str:
    if kind in ("curly_quoted", "single_quoted"):
        return f'"{piece[1:-1]}"'
    if kind in ("line_comment", "block_comment", "markdown_fence", "odd_space"):
        return " " * len(piece)
    if kind == "word":
        return PYTHON_WORDS.get(piece.lower(), piece)
    return piece


def join_lines_inside_braces(pieces: list[str]) -> None:
    """Turn each line break between { and } into a space, since TOML allows none there."""
    open_braces = 0
    for index, piece in enumerate(pieces):
        if piece == "{":
            open_braces += 1
        elif piece == "}":
            open_braces -= 1
        elif piece == "\n" and open_braces > 0:
            pieces[index] = " "


def blank_trailing_commas(pieces: list[str]) -> None:
    """Blank the comma after a last value, as in [1, 2,]. One with no value, as in [,], stays."""
    visible = [index for index, piece in enumerate(pieces) if piece.strip()]
    for before, index, after in zip(visible, visible[1:], visible[2:], strict=False):
        follows_a_value = pieces[before] not in ("[", "{", ",")
        if pieces[index] == "," and follows_a_value and pieces[after] in ("]", "}"):
            pieces[index] = " "
