"""Stands in for chardet, the library that finds out how a file's text is turned into bytes.

That library is too large to put in the page, so this one knows only the easy cases. UTF-16 and
UTF-32 are known by their *byte order mark*, a few fixed bytes at the start of the file. Anything
else is taken for UTF-8 if it can be, and otherwise for the older encoding of Western Windows.
"""

import codecs

MARKS = {  # UTF-32 is tried first, since one of its marks begins with one of UTF-16's.
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


def detect(data: bytes, **options: object) -> dict[str, str | None]:
    """Answer as chardet does. Its options are accepted, but none of them matters here."""
    return {"encoding": encoding_of(data)}


def encoding_of(data: bytes) -> str | None:
    for encoding, marks in MARKS.items():
        if data.startswith(marks):
            return encoding
    if b"\0" in data:  # Either it is not text, or it is UTF-16 or UTF-32 with no mark.
        return None
    try:
        data.decode("utf-8")
    except UnicodeError:
        return "cp1252"
    return "utf-8"
