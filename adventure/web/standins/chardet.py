"""Stands in for chardet. It guesses nothing, so a wide encoding needs its byte order mark."""

import codecs

MARKS = {  # UTF-32 is tried first, since one of its marks begins with one of UTF-16's.
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


def detect(data: bytes, **options: object) -> dict[str, str | None]:
    return {"encoding": encoding_of(data)}


def encoding_of(data: bytes) -> str | None:
    for encoding, marks in MARKS.items():
        if data.startswith(marks):
            return encoding
    if b"\0" in data:  # This is no text, or is wide text with no mark.
        return None
    try:
        data.decode("utf-8")
    except UnicodeError:
        return "cp1252"
    return "utf-8"
