"""Reading text that arrives a piece at a time, as it does through a pipe."""

import codecs
import io
from collections.abc import Callable, Iterator

from adventure.storage.files import MB, encoding_of, is_ascii

Read = Callable[[], bytes]  # It gives the next piece, or b"" at the end.


def stream_lines(read: Read, longest: int) -> Iterator[str]:
    """Yield each line once its end has come."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)  # It makes "\r\n" into "\n".
    unfinished = ""
    for piece in stream_texts(read):
        text = unfinished + line_ends.decode(piece)
        lines = text.split("\n")
        unfinished = lines.pop()
        yield from lines
        # An endless line must not fill the memory. We keep enough to show that it is too long.
        unfinished = unfinished[: longest + 1]
    yield unfinished


def stream_texts(read: Read) -> Iterator[str]:
    """Decode each piece. The first one that is not ASCII decides the encoding of the rest."""
    while data := read():
        if not is_ascii(data):
            yield from decoded_from(with_whole_letters(data, read), read)
            return
        yield data.decode()


def with_whole_letters(data: bytes, read: Read) -> bytes:
    """A piece may stop in the middle of a letter, which would mislead the guess. So read on."""
    while len(data) < MB and not data[-1:].isascii():
        more = read()
        if not more:
            break
        data += more
    return data


def decoded_from(data: bytes, read: Read) -> Iterator[str]:
    # A game is under way, so bytes that are not text spoil only the command that they are in.
    decoder_class = codecs.getincrementaldecoder(encoding_of(data) or "utf-8")
    decoder = decoder_class(errors="replace")
    while data:
        yield decoder.decode(data)
        data = read()
    yield decoder.decode(b"", final=True)
