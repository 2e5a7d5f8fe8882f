"""Automatic saves: the records of games that were played at a keyboard, kept without asking."""

import os
from contextlib import suppress
from typing import NamedTuple

from adventure.core.errors import Problem
from adventure.storage.files import MAX_ARCHIVE, read_bytes
from adventure.storage.home import save_files
from adventure.storage.record import Record
from adventure.storage.version1 import Summary, last_summary, summary_of

KEEP = 50  # This many of the newest saves are kept even if their games are over.


class Save(NamedTuple):
    path: str
    when: float  # This is the time at which it was last written.
    game: str
    summary: Summary | None  # This says how the game stands. A damaged save has none.
    problem: str = ""  # This says how it is damaged.

    @property
    def is_unfinished(self) -> bool:
        return self.summary is not None and not self.summary.outcome

    @property
    def is_under_way(self) -> bool:
        """Whether the game has begun and has not ended."""
        return self.summary is not None and self.summary.turn > 0 and not self.summary.outcome


def newest_first() -> list[Save]:
    return [look_into(file.path, file.when, file.game) for file in save_files()]


def look_into(path: str, when: float, game: str) -> Save:
    """Find out how a saved game stands, from its last line or else by replaying it."""
    try:
        summary = last_summary(read_bytes(path, MAX_ARCHIVE))
        if summary is None:
            session = Record(path).restore()
            summary = summary_of(session.rules, session.now)
    except Problem as problem:
        return Save(path, when, game, None, str(problem))
    return Save(path, when, summary.game, summary)


def make_room() -> None:
    """Remove the older saves whose games are over. An unfinished or damaged save always stays."""
    for file in save_files()[KEEP:]:
        save = look_into(file.path, file.when, file.game)
        if save.summary and save.summary.outcome:
            with suppress(OSError):
                os.remove(save.path)
