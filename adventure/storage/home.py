"""The user's data folder, which holds the automatic saves."""

import os
import re
import time
from contextlib import suppress
from itertools import count

from platformdirs import user_data_dir

# A file with any other name is never listed or removed.
SAVE_NAME = r"\d{8}-\d{6}-(\w+)(-\d+)?\.rec"


def data_folder() -> str:
    return os.environ.get("ADVENTURE_HOME") or user_data_dir("adventure-trio", appauthor=False)


def new_save_path(game: str) -> str:
    """If the folder cannot be made, saving will say so."""
    with suppress(OSError):
        os.makedirs(data_folder(), exist_ok=True)
    stem = os.path.join(data_folder(), f"{time.strftime('%Y%m%d-%H%M%S')}-{game}")
    paths = (f"{stem}-{number}.rec" if number > 1 else f"{stem}.rec" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def save_files() -> list[tuple[str, float, str]]:
    """The path, the time and the game of each automatic save, newest first."""
    found = []
    with suppress(OSError), os.scandir(data_folder()) as entries:
        for entry in entries:
            with suppress(OSError):  # Another game may have just removed this one.
                if (name := re.fullmatch(SAVE_NAME, entry.name)) and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.path, name[1]))
    return [(path, when / 1e9, game) for when, path, game in sorted(found, reverse=True)]
