"""Keeping saved games in a browser.

Records and results are written by the same code as on a disk. But in a browser Python's disk is
only in memory, so the page's script keeps a copy of each file in the browser's own storage.

One more file holds the *shortcuts*. Each leads from an address of the page, such as "grid?seed=7",
to the record of the game that was played there.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from adventure.storage.home import data_folder
from adventure.storage.record import parse_line
from adventure.storage.recorder import stamp_of

SHORTCUTS = "bookmarks.json"
LATEST_TIME = 10**11  # This is a number of seconds since 1970, and is far in the future.


def path_of(name: str) -> Path:
    return Path(data_folder(), os.path.basename(name))


class Mirror:
    """Keeps the folder and the page's copies alike. A copy is the JSON list [time, text]."""

    def __init__(self) -> None:
        os.makedirs(data_folder(), exist_ok=True)
        self.stamps: dict[str, tuple[int, int, int]] = {}  # A stamp changes when its file does.

    def take(self, copies: Mapping[str, str]) -> None:
        """Write the files that an earlier visit or another tab has left. Skip any damaged copy."""
        for name, copy in copies.items():
            if found := parse_copy(copy):
                when, data = found
                self.write(path_of(name), when, data)

    def write(self, path: Path, when: float, data: bytes) -> None:
        with suppress(OSError, ValueError):  # No file can have a name such as "..".
            path.write_bytes(data)
            os.utime(path, (when, when))
            self.stamps[path.name] = stamp_of(str(path))

    def changes(self) -> dict[str, str | None]:
        """The copies that the page does not have yet. A file that has been removed has None."""
        old = self.stamps
        self.stamps = {path.name: stamp_of(str(path)) for path in Path(data_folder()).iterdir()}
        copies: dict[str, str | None] = {name: None for name in old if name not in self.stamps}
        for name, stamp in self.stamps.items():
            if stamp != old.get(name):
                path = path_of(name)
                copy = [path.stat().st_mtime, path.read_text("utf-8")]
                copies[name] = json.dumps(copy, ensure_ascii=False)
        return copies


def parse_copy(copy: str) -> tuple[float, bytes] | None:
    """The time and the contents of a file, or None if its copy is damaged."""
    try:
        value = json.loads(copy)
    except ValueError:
        return None
    match value:
        case [int(when) | float(when), str(text)] if 0 <= when < LATEST_TIME:
            return when, text.encode(errors="replace")
    return None


def shortcuts() -> dict[str, str]:
    """Each address, with the name of its record. Those whose records have gone are left out."""
    path = path_of(SHORTCUTS)
    text = path.read_text("utf-8") if path.exists() else "{}"
    found = parse_line(text) or {}  # A damaged file counts as empty.
    names = {address: str(name) for address, name in found.items()}
    return {address: name for address, name in names.items() if path_of(name).is_file()}


def add_shortcut(address: str, record_path: str) -> None:
    known = shortcuts()
    name = os.path.basename(record_path)
    if known.get(address) != name:
        path_of(SHORTCUTS).write_text(json.dumps(known | {address: name}), "utf-8")
