"""The user's data folder, which holds the automatic saves."""

import os
import re
import time
from contextlib import suppress
from itertools import count

OURS = r"\d{8}-\d{6}-(\w+)(-\d+)?\.rec"  # nothing else in the folder is listed or removed


def data_folder() -> str:
    if home := os.environ.get("ADVENTURE_HOME"):
        return home
    from platformdirs import user_data_dir  # slow to load, so it waits until it is needed

    return user_data_dir("adventure-trio", appauthor=False)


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
            with suppress(OSError):  # one that has just gone hides no other
                if (name := re.fullmatch(OURS, entry.name)) and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.path, name[1]))
    return [(path, when / 1e9, game) for when, path, game in sorted(found, reverse=True)]
