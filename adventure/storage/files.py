"""Reading text: boards, enemies, worlds, scripts, records and logs all come in here.

Notepad and spreadsheets save text in several encodings. chardet tells which one a file has, so
nothing else in the package thinks about them.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from adventure.core.errors import Problem, cause
from adventure.core.text import quoted

MB = 2**20
MAX_INPUT = 20 * MB
MAX_ARCHIVE = 200 * MB  # Logs and records may be larger, since they grow by being played.

WIDE_ENCODINGS = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", *WIDE_ENCODINGS]
NOT_TEXT = "it is not text in an encoding that can be recognised. Save it as UTF-8"
OFFICE_OPENINGS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")  # .xlsx, .xls and .rtf begin so.
BYTE_ORDER_MARK = "\ufeff"  # Some editors put this before the text.
CTRL_Z = "\x1a"  # Some old editors put this after it.


def read_text(path: str) -> str:
    """A file's text, whatever its encoding. Raise a Problem if it cannot be read."""
    return text_of(read_bytes(path), path)


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn an OSError into a sentence, which begins with words such as "Cannot write a.txt"."""
    try:
        yield
    except OSError as error:
        raise Problem(f"{failure}: {cause(error)}.") from None


def is_ascii(data: bytes) -> bool:
    """ASCII is not given to chardet, which is slow and takes text with a Ctrl-Z for binary."""
    looks_wide = b"\0" in data[:200]  # UTF-16 and UTF-32 pad each ASCII letter with zero bytes.
    return data.isascii() and not looks_wide


def encoding_of(data: bytes) -> str | None:
    """Guess the encoding, or return None if the data is not text."""
    import chardet  # It is slow to load, so only a file that needs it waits for it.

    return chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data))["encoding"]


def decode(data: bytes) -> str:
    """Turn bytes into text with plain line ends, or raise a UnicodeError."""
    encoding = "ascii" if is_ascii(data) else encoding_of(data)
    if encoding is None:
        raise UnicodeError(NOT_TEXT)
    text = data.decode(encoding, "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip(BYTE_ORDER_MARK).rstrip(CTRL_Z)


def read_bytes(path: str, limit: int = MAX_INPUT) -> bytes:
    if "\0" in path:
        raise Problem(f"Cannot read {quoted(path)}: no file can have that name.")
    with explained(f"Cannot read {path}"), open(path, "rb") as file:
        data = file.read(limit + 1)  # One byte more shows whether the file is over the limit.
    if len(data) > limit:
        raise Problem(f"{path} is too large: the limit is {limit // MB} MB.")
    return data


def text_of(data: bytes, path: str) -> str:
    if data.startswith(OFFICE_OPENINGS):
        raise Problem(f"{path} is a workbook or a document. Save it as CSV or plain text.")
    try:
        return decode(data)
    except UnicodeError as why:
        raise Problem(f"Cannot read {path}: {why}.") from None


def bundled(*parts: str) -> str:
    """The path of a file that comes with the package."""
    return os.path.join(os.path.dirname(os.path.dirname(__file__)), *parts)
