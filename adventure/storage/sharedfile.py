"""Changing a file that a whole class may share, so that nobody's change is lost.

Two things could lose one. Two programs might write at once, so they take turns through a *lock*.
Or a program might crash half way, so it first describes its change in a *journal*, from which the
next one can finish the job. The lock and the journal are hidden files beside the shared one.

The file is changed in place. Renaming a new file over it would change its owner and its links.

A writer takes `lock_for(path)`, reads the file, passes its bytes through `completed_from_journal`,
and then calls `rewrite` with those bytes and the new ones.
"""

import json
import os
import stat
import zlib
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from adventure.storage import wholefile

# The log ends with a closing bracket, so adding an entry changes its last few bytes too.
TAIL = 64


def lock_for(path: str) -> BaseFileLock:
    """Make the file's lock. It is never removed, as that could let two writers in at once."""
    make_working_folder(path)
    return FileLock(working_file(path, "lock"), mode=0o666)  # Every user may read and write it.


def completed_from_journal(path: str, data: bytes) -> bytes:
    """What the file would hold if a change that a crash cut short had been completed."""
    with suppress(OSError, ValueError, LookupError, TypeError):  # There may be no usable journal.
        change = json.loads(Path(working_file(path, "journal")).read_bytes())
        kept = data[: change["from"]]
        if zlib.crc32(kept) == change["crc"]:
            return kept + bytes.fromhex(change["end"])
    return data


def rewrite(path: str, old: bytes, new: bytes) -> None:
    """Change the file's contents from `old` to `new`."""
    draft = working_file(path, "tmp")  # A new file is written here, and then renamed.
    Path(draft).unlink(missing_ok=True)  # A crash may have left one.
    journal = Path(working_file(path, "journal"))
    if not os.path.exists(path):
        journal.unlink(missing_ok=True)  # If there is one, it is about a file that has gone.
        wholefile.replace(path, new, draft)
        return
    if journal.exists():  # A crash left it. `old` has that change completed, but the file has not.
        write_from(path, 0, old)

    start = unchanged_length(old, new)
    wholefile.replace(str(journal), journal_entry(new, start), draft, like=path)
    try:
        write_from(path, start, new)
    except OSError:
        write_from(path, start, old)  # Even a full disk has room for what was there.
        journal.unlink(missing_ok=True)
        raise
    journal.unlink(missing_ok=True)


def unchanged_length(old: bytes, new: bytes) -> int:
    """How many bytes at the start need not be written again: all but the tail, or else none."""
    all_but_tail = old[:-TAIL]
    return len(all_but_tail) if new.startswith(all_but_tail) else 0


def write_from(path: str, start: int, data: bytes) -> None:
    """Make the file hold `data`, given that its first `start` bytes are right already."""
    with open(path, "r+b") as file:
        file.seek(start)
        file.write(data[start:])
        file.truncate()
        file.flush()
        os.fsync(file.fileno())  # This asks the system to put it on the disk now.


def journal_entry(new: bytes, start: int) -> bytes:
    """Where the change starts, a checksum of the bytes before that, and the new ending in hex."""
    change = {"from": start, "crc": zlib.crc32(new[:start]), "end": new[start:].hex()}
    return json.dumps(change).encode()


def working_file(path: str, ending: str) -> str:
    """Name a lock, a journal or a draft, in a place where the next writer can remove it."""
    folder, name = os.path.split(path)
    if is_sticky(folder):
        return os.path.join(folder, f".{name}.shared", ending)  # .log.json.shared/lock
    return os.path.join(folder, f".{name}.{ending}")  # .log.json.lock


def is_sticky(folder: str) -> bool:
    """In a *sticky* folder, such as /tmp, users cannot remove each other's files."""
    return bool(os.stat(folder).st_mode & stat.S_ISVTX)


def make_working_folder(path: str) -> None:
    """In a sticky folder, the working files get a folder that is as open but is not sticky."""
    folder = os.path.dirname(path)
    if is_sticky(folder):
        working_folder = os.path.dirname(working_file(path, "lock"))
        with suppress(FileExistsError):
            os.mkdir(working_folder)
            os.chmod(working_folder, os.stat(folder).st_mode & ~stat.S_ISVTX)
