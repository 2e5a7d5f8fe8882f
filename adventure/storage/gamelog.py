"""gamelog.json: one entry for each game played, beside whatever other programs have put there."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from adventure.core.errors import Problem, cause
from adventure.core.rules import Json
from adventure.storage import sharedfile
from adventure.storage.files import MAX_ARCHIVE, MB, decode
from adventure.storage.home import data_folder
from adventure.storage.wholefile import replace

LOCK_SECONDS = 60  # How long to wait for other games to finish writing.
RETRY_SECONDS = 3  # How long to wait for another program that has the log open.
MAX_DIGITS = 4_000  # Python refuses to read a much longer number.

Notice = Callable[[str], None]


class Pairs(list[tuple[str, Any]]):
    """A JSON object as a list of pairs, since other programs may use one key twice."""


def read(path: str) -> bytes:
    if not os.path.exists(path):
        return b""
    if os.path.getsize(path) > MAX_ARCHIVE:
        raise OSError(f"it is over the limit of {MAX_ARCHIVE // MB} MB")
    with open(path, "rb") as file:
        return file.read(MAX_ARCHIVE)


def text_and_entries(path: str, data: bytes, with_values: bool) -> tuple[str, Pairs]:
    """A log that a crash left half written is completed. A ValueError says that it is no log."""
    try:
        return parse(decode(data), with_values)
    except ValueError:
        return parse(decode(sharedfile.finished(os.path.realpath(path), data)), with_values)


def parse(text: str, with_values: bool) -> tuple[str, Pairs]:
    """Leaving the values out lets a very long log be checked in little memory."""

    def members(pairs: list[tuple[str, Any]]) -> Pairs:
        return Pairs(pairs if with_values else ((key, None) for key, _ in pairs))

    def whole_number(digits: str) -> int | str:
        return int(digits) if len(digits) <= MAX_DIGITS else digits

    decoder = json.JSONDecoder(object_pairs_hook=members, parse_int=whole_number, strict=False)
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
    """Before a game: whether it is already known that the log will not take its entry."""
    try:
        sharedfile.check_writable(path)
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
    """Try until the log is free, or until the player will wait no longer."""
    first_try = time.monotonic()
    while True:
        try:
            sharedfile.check_writable(path)
            with sharedfile.lock_for(os.path.realpath(path)).acquire(timeout=0.3):
                return append(path, started, entry, notice)
        except TimeoutError:
            why, patience = "another game has kept it locked", LOCK_SECONDS
        except PermissionError as error:  # Windows says this while the log is open elsewhere.
            why, patience = cause(error), RETRY_SECONDS
        except OSError as error:
            why, patience = cause(error), 0
        if is_hurried() or time.monotonic() - first_try >= patience:
            raise Problem(f"Cannot write the log {path}: {why}.")
        time.sleep(0.1)


def append(path: str, started: float, entry: Json, notice: Notice) -> None:
    """The entry goes in as text, so that those already there keep every character."""
    target = os.path.realpath(path)
    old = read(target)
    try:
        text, entries = text_and_entries(target, old, with_values=False)
    except ValueError as why:
        text, entries = "", Pairs()
        notice(f"{path} is not a game log ({why}). It is kept as {set_aside(target, old)}.")
    key = key_for(started, {key for key, _ in entries})
    head = text.rstrip().removesuffix("}").rstrip() + "," if entries else "{"
    new = f"{head}\n  {json.dumps(key)}: {json.dumps(entry)}\n}}\n"
    sharedfile.rewrite(target, old, new.encode())


def key_for(started: float, taken: set[str]) -> str:
    key = stamp = time.strftime("%d/%m/%Y %H:%M:%S", time.localtime(started))
    numbers = count(2)
    while key in taken:
        key = f"{stamp} ({next(numbers)})"
    return key


def set_aside(path: str, data: bytes) -> str:
    """Make a copy, since in a shared folder the file may not be ours to rename."""
    names = (f"{path}.unreadable-{number}" for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    replace(kept, data, like=path)
    return os.path.basename(kept)
