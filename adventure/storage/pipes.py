"""Reading lines of text from bytes that arrive a piece at a time, as they do through a pipe.

A piece can end anywhere: in the middle of a line, or even of a letter that takes several bytes.
"""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain

from adventure.storage.files import MB, encoding_of, is_ascii


def stream_lines(read: Callable[[], bytes], longest: int) -> Iterator[str]:
    """Yield each line once its end has come. `read` gives the next piece, or b"" at the end."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)  # It makes "\r\n" into "\n".
    unfinished = ""
    pieces = iter(read, b"")  # This calls `read` again and again, until it gives b"".
    for text in decoded(pieces):
        lines = (unfinished + line_ends.decode(text)).split("\n")
        unfinished = lines.pop()
        yield from lines
        # An endless line must not fill the memory. We keep enough to show that it is too long.
        unfinished = unfinished[: longest + 1]
    yield unfinished


def decoded(pieces: Iterator[bytes]) -> Iterator[str]:
    """Decode each piece. The first one that is not ASCII decides the encoding of the rest."""
    for piece in pieces:
        if is_ascii(piece):
            yield piece.decode()
        else:
            sample = with_whole_letters(piece, pieces)
            # A game is under way, so bytes that are not text spoil only their own command.
            encoding = encoding_of(sample) or "utf-8"
            all_the_rest = chain([sample], pieces)
            yield from codecs.iterdecode(all_the_rest, encoding, errors="replace")
            return  # That has used up the pieces.


def with_whole_letters(sample: bytes, pieces: Iterator[bytes]) -> bytes:
    """Half a letter would mislead the guess at the encoding, so read on to an ASCII byte."""
    while len(sample) < MB and not sample[-1:].isascii():
        more = next(pieces, b"")
        if not more:
            break
        sample += more
    return sample
