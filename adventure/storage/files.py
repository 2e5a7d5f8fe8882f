"""The one reader: boards, enemies, worlds, scripts, records and logs all come in here.

It takes files as Notepad and spreadsheets save them, so nothing else thinks about encodings.
"""

import codecs
import io
import os
from collections.abc import Callable, Iterator

from adventure.core.errors import Problem, cause
from adventure.core.text import quoted

MB = 2**20
MAX_INPUT = 20 * MB
MAX_ARCHIVE = 200 * MB  # logs and records, which grow by being played

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
LAST_CHARACTER = "\U0003ffff"  # of any script


def as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 nearly always come from Windows."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_cp1252", as_cp1252)


def encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:4096]
    if 0 not in start:  # in the wider encodings, every line end has a zero byte
        return "utf-8"
    likeliest = max(MARKS.values(), key=lambda encoding: evidence(start, encoding))
    return likeliest if evidence(start, likeliest) else "utf-8"


def evidence(start: bytes, encoding: str) -> int:
    """How well this fits a text in UTF-16 or UTF-32 that has no mark to say so. 0 is not at all."""
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(start)
    except UnicodeDecodeError:
        return 0
    if not text or "\0" in text[:2] or max(text) > LAST_CHARACTER:
        return 0
    if "32" in encoding:
        return 3  # hardly anything else can be read as UTF-32 at all
    has_line_ends = ("\n" in text or "\r" in text) and start.count(0) >= start.count(b"\n")
    if has_line_ends and "\0" not in text:
        return 2
    starts_in_latin = len(text) > 1 and max(text[:2]) <= "\xff"
    return 1 if starts_in_latin else 0


def decoder_for(data: bytes) -> io.IncrementalNewlineDecoder:
    encoding = encoding_of(data)
    errors = "as_cp1252" if encoding == "utf-8" else "replace"
    return io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)


def decode(data: bytes) -> str:
    return decoder_for(data).decode(data, final=True).lstrip("\ufeff").rstrip("\x1a")


def read_bytes(path: str, limit: int = MAX_INPUT) -> bytes:
    if "\0" in path:
        raise Problem(f"Cannot read {quoted(path)}: no file can have that name.")
    too_large = Problem(f"{path} is too large: the limit is {limit // MB} MB.")
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise too_large
            data = bytearray()
            while chunk := file.read(MB):  # a pipe has no size to look at
                data += chunk
                if len(data) > limit:
                    raise too_large
    except OSError as error:
        raise Problem(f"Cannot read {path}: {cause(error)}.") from None
    return bytes(data)


def read_text(path: str, limit: int = MAX_INPUT) -> str:
    data = read_bytes(path, limit)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Problem(f"{path} is a workbook or a document. Save it as CSV or plain text.")
    return decode(data)


def line_batches(read: Callable[[], bytes], longest: int) -> Iterator[list[str]]:
    """The whole lines that each read brings. One too long is cut short, but is still too long."""
    chunk = read()
    decoder = decoder_for(chunk)
    rest = ""
    while chunk:
        *lines, rest = (rest + decoder.decode(chunk)).split("\n")
        yield lines
        rest = rest[: longest + 1]
        chunk = read()
    yield (rest + decoder.decode(b"", final=True)).split("\n")


def bundled(*parts: str) -> str:
    """The path of a file that ships with the package. (importlib.resources is slow to import.)"""
    return os.path.join(os.path.dirname(os.path.dirname(__file__)), *parts)
