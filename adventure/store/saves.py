"""The folder in which games played at a keyboard are saved without being asked."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from adventure.core.errors import Problem
from adventure.core.reply import Step
from adventure.core.session import Session
from adventure.store.record import Record
from adventure.store.recorder import Recorder

KEEP = 50
ENDING = ".rec"
OURS = r"\d{8}-\d{6}-\w+(-\d+)?\.rec"  # nothing else in the folder is ever removed


def folder() -> str:
    if home := os.environ.get("ADVENTURE_HOME"):
        return home
    from platformdirs import user_data_dir  # slow to load, so it waits for the first command

    return user_data_dir("adventure-trio", appauthor=False)


def newest_first() -> list[str]:
    dated = []
    with suppress(OSError), os.scandir(folder()) as entries:
        for entry in entries:
            if re.fullmatch(OURS, entry.name):
                dated.append((entry.stat().st_mtime_ns, entry.path))
    return [path for _, path in sorted(dated, reverse=True)]


def new_path(game: str) -> str:
    """Make room for one more. If the folder cannot be written, saving will say so."""
    with suppress(OSError):
        os.makedirs(folder(), exist_ok=True)
        for old in newest_first()[KEEP - 1 :]:
            os.remove(old)
    stem = os.path.join(folder(), f"{time.strftime('%Y%m%d-%H%M%S')}-{game}")
    paths = (f"{stem}-{number}{ENDING}" if number > 1 else stem + ENDING for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class AutomaticSave(Recorder):
    """Its file is made only when the player does something."""

    def begin(self, session: Session[Any]) -> None:
        self.unplayed: Session[Any] | None = session.copy()

    def add(self, step: Step, session: Session[Any]) -> None:
        if self.unplayed and step.kind != "quit":
            self.path = new_path(session.rules.game)
            super().begin(self.unplayed)
            self.unplayed = None
        super().add(step, session)


def begin(session: Session[Any], path: str | None, failed: Callable[[str], None]) -> Recorder:
    """Record a new game: in the file that the player named, or else in this folder."""
    recorder = AutomaticSave("", failed) if path is None else Recorder(path, failed)
    recorder.begin(session)
    return recorder


def carry_on(record: Record, failed: Callable[[str], None]) -> Recorder:
    recorder = Recorder(record.path, failed)
    recorder.carry_on(record)
    return recorder


def latest_unfinished(notice: Callable[[str], None], debrief: bool) -> tuple[Record, Session[Any]]:
    for path in newest_first():
        try:
            record = Record(path)
            session = record.restore(debrief)
        except Problem as problem:
            notice(f"Passed over: {problem}")
        else:
            if not session.outcome:
                return record, session
    raise Problem(f"There is no unfinished game in {folder()}. Name a record, or start a new game.")
