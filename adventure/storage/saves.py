"""The games that were played at a keyboard, and so were saved without being asked."""

import os
from contextlib import suppress
from typing import NamedTuple

from adventure.core.errors import Problem
from adventure.storage.files import MAX_ARCHIVE, read_bytes
from adventure.storage.home import save_files
from adventure.storage.record import Record
from adventure.storage.summary import Summary, last_summary, summary_of

KEEP = 50


class Save(NamedTuple):
    path: str
    when: float
    game: str
    summary: Summary | None  # A damaged save has none.
    problem: str = ""

    @property
    def is_under_way(self) -> bool:
        return bool(self.summary and self.summary.turn and not self.summary.outcome)


def newest_first() -> list[Save]:
    return [look_into(*file) for file in save_files()]


def look_into(path: str, when: float, game: str) -> Save:
    """Only a save with no summary to trust is replayed."""
    try:
        summary = last_summary(read_bytes(path, MAX_ARCHIVE))
        if summary is None:
            session = Record(path).restore()
            summary = summary_of(session.rules, session.now)
    except Problem as problem:
        return Save(path, when, game, None, str(problem))
    return Save(path, when, summary.game, summary)


def make_room() -> None:
    """Of the older saves, remove those with nothing left to lose. A damaged one may be mended."""
    for file in save_files()[KEEP:]:
        save = look_into(*file)
        if save.summary and not save.is_under_way:
            with suppress(OSError):
                os.remove(save.path)
