"""The list of saved games, and three ways to choose one: by number, the latest, or on a screen."""

import os
import re
import time
from collections.abc import Iterable

from adventure.cli.tables import table_of
from adventure.core.errors import Problem
from adventure.core.scene import Table
from adventure.stats.results import Mode
from adventure.storage import saves
from adventure.storage.home import data_folder, save_files
from adventure.storage.saves import Save
from adventure.terminal import streams

HEADINGS = ["#", "Game", "When", "Moves", "Score", "Outcome"]


def path_for(file: str) -> str:
    """What the player typed is a file, or else a number in the list of saves."""
    is_number = re.fullmatch("[0-9]{1,9}", file)  # A number has from one to nine digits.
    if os.path.lexists(file) or not is_number:
        return file
    paths = [save.path for save in save_files()]
    if not 1 <= int(file) <= len(paths):
        raise Problem(f"There is no file or save {file}. To see them: adventure resume --list")
    return paths[int(file) - 1]


def latest_unfinished() -> str:
    """The newest unfinished game. One that has no moves yet is the last resort."""
    without_moves = []
    for file in save_files():
        save = saves.look_into(file.path, file.when, file.game)
        if save.is_under_way:  # It is unfinished, and has at least one move.
            return save.path
        if save.is_unfinished:
            without_moves.append(save.path)
        elif save.problem:
            streams.tell(f"Passed over: {save.problem}")
    if without_moves:
        return without_moves[0]
    raise Problem(
        f"There is no unfinished game in {data_folder()}. Name a record, or start a new game."
    )


def pick_save(title: str, only_unfinished: bool) -> str | None:
    """Let the player choose on a screen. Returns None if they back out."""
    from adventure.cli.screens import pick  # Only a screen should wait for its libraries.

    numbered = list(enumerate(saves.newest_first(), 1))
    if only_unfinished:
        numbered = [(number, save) for number, save in numbered if save.is_unfinished]
    if not numbered:
        kind = "unfinished" if only_unfinished else "saved"
        raise Problem(f"There are no {kind} games in {data_folder()}.")
    row = pick(title, save_table(numbered))
    if row is None:
        return None
    _, save = numbered[row]
    return save.path


def save_table(numbered: Iterable[tuple[int, Save]]) -> Table:
    return table_of(HEADINGS, [[number, *save_row(save)] for number, save in numbered])


def save_row(save: Save) -> list[object]:
    when = time.localtime(save.when)
    is_this_year = when.tm_year == time.localtime().tm_year
    date = time.strftime("%d %b %H:%M" if is_this_year else "%d %b %Y", when)
    summary = save.summary
    if not summary:
        return [save.game, date, None, None, "damaged"]
    title = Mode(summary.game, summary.rules, summary.level).title
    return [title, date, summary.turn, summary.score, summary.outcome or "unfinished"]
