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
from adventure.storage.wholefile import copy_mode

RETRY_SECONDS = 3
MAX_DIGITS = 4_000  # Python refuses to read a much longer number

Notice = Callable[[str], None]


class Members(list[tuple[str, Any]]):
    """A JSON object with its repeated keys: other programs write two games in one second."""


def keys_only(members: list[tuple[str, Any]]) -> Members:
    """Adding an entry needs no more, and a long log would otherwise fill the memory."""
    return Members((key, None) for key, _ in members)


def whole_number(digits: str) -> int | str:
    return int(digits) if len(digits) <= MAX_DIGITS else digits


def parse(text: str, keep: Callable[[list[tuple[str, Any]]], Members] = Members) -> Members:
    """The entries of a log, or a ValueError that says why the text is not one."""
    try:
        log = json.loads(
            text if text.strip() else "{}",
            object_pairs_hook=keep,
            parse_int=whole_number,
            strict=False,
        )
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(log, Members):
        raise ValueError("it should hold one JSON object of entries")
    return log


def read(path: str) -> bytes:
    if not os.path.exists(path):
        return b""
    with open(path, "rb") as file:
        if os.fstat(file.fileno()).st_size > MAX_ARCHIVE:
            raise OSError(f"it is over the limit of {MAX_ARCHIVE // MB} MB")
        return file.read(MAX_ARCHIVE)


def understood(
    path: str, data: bytes, keep: Callable[[list[tuple[str, Any]]], Members] = Members
) -> tuple[str, Members]:
    """A log's text and its entries, even if a crash has left it half written."""
    try:
        return (text := decode(data)), parse(text, keep)
    except ValueError:
        return (text := decode(sharedfile.finished(os.path.realpath(path), data))), parse(
            text, keep
        )


def spare_path() -> str:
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
    """Add an entry to the log, or else to a spare one. Returns whether the log itself took it."""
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
    deadline = time.monotonic() + RETRY_SECONDS
    try:
        sharedfile.check_writable(path)
        while True:
            try:
                with sharedfile.locked(os.path.realpath(path), is_hurried):
                    return splice(path, started, entry, notice)
            except PermissionError:  # as on Windows, while another program has the log open
                if is_hurried() or time.monotonic() > deadline:
                    raise
                time.sleep(0.1)
    except OSError as error:
        raise Problem(f"Cannot write the log {path}: {cause(error)}.") from None


def splice(path: str, started: float, entry: Json, notice: Notice) -> None:
    """The entry goes in as text, so that those already there keep every character."""
    target = os.path.realpath(path)
    old = read(target)
    try:
        text, entries = understood(target, old, keys_only)
    except ValueError as why:
        text, entries = "", Members()
        notice(f"{path} is not a game log ({why}). It is kept as {set_aside(target, old)}.")
    key = key_for(started, {key for key, _ in entries})
    head = text.rstrip().removesuffix("}").rstrip() + "," if entries else "{"
    sharedfile.rewrite(
        target, old, f"{head}\n  {json.dumps(key)}: {json.dumps(entry)}\n}}\n".encode()
    )


def key_for(started: float, taken: set[str]) -> str:
    key = stamp = time.strftime("%d/%m/%Y %H:%M:%S", time.localtime(started))
    numbers = count(2)
    while key in taken:
        key = f"{stamp} ({next(numbers)})"
    return key


def set_aside(path: str, data: bytes) -> str:
    """A copy, since in a shared folder the file may not be ours to rename."""
    names = (f"{path}.unreadable-{number}" for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    with open(kept, "xb") as file:
        copy_mode(path, kept)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return os.path.basename(kept)
