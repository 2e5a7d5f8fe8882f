"""gamelog.json: one entry for each game played, beside whatever other programs have put there."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from adventure.core.errors import Problem, cause
from adventure.core.rules import Json
from adventure.store.files import MAX_ARCHIVE, decode, read_bytes
from adventure.store.writing import replace

LOCK_SECONDS = 60


class Members(list[tuple[str, Any]]):
    """A JSON object with its repeated keys: other programs write two games in one second."""


def keys_only(members: list[tuple[str, Any]]) -> Members:
    """Adding an entry needs no more, and a long log would otherwise fill the memory."""
    return Members((key, None) for key, _ in members)


def parse(text: str, keep: Callable[[list[tuple[str, Any]]], Members] = Members) -> Members:
    """The entries of a log, or a ValueError that says why the text is not one."""
    try:
        log = json.loads(text if text.strip() else "{}", object_pairs_hook=keep, strict=False)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(log, Members):
        raise ValueError("it should hold one JSON object of entries")
    return log


def load(path: str) -> str:
    return decode(read_bytes(path, MAX_ARCHIVE)) if os.path.exists(path) else ""


def add(path: str, started: float, entry: Json, notice: Callable[[str], None]) -> None:
    target = os.path.realpath(path)
    try:
        check_writable(path)
        with locked(target):
            text = load(target)
            try:
                taken = {key for key, _ in parse(text, keys_only)}
            except ValueError as why:
                taken = set()
                notice(f"{path} is not a game log ({why}). It is kept as {set_aside(target)}.")
            draft = beside(target, "tmp")
            with suppress(FileNotFoundError):
                os.remove(draft)
            replace(target, extended(text if taken else "", key_for(started, taken), entry), draft)
    except OSError as error:
        raise Problem(f"Cannot write the log {path}: {cause(error)}.") from None


def beside(path: str, ending: str) -> str:
    """Always the same name, so that the next game clears what a killed one leaves."""
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{ending}")


@contextmanager
def locked(path: str) -> Iterator[None]:
    """The lock lies beside the log, where every writer finds it, and is removed while still held.

    That is safe with filelock 4, which starts again if it finds that it has locked a removed file,
    and on Unix never removes one itself (some earlier versions do, and would remove the next
    writer's). Windows cannot remove an open file, so there it is left to filelock.
    """
    from filelock import FileLock  # slow to load, and only a writer needs it

    lock = beside(path, "lock")
    with FileLock(lock, LOCK_SECONDS, mode=0o666):
        try:
            yield
        finally:
            with suppress(OSError):
                os.remove(lock)


def check_writable(path: str) -> None:
    """Replacing by renaming would otherwise succeed on a device or a read-only file."""
    if os.path.isdir(path):
        raise IsADirectoryError
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise FileNotFoundError
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError("it is not an ordinary file (use --no-log to keep no log)")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError("it is read-only")


def key_for(started: float, taken: set[str]) -> str:
    key = stamp = time.strftime("%d/%m/%Y %H:%M:%S", time.localtime(started))
    numbers = count(2)
    while key in taken:
        key = f"{stamp} ({next(numbers)})"
    return key


def extended(text: str, key: str, entry: Json) -> str:
    """Splice the entry in as text, so that those already there keep every character."""
    head = text.rstrip().removesuffix("}").rstrip() + "," if text else "{"
    return f"{head}\n  {json.dumps(key)}: {json.dumps(entry)}\n}}\n"


def set_aside(path: str) -> str:
    names = (f"{path}.unreadable-{number}" for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    os.rename(path, kept)
    return os.path.basename(kept)
