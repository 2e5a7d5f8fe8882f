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
from pathlib import Path

from filelock import BaseFileLock, FileLock

from adventure.storage.wholefile import replace

TAIL = 64  # Adding to a log changes no more than this many of its last bytes.


def check_writable(path: str) -> None:
    """If the file cannot be written, raise an OSError that says why."""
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


def working_file(path: str, ending: str) -> str:
    """Name a lock, journal or draft. The name is fixed, so that the next writer can find it."""
    folder, name = os.path.split(path)
    if os.stat(folder).st_mode & stat.S_ISVTX:
        # In a "sticky" folder, such as /tmp, users cannot remove each other's files.
        return os.path.join(folder, f".{name}.shared", ending)
    return os.path.join(folder, f".{name}.{ending}")


def lock_for(path: str) -> BaseFileLock:
    """Make the file's lock. It is never removed, as that could let two writers in at once."""
    lock = working_file(path, "lock")
    lock_folder = os.path.dirname(lock)
    with suppress(FileExistsError):
        # Inside a sticky folder, we make one that has the same permissions but is not sticky.
        os.mkdir(lock_folder)
        os.chmod(lock_folder, os.stat(os.path.dirname(path)).st_mode & ~stat.S_ISVTX)
    return FileLock(lock, mode=0o666)  # Every user may read and write it.


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Change the file's contents from `old` to `new`. The caller must hold the lock."""
    draft, journal = working_file(path, "tmp"), working_file(path, "journal")
    Path(draft).unlink(missing_ok=True)  # A crash may have left one.
    if not os.path.exists(path):
        replace(path, new, draft)
        return
    # The journal says how many bytes stay, their checksum, and what is to follow them.
    kept = old[:-TAIL] if new.startswith(old[:-TAIL]) else b""
    change = {"from": len(kept), "crc": zlib.crc32(kept), "end": new[len(kept) :].hex()}
    replace(journal, json.dumps(change).encode(), draft, like=path)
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
        os.fsync(file.fileno())


def completed_from_journal(path: str, data: bytes) -> bytes:
    """What the file would hold if a change that a crash cut short had been completed."""
    with suppress(OSError, ValueError, LookupError, TypeError):  # There may be no usable journal.
        journal = Path(working_file(path, "journal"))
        change = json.loads(journal.read_bytes())
        kept = data[: change["from"]]
        if zlib.crc32(kept) == change["crc"]:
            return kept + bytes.fromhex(change["end"])
    return data
