"""The one reader: boards, enemies, worlds, scripts, records and logs all come in here.

It takes files as Notepad and spreadsheets save them, so nothing else thinks about encodings.
"""

import codecs
import io
import os
from collections.abc import Callable, Iterator
from typing import Any

from adventure.errors import Problem, cause
from adventure.text import quoted

MB = 2**20
MAX_INPUT = 20 * MB
MAX_ARCHIVE = 200 * MB  # logs and records, which grow by being played

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 nearly always come from Windows."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_cp1252", as_cp1252)


def encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 gives itself away: in Latin text every other byte is zero.
    zeros = [byte == 0 for byte in data[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else "utf-8"


def decoder_for(data: bytes) -> io.IncrementalNewlineDecoder:
    encoding = encoding_of(data)
    errors = "as_cp1252" if encoding == "utf-8" else "replace"
    return io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)


def decode(data: bytes) -> str:
    return decoder_for(data).decode(data, final=True).lstrip("\ufeff").rstrip("\x1a")


def read_bytes(path: str, limit: int = MAX_INPUT) -> bytes:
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


def stream_lines(read: Callable[[], bytes], longest: int) -> Iterator[str]:
    """Lines as they arrive. One that is too long is cut short, but is still too long."""
    chunk = read()
    decoder = decoder_for(chunk)
    rest = ""
    while chunk:
        *lines, rest = (rest + decoder.decode(chunk)).split("\n")
        yield from lines
        rest = rest[: longest + 1]
        chunk = read()
    yield from (rest + decoder.decode(b"", final=True)).split("\n")


def parse_data(text: str, path: str) -> Any:
    """JSON or TOML, by the file's ending or else by its look."""
    ending = os.path.splitext(path)[1].lower()
    is_json = ending == ".json" or (ending != ".toml" and looks_like_json(text))
    if not text.strip():
        raise Problem(f"{path} is empty.")
    try:
        return parse_json(text) if is_json else parse_toml(text)
    except RecursionError:
        raise Problem(f"{path} is nested too deeply.") from None
    except ValueError as error:
        raise Problem(f"{path} is not valid {'JSON' if is_json else 'TOML'}: {error}.") from None


def looks_like_json(text: str) -> bool:
    return "".join(text.lstrip()[:200].split()).startswith(("{", "[{", "[]"))


def parse_json(text: str) -> Any:
    import json

    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:  # json would silently keep the last
                owner = f" of {quoted(found['name'])}" if "name" in found else ""
                raise ValueError(f"the key {quoted(key)}{owner} is given twice")
            found[key] = value
        return found

    try:
        return json.loads(text, object_pairs_hook=table, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"{error.msg} (at line {error.lineno}, column {error.colno})") from None


def parse_toml(text: str) -> Any:
    import tomllib

    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        last_line = text.rstrip().count("\n") + 1
        raise ValueError(str(error).replace("end of document", f"line {last_line}")) from None


def bundled(*parts: str) -> str:
    """The path of a file that ships with the package. (importlib.resources is slow to import.)"""
    return os.path.join(os.path.dirname(__file__), *parts)
