"""Sharing the log of games with other users: who may write it, and how writers take turns."""

import os
import stat
from contextlib import suppress

from filelock import BaseFileLock, FileLock

STICKY = stat.S_ISVTX  # This is one bit of a folder's permissions.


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


def is_sticky(folder: str) -> bool:
    """In a "sticky" folder, such as /tmp, users cannot remove each other's files."""
    return bool(os.stat(folder).st_mode & STICKY)


def working_file(path: str, ending: str) -> str:
    """Name a lock, journal or draft. The name is fixed, so that the next writer can find it."""
    folder, name = os.path.split(path)
    if is_sticky(folder):
        return os.path.join(folder, f".{name}.shared", ending)
    return os.path.join(folder, f".{name}.{ending}")


def lock_for(path: str) -> BaseFileLock:
    """Make the file's lock. It is never removed, as that could let two writers in at once."""
    lock = working_file(path, "lock")
    folder = os.path.dirname(path)
    if is_sticky(folder):
        # The working files get a folder that has the same permissions, but is not sticky.
        with suppress(FileExistsError):
            os.mkdir(os.path.dirname(lock))
            os.chmod(os.path.dirname(lock), os.stat(folder).st_mode & ~STICKY)
    return FileLock(lock, mode=0o666)  # Every user may read and write it.
