"""Finding the save that a player means."""

import os
from functools import cache, partial

from adventure.core.errors import Problem
from adventure.storage import saves
from adventure.storage.home import data_folder, save_files
from adventure.terminal import streams
from adventure.terminal.signals import stoppable
from adventure.ui.savelist import save_lines


def named(file: str) -> str:
    """A file, or else a number in the list of saves."""
    if file.isascii() and file.isdigit() and len(file) < 10 and not os.path.lexists(file):
        files = save_files()
        if not 1 <= int(file) <= len(files):
            raise Problem(f"There is no file or save {file}. To see them: adventure resume --list")
        return files[int(file) - 1][0]
    return file


def latest_unfinished() -> str:
    """One with a move comes before any without."""
    unstarted = None
    for file in save_files():
        save = saves.look_into(*file)
        if save.is_under_way:
            return save.path
        if not save.summary:
            streams.tell(f"Passed over: {save.problem}")
        elif not save.summary.outcome:
            unstarted = unstarted or save.path
    if unstarted:
        return unstarted
    raise Problem(
        f"There is no unfinished game in {data_folder()}. Name a record, or start a new game."
    )


def can_pick() -> bool:
    return streams.is_screen() and streams.has_keyboard()


def picked(title: str, prefer_unfinished: bool) -> str | None:
    from adventure.ui.picker import pick_line  # which needs rich, as a plain list does not

    found = saves.newest_first()
    if not found:
        raise Problem(f"There are no saved games in {data_folder()} yet.")
    first = next((n for n, save in enumerate(found) if prefer_unfinished and save.is_under_way), 0)
    with stoppable() as signals:
        signals.release()
        number = pick_line(title, len(found), cache(partial(save_lines, found)), first)
    return None if number is None else found[number].path
