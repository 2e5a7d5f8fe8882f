"""Adding an entry to the log of games played, so that it is kept even if the file has a fault.

If the log is busy, we wait for it. If it holds something else, that is set aside. If it cannot be
written, the entry goes to a spare log, and if that fails too, the player is shown the entry.
Below, `started` is when the game began, and `is_hurried` says if the player has pressed Ctrl-C.
"""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress

from adventure.core.errors import Problem, cause
from adventure.core.rules import Json
from adventure.storage import sharedfile, wholefile
from adventure.storage.files import MAX_ARCHIVE, MB, decode
from adventure.storage.home import data_folder
from adventure.storage.logfile import parse_log, with_entry

LOCK_SECONDS = 60  # We wait this long for other games to finish writing.
RETRY_SECONDS = 3  # We wait this long for another program that has the log open.
TRY_SECONDS = 0.3  # We wait in short tries, so that Ctrl-C is soon noticed.
REST_SECONDS = 0.1  # We rest this long between tries.

Notice = Callable[[str], None]  # This is a function that tells the player something.


def spare_path() -> str:
    return os.path.join(data_folder(), "gamelog.json")


def warnings(path: str) -> list[str]:
    """Warn before a game if it is already known that the log will not take its entry."""
    try:
        check_writable(path)
    except OSError as error:
        why = f"cannot write the log {path}: {cause(error)}"
        return [f"Warning: {why}. This game will be logged in {spare_path()}."]
    return []


def check_writable(path: str) -> None:
    """If the log cannot be written, raise an OSError that says why."""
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


def keep(
    path: str, started: float, entry: Json, notice: Notice, is_hurried: Callable[[], bool]
) -> bool:
    """Add an entry to the log, or else to the spare one. Return whether the log took it."""
    try:
        add(path, started, entry, notice, is_hurried)
        return True
    except Problem as problem:
        notice(str(problem))
    with suppress(OSError):
        os.makedirs(data_folder(), exist_ok=True)
    try:
        add(spare_path(), started, entry, notice, is_hurried)
        notice(f"The entry is kept in {spare_path()} instead.")
    except Problem as problem:
        notice(f"{problem} So here is the entry: {json.dumps(entry)}")
    return False


def add(
    path: str,
    started: float,
    entry: Json,
    notice: Notice,
    is_hurried: Callable[[], bool] = lambda: False,
) -> None:
    """Add an entry as soon as the log is free, or raise a Problem."""
    first_try = time.monotonic()
    while True:
        try:
            check_writable(path)
            with sharedfile.lock_for(os.path.realpath(path)).acquire(timeout=TRY_SECONDS):
                return append(path, started, entry, notice)
        except TimeoutError:
            why = "another game has kept it locked"
            patience = LOCK_SECONDS
        except OSError as error:
            why = cause(error)
            # Windows denies permission while the log is open elsewhere, so that may soon pass.
            patience = RETRY_SECONDS if isinstance(error, PermissionError) else 0
        if is_hurried() or time.monotonic() - first_try >= patience:
            raise Problem(f"Cannot write the log {path}: {why}.")
        time.sleep(REST_SECONDS)


def append(path: str, started: float, entry: Json, notice: Notice) -> None:
    """Write the entry at the end of the log. The caller must hold the lock."""
    target = os.path.realpath(path)
    old = read(target) if os.path.exists(target) else b""
    try:
        text = with_entry(decode(old), started, entry)
    except ValueError as why:
        copy = set_aside(target, old)
        notice(f"{path} is not a game log ({why}). It is kept as {copy}.")
        text = with_entry("", started, entry)
    sharedfile.rewrite(target, old, text.encode())


def read(path: str) -> bytes:
    """The bytes of a log, made whole from its journal if a crash left it half written."""
    if os.path.getsize(path) > MAX_ARCHIVE:
        raise OSError(f"it is over the limit of {MAX_ARCHIVE // MB} MB")
    with open(path, "rb") as file:
        data = file.read(MAX_ARCHIVE)
    completed = sharedfile.completed_from_journal(os.path.realpath(path), data)
    if completed != data:
        with suppress(ValueError):
            parse_log(decode(data))
            return data  # It is whole as it is, and another program may have added to it since.
    return completed


def set_aside(path: str, data: bytes) -> str:
    """Copy the file and return the copy's name. In a shared folder we may not rename it."""
    number = 1
    while os.path.lexists(f"{path}.unreadable-{number}"):
        number += 1
    copy = f"{path}.unreadable-{number}"
    wholefile.replace(copy, data, like=path)
    return os.path.basename(copy)
