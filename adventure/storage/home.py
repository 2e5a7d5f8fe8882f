"""The folder in which we keep a player's files, and the names of the automatic saves in it."""

import os
import re
import time
from contextlib import suppress
from typing import NamedTuple

from platformdirs import user_data_dir

# A save is called 20261225-093000-grid.rec, or 20261225-093000-grid-2.rec if that name was taken.
# A file with any other name is never listed or removed.
SAVE_NAME = r"\d{8}-\d{6}-(?P<game>\w+)(-\d+)?\.rec"


class SaveFile(NamedTuple):
    path: str
    when: float  # This is the time at which it was last written.
    game: str


def data_folder() -> str:
    return os.environ.get("ADVENTURE_HOME") or user_data_dir("adventure-trio", appauthor=False)


def new_save_path(game: str) -> str:
    """Choose a name that is unused now. Another game may still take it before we do."""
    with suppress(OSError):  # If the folder cannot be made, saving will fail and say why.
        os.makedirs(data_folder(), exist_ok=True)
    stem = os.path.join(data_folder(), f"{time.strftime('%Y%m%d-%H%M%S')}-{game}")
    path = f"{stem}.rec"
    number = 1
    while os.path.lexists(path):
        number += 1
        path = f"{stem}-{number}.rec"
    return path


def save_files() -> list[SaveFile]:
    """List the automatic saves, newest first."""
    found = []
    with suppress(OSError), os.scandir(data_folder()) as entries:
        for entry in entries:
            name = re.fullmatch(SAVE_NAME, entry.name)
            with suppress(OSError):  # Another game may have just removed this one.
                if name and entry.is_file():
                    found.append(SaveFile(entry.path, entry.stat().st_mtime, name["game"]))
    return sorted(found, key=lambda file: (file.when, file.path), reverse=True)
