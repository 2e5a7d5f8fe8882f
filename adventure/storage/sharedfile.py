"""Changing a file that a whole class may share, so that a crash loses nothing.

Writers take turns through a lock. The file is changed in place, because renaming a new one over it
would change its owner and break its links. Before that, the change is written down in a *journal*.
If the writer crashes half way, the next one finishes the change from there.
"""

import json
import os
import stat
import zlib
from contextlib import suppress

from filelock import BaseFileLock, FileLock

from adventure.storage.wholefile import discard, replace

TAIL = 64  # Adding to a log changes no more than this many of its last bytes.


def check_writable(path: str) -> None:
    """Raises an OSError that blames the right thing."""
    if os.path.isdir(path):
        raise IsADirectoryError
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise FileNotFoundError
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError("it is not an ordinary file (use --no-log to keep no log)")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError("it is read-only")
    if not os.access(os.path.dirname(os.path.realpath(path)), os.W_OK):
        raise OSError("its folder is read-only")


def beside(path: str, ending: str) -> str:
    """A working file's name. It is always the same, so the next writer finds what a crash left."""
    folder, name = os.path.split(path)
    if os.stat(folder).st_mode & stat.S_ISVTX:
        # In a "sticky" folder, such as /tmp, users cannot remove each other's files.
        return os.path.join(folder, f".{name}.shared", ending)
    return os.path.join(folder, f".{name}.{ending}")


def lock_for(path: str) -> BaseFileLock:
    """The lock's file stays afterwards: removing it could let two writers in at once."""
    lock = beside(path, "lock")
    with suppress(FileExistsError):
        os.mkdir(folder := os.path.dirname(lock))
        os.chmod(folder, os.stat(os.path.dirname(path)).st_mode & ~stat.S_ISVTX)
    return FileLock(lock, mode=0o666)


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Hold the lock while calling this."""
    draft, journal = beside(path, "tmp"), beside(path, "journal")
    discard(draft)
    if not os.path.exists(path):
        replace(path, new, draft)
        return
    kept = old[:-TAIL] if new.startswith(old[:-TAIL]) else b""
    change = {"from": len(kept), "crc": zlib.crc32(kept), "end": new[len(kept) :].hex()}
    replace(journal, json.dumps(change).encode(), draft, like=path)
    try:
        write_from(path, len(kept), new)
    except OSError:
        write_from(path, len(kept), old)  # Even a full disk has room for what was there.
        discard(journal)
        raise
    discard(journal)


def write_from(path: str, start: int, data: bytes) -> None:
    with open(path, "r+b") as file:
        file.seek(start)
        file.write(data[start:])
        file.truncate()
        os.fsync(file.fileno())


def finished(path: str, data: bytes) -> bytes:
    """What the file would hold if a change that a crash cut short had been completed."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        with open(beside(path, "journal"), "rb") as journal:
            change = json.load(journal)
        kept = data[: change["from"]]
        if zlib.crc32(kept) == change["crc"]:
            return kept + bytes.fromhex(change["end"])
    return data
