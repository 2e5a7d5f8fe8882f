"""Writing a record, a line at a time, so that a game that is killed loses nothing."""

import json
import os
import time
import zlib
from collections.abc import Callable
from typing import Any

from adventure.core.errors import cause
from adventure.core.past import Moment, moments_since
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.storage import version1
from adventure.storage.files import MAX_ARCHIVE
from adventure.storage.home import new_save_path
from adventure.storage.record import Record
from adventure.storage.summary import last_summary, summary_of, with_summary
from adventure.storage.wholefile import replace


class Recorder:
    """Keeps a file up with a session's past. If that fails it says so once, and play goes on."""

    def __init__(
        self, session: Session[Any], path: str | None, notice: Callable[[str], None], timed: bool
    ) -> None:
        """With no path, the first move makes a save. A game at a keyboard is `timed`."""
        self.session, self.path, self.notice = session, path, notice
        self.header = version1.write_header(session)
        self.timed = self.has_summaries = timed
        self.started, self.earlier_seconds = time.monotonic(), 0
        self.failure = ""
        # These describe the file as we last left it.
        self.saved: Moment | None = None
        self.digest, self.crc, self.stamp = "", 0, (0, 0, 0)

    def carry_on(self, record: Record) -> None:
        """Go on in the record from which the session has just been restored."""
        self.header, self.digest, self.saved = record.header, record.digest, self.session.now
        if summary := last_summary(record.data):
            self.earlier_seconds, self.has_summaries = summary.seconds, True
        data = record.text.encode()
        self.crc = zlib.crc32(data)
        if data != record.data:  # It was torn, or an editor has saved it in another encoding.
            try:
                replace(os.path.realpath(record.path), data)
            except OSError as error:
                self.fail(error)

    @property
    def seconds(self) -> float:
        """How long the game has been played at a keyboard."""
        return self.earlier_seconds + (time.monotonic() - self.started if self.timed else 0)

    @property
    def is_saved(self) -> bool:
        return self.saved is not None and not self.failure

    def save(self) -> None:
        """Write whatever has happened since the last time."""
        if self.failure:
            return
        news = moments_since(self.saved, self.session.now)
        try:
            if self.path and self.saved and is_unchanged(self.path, self.stamp, self.crc):
                self.append(self.path, news)
            elif self.saved:
                old = self.path
                self.create(new_save_path(self.session.rules.game))
                self.notice(
                    f"Another program changed {old}, so this game is now saved in {self.path}."
                )
            elif self.path is not None:
                self.create(self.path)
            elif any(moment.step.kind in ("move", "note") for moment in news):
                self.create(new_save_path(self.session.rules.game))
        except OSError as error:
            self.fail(error)

    def fail(self, error: OSError) -> None:
        self.failure = f"Cannot save to {self.path}: {cause(error)}."
        self.notice(f"{self.failure} The game goes on unsaved.")

    def create(self, path: str) -> None:
        self.path, first_line = path, as_line(self.header).encode()
        with open(path, "xb") as file:
            file.write(first_line)
        self.digest, self.crc = self.header["digest"], zlib.crc32(first_line)
        self.append(path, moments_since(None, self.session.now))

    def append(self, path: str, moments: list[Moment]) -> None:
        with open(path, "ab") as file:
            for moment in moments:
                data = self.next_line(moment).encode()
                if file.tell() + len(data) > MAX_ARCHIVE:
                    raise OSError("it has reached the size limit for a record")
                file.write(data)
                self.crc = zlib.crc32(data, self.crc)
        self.saved, self.stamp = self.session.now, stamp_of(path)

    def next_line(self, moment: Moment) -> str:
        rules, step = self.session.rules, moment.step
        step = step._replace(command=harmless(step.command))
        self.digest = version1.step_digest(self.digest, rules, step, moment.state)
        line = version1.write_step(step, self.digest)
        if self.has_summaries:
            return with_summary(line, summary_of(rules, moment, self.seconds), self.crc)
        return as_line(line)


def as_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) + "\n"


def stamp_of(path: str) -> tuple[int, int, int]:
    status = os.stat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns


def is_unchanged(path: str, stamp: tuple[int, int, int], crc: int) -> bool:
    """An editor, a sync tool or another game may have written to the file since we did."""
    if not os.path.isfile(path):
        return False
    if stamp_of(path) == stamp:
        return True
    with open(path, "rb") as file:
        return zlib.crc32(file.read()) == crc
