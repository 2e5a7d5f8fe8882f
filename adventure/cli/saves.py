"""Listing the saves, and finding the one that a player means."""

import os
import time
from collections.abc import Sequence

from adventure.cli.tables import table_of
from adventure.core.errors import Problem
from adventure.core.scene import Table
from adventure.storage import saves
from adventure.storage.home import data_folder, save_files
from adventure.storage.saves import Save
from adventure.terminal import streams

HEADINGS = ["#", "Game", "When", "Moves", "Score", "Outcome"]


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
    from adventure.cli.screens import pick  # Only a screen should wait for its libraries.

    found = saves.newest_first()
    if not found:
        raise Problem(f"There are no saved games in {data_folder()} yet.")
    first = next((n for n, save in enumerate(found) if prefer_unfinished and save.is_under_way), 0)
    number = pick(title, save_table(found), first)
    return None if number is None else found[number].path


def save_table(found: Sequence[Save]) -> Table:
    return table_of(HEADINGS, [[number, *save_row(save)] for number, save in enumerate(found, 1)])


def save_row(save: Save) -> list[object]:
    when = time.localtime(save.when)
    is_this_year = when.tm_year == time.localtime().tm_year
    date = time.strftime("%d %b %H:%M" if is_this_year else "%d %b %Y", when)
    if not save.summary:
        return [save.game, date, None, None, "damaged"]
    game, rules, level, turn, score, outcome, _ = save.summary
    title = " · ".join(dict.fromkeys(filter(None, [game, rules, level])))
    return [title, date, turn, score, outcome or "unfinished"]
