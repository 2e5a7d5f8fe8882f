"""Changing the log of games, which a whole class may share, so that a crash loses nothing.

Writers take turns through a lock. The file is changed in place, because renaming a new one over it
would change its owner and break its links. Before that, the change is written down in a *journal*.
If the writer crashes half way, the next one finishes the change from there.
"""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path

from adventure.storage import wholefile
from adventure.storage.sharedfolder import working_file

TAIL = 64  # Adding to a log changes no more than this many of its last bytes.


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Change the file's contents from `old` to `new`. The caller must hold the lock."""
    draft, journal = working_file(path, "tmp"), working_file(path, "journal")
    Path(draft).unlink(missing_ok=True)  # A crash may have left one.
    if not os.path.exists(path):
        wholefile.replace(path, new, draft)
        return
    # Usually only the end changes. If more does, nothing is kept and the journal has it all.
    head = old[:-TAIL]
    kept = head if new.startswith(head) else b""
    # "crc" is a checksum of the bytes that stay. The new ending is in hex, as JSON has no bytes.
    change = {"from": len(kept), "crc": zlib.crc32(kept), "end": new[len(kept) :].hex()}
    wholefile.replace(journal, json.dumps(change).encode(), draft, like=path)
    try:
        write_from(path, len(kept), new)
    except OSError:
        write_from(path, len(kept), old)  # Even a full disk has room for what was there.
        Path(journal).unlink(missing_ok=True)
        raise
    Path(journal).unlink(missing_ok=True)


def write_from(path: str, start: int, data: bytes) -> None:
    """Make the file hold `data`, given that its first `start` bytes are right already."""
    with open(path, "r+b") as file:
        file.seek(start)
        file.write(data[start:])
        file.truncate()
        file.flush()
        os.fsync(file.fileno())  # This asks the system to put it on the disk now.


def completed_from_journal(path: str, data: bytes) -> bytes:
    """What the file would hold if a change that a crash cut short had been completed."""
    with suppress(OSError, ValueError, LookupError, TypeError):  # There may be no usable journal.
        journal = Path(working_file(path, "journal"))
        change = json.loads(journal.read_bytes())
        kept = data[: change["from"]]
        if zlib.crc32(kept) == change["crc"]:
            return kept + bytes.fromhex(change["end"])
    return data
