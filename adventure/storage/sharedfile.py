"""Changing a file that a whole class may share, so that a crash loses nothing.

Writers take turns through a lock. A private file is replaced by renaming a new one over it. That
would give a shared file a new owner and break its hard links, so it is changed in place, after a
note of the change has been made from which the next writer can finish it.
"""

import json
import os
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from adventure.storage.wholefile import copy_mode, replace

LOCK_SECONDS = 60
MOMENT = 0.3  # seconds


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
        # In a sticky folder, such as /tmp, users cannot share a lock or remove each other's files.
        return os.path.join(folder, f".{name}.shared", ending)
    return os.path.join(folder, f".{name}.{ending}")


@contextmanager
def locked(path: str, is_hurried: Callable[[], bool]) -> Iterator[None]:
    """The lock file stays afterwards: removing it could let two writers in at once."""
    from filelock import FileLock, Timeout  # slow to load, and only a writer needs it

    lock_path = beside(path, "lock")
    with suppress(FileExistsError):
        os.mkdir(folder := os.path.dirname(lock_path))
        os.chmod(folder, os.stat(os.path.dirname(path)).st_mode & 0o2777)  # as open, but not sticky
    lock, deadline = FileLock(lock_path, mode=0o666), time.monotonic() + LOCK_SECONDS
    while not lock.is_locked:
        try:
            lock.acquire(timeout=MOMENT)
        except Timeout:
            if is_hurried() or time.monotonic() > deadline:
                raise OSError("another game has kept it locked") from None
    try:
        yield
    finally:
        lock.release()


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Hold the lock while calling this."""
    draft, note = beside(path, "tmp"), beside(path, "journal")
    discard(draft)
    try:
        if is_private(path):
            replace(path, new, draft)
            discard(note)
            return
    except PermissionError:  # Windows renames over no file that is open, but may let it be changed
        if not os.path.exists(path):
            raise

    # Only the end of a log changes. `common` is how much of it stays.
    common = max(0, len(old) - 64) if new.startswith(old[:-64]) else 0
    change = {"from": common, "crc": zlib.crc32(old[:common]), "end": new[common:].hex()}
    replace(note, json.dumps(change).encode(), draft)
    copy_mode(path, note)
    try:
        write_from(path, common, new)
    except OSError:  # such as a full disk, which still has room for what was there
        write_from(path, common, old)
        discard(note)
        raise
    discard(note)


def is_private(path: str) -> bool:
    if not os.path.exists(path):
        return True
    status = os.stat(path)
    if status.st_nlink > 1:
        return False
    if sys.platform == "win32":  # which has no such owners and modes
        return True
    is_ours = (status.st_uid, status.st_gid) == (os.geteuid(), os.getegid())
    return is_ours and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def write_from(path: str, start: int, data: bytes) -> None:
    with open(path, "r+b") as file:
        file.seek(start)
        file.write(data[start:])
        file.truncate()
        os.fsync(file.fileno())


def finished(path: str, data: bytes) -> bytes:
    """What the file would hold, had a change that a crash cut short been completed."""
    with (
        suppress(OSError, ValueError, LookupError, TypeError),
        open(beside(path, "journal")) as note,
    ):
        change = json.load(note)
        if zlib.crc32(data[: change["from"]]) == change["crc"]:
            return data[: change["from"]] + bytes.fromhex(change["end"])
    return data


def discard(path: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(path)
