"""Listing the saves, finding the one that a player means, and suggesting what to do with one."""

import os
import re
import time
from collections.abc import Sequence

from adventure.cli.tables import table_of
from adventure.core.errors import Problem
from adventure.core.scene import Table
from adventure.storage import saves
from adventure.storage.home import data_folder, save_files
from adventure.storage.record import Record
from adventure.storage.saves import Save
from adventure.terminal import streams
from adventure.terminal.system import for_the_shell

HEADINGS = ["#", "Game", "When", "Moves", "Score", "Outcome"]


def path_for(file: str) -> str:
    """What the player typed is a file, or else a number in the list of saves."""
    is_number = re.fullmatch("[0-9]{1,9}", file)
    if os.path.lexists(file) or not is_number:
        return file
    paths = [path for path, _, _ in save_files()]
    if not 1 <= int(file) <= len(paths):
        raise Problem(f"There is no file or save {file}. To see them: adventure resume --list")
    return paths[int(file) - 1]


def latest_unfinished() -> str:
    """The newest unfinished game. One that has no moves yet is the last resort."""
    without_moves = []
    for file in save_files():
        save = saves.look_into(*file)
        if save.is_under_way:
            return save.path
        if not save.summary:
            streams.tell(f"Passed over: {save.problem}")
        elif not save.summary.outcome:
            without_moves.append(save.path)
    if without_moves:
        return without_moves[0]
    raise Problem(
        f"There is no unfinished game in {data_folder()}. Name a record, or start a new game."
    )


def pick_save(title: str, prefer_unfinished: bool) -> str | None:
    """Let the player choose on a screen. Returns None if they back out."""
    from adventure.cli.screens import pick  # Only a screen should wait for its libraries.

    found = saves.newest_first()
    if not found:
        raise Problem(f"There are no saved games in {data_folder()} yet.")
    unfinished = [row for row, save in enumerate(found) if save.is_under_way]
    first_row = unfinished[0] if prefer_unfinished and unfinished else 0
    row = pick(title, save_table(found), first_row)
    return None if row is None else found[row].path


def save_table(found: Sequence[Save]) -> Table:
    return table_of(HEADINGS, [[number, *save_row(save)] for number, save in enumerate(found, 1)])


def save_row(save: Save) -> list[object]:
    when = time.localtime(save.when)
    is_this_year = when.tm_year == time.localtime().tm_year
    date = time.strftime("%d %b %H:%M" if is_this_year else "%d %b %Y", when)
    summary = save.summary
    if not summary:
        return [save.game, date, None, None, "damaged"]
    words = []  # "house · house" would say the same thing twice.
    for word in summary.game, summary.rules, summary.level:
        if word and word not in words:
            words.append(word)
    return [" · ".join(words), date, summary.turn, summary.score, summary.outcome or "unfinished"]


def suggestion(command: str, path: str | None) -> str:
    """A command that works when it is pasted."""
    if path is None:
        return f"adventure {command}"
    if path.startswith("-"):  # It would be taken for an option.
        path = os.path.join(".", path)
    return f"adventure {command} {for_the_shell(path)}"


def already_exists(path: str) -> Problem:
    return Problem(f"{path} already exists, and is never overwritten. {advice_on(path)}")


def advice_on(path: str) -> str:
    try:
        game = Record(path).restore() if os.path.isfile(path) else None
    except Problem:
        game = None
    if game is None:
        return "Choose another name."
    if game.outcome:
        return f"To watch that game: {suggestion('replay', path)}"
    return f"To go on with that game: {suggestion('resume', path)}"
