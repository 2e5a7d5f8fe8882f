"""The log, gamelog.json: one JSON object, with an entry for each game that was played.

    {"25/12/2026 09:30:00": {"moves": ["r", "d"], "score": 1}}

Students' own programs write to the same file. So a new entry is added as text, just before the last
brace, and the entries that are already there keep every character.
"""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from adventure.core.errors import Problem, cause
from adventure.core.rules import Json
from adventure.storage import sharedfile
from adventure.storage.files import MAX_ARCHIVE, MB, decode
from adventure.storage.home import data_folder
from adventure.storage.sharedfolder import check_writable, lock_for
from adventure.storage.wholefile import replace

LOCK_SECONDS = 60  # We wait this long for other games to finish writing.
RETRY_SECONDS = 3  # We wait this long for another program that has the log open.
TRY_SECONDS, REST_SECONDS = 0.3, 0.1  # We wait in short tries, so that Ctrl-C is soon noticed.
MAX_DIGITS = 4_000  # Python refuses to read a much longer number, so it is kept as text.

Notice = Callable[[str], None]  # This is a function that tells the player something.


class Pairs(list[tuple[str, Any]]):
    """A JSON object as a list of pairs, since other programs may use one key twice."""


def read(path: str) -> bytes:
    if not os.path.exists(path):
        return b""
    if os.path.getsize(path) > MAX_ARCHIVE:
        raise OSError(f"it is over the limit of {MAX_ARCHIVE // MB} MB")
    with open(path, "rb") as file:
        return file.read(MAX_ARCHIVE)


def contents(path: str, data: bytes, with_values: bool) -> tuple[bytes, str, Pairs]:
    """A log's bytes, text and entries, made whole if a crash left it half written.

    Raises a ValueError if it is no log.
    """
    try:
        return data, *parse(decode(data), with_values)
    except ValueError:
        completed = sharedfile.completed_from_journal(os.path.realpath(path), data)
        return completed, *parse(decode(completed), with_values)


def keys_only(pairs: list[tuple[str, Any]]) -> Pairs:
    """Drop the values. With them, a parsed log takes about six times as much memory."""
    return Pairs((key, None) for key, _ in pairs)


def whole_number(digits: str) -> int | str:
    return int(digits) if len(digits) <= MAX_DIGITS else digits


def parse(text: str, with_values: bool) -> tuple[str, Pairs]:
    make_object = Pairs if with_values else keys_only
    decoder = json.JSONDecoder(object_pairs_hook=make_object, parse_int=whole_number, strict=False)
    try:
        entries = decoder.decode(text if text.strip() else "{}")
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(entries, Pairs):
        raise ValueError("it should hold one JSON object of entries")
    return text, entries


def spare_path() -> str:
    """Where an entry goes if the log will not take it."""
    return os.path.join(data_folder(), "gamelog.json")


def warnings(path: str) -> list[str]:
    """Warn before a game if it is already known that the log will not take its entry."""
    try:
        check_writable(path)
    except OSError as error:
        why = f"cannot write the log {path}: {cause(error)}"
        return [f"Warning: {why}. This game will be logged in {spare_path()}."]
    return []


def keep(
    path: str, started: float, entry: Json, notice: Notice, is_hurried: Callable[[], bool]
) -> bool:
    """Add an entry to the log, or else to the spare one. Returns whether the log took it."""
    try:
        add(path, started, entry, notice, is_hurried)
        return True
    except Problem as problem:
        notice(str(problem))
    try:
        with suppress(OSError):
            os.makedirs(data_folder(), exist_ok=True)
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
    """Add an entry when the log is free. `is_hurried` says if the player has pressed Ctrl-C."""
    first_try = time.monotonic()
    while True:
        try:
            check_writable(path)
            with lock_for(os.path.realpath(path)).acquire(timeout=TRY_SECONDS):
                return append(path, started, entry, notice)
        except TimeoutError:
            why, patience = "another game has kept it locked", LOCK_SECONDS
        except PermissionError as error:  # Windows says this while the log is open elsewhere.
            why, patience = cause(error), RETRY_SECONDS
        except OSError as error:
            why, patience = cause(error), 0
        if is_hurried() or time.monotonic() - first_try >= patience:
            raise Problem(f"Cannot write the log {path}: {why}.")
        time.sleep(REST_SECONDS)


def append(path: str, started: float, entry: Json, notice: Notice) -> None:
    """Write the entry at the end of the log. The caller must hold the lock."""
    target = os.path.realpath(path)
    old = read(target)
    try:
        whole, text, entries = contents(target, old, with_values=False)
        if whole != old:  # Mend the file first, since our own change will replace the journal.
            sharedfile.write_from(target, 0, whole)
            old = whole
    except ValueError as why:
        text, entries = "", Pairs()
        copy = set_aside(target, old)
        notice(f"{path} is not a game log ({why}). It is kept as {copy}.")
    key = key_for(started, taken={key for key, _ in entries})
    without_last_brace = text.rstrip().removesuffix("}").rstrip()
    opening = f"{without_last_brace}," if entries else "{"
    new_text = opening + f"\n  {json.dumps(key)}: {json.dumps(entry)}\n" + "}\n"
    sharedfile.rewrite(target, old, new_text.encode())


def key_for(started: float, taken: set[str]) -> str:
    """The key is the time of starting. A second game in the same second gets " (2)" after it."""
    when = time.strftime("%d/%m/%Y %H:%M:%S", time.localtime(started))
    key, number = when, 1
    while key in taken:
        number += 1
        key = f"{when} ({number})"
    return key


def set_aside(path: str, data: bytes) -> str:
    """Copy the file and return the copy's name. In a shared folder we may not rename it."""
    number = 1
    while os.path.lexists(copy := f"{path}.unreadable-{number}"):
        number += 1
    replace(copy, data, like=path)
    return os.path.basename(copy)
