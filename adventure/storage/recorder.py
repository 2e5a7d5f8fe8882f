"""Writing a game's record a line at a time, so that a game that is killed loses nothing.

`Recorder.save` is called after every command. The first time, it creates the file. After that it
adds a line for each new step. If another program has changed the file meanwhile, adding to it would
spoil it, so the whole game is written to a new automatic save instead.
"""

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
    """Keeps a record up to date. If that fails, it says so once and the game goes on unsaved."""

    def __init__(
        self, session: Session[Any], path: str | None, notice: Callable[[str], None], timed: bool
    ) -> None:
        self.session = session
        self.path = path  # If this is None, the first move starts an automatic save.
        self.notice = notice  # This function tells the player something.
        self.header = version1.write_header(session)
        self.failure = ""

        # A game at a keyboard is timed. Each of its lines has a summary, which holds the time.
        self.timed = timed
        self.has_summaries = timed
        self.started = time.monotonic()
        self.earlier_seconds = 0

        # These describe the file as we last left it.
        self.last_saved: Moment | None = None
        self.last_digest = ""
        self.crc = 0  # This is a checksum of all its bytes.
        self.stamp: tuple[int, int, int] | None = None

    @property
    def seconds(self) -> float:
        """How long the game has been played at a keyboard, in all its sittings."""
        if not self.timed:
            return self.earlier_seconds
        return self.earlier_seconds + time.monotonic() - self.started

    @property
    def is_saved(self) -> bool:
        return self.last_saved is not None and not self.failure

    def carry_on(self, record: Record) -> None:
        """Go on writing in the record from which the session has just been restored."""
        data = record.text.encode()
        self.header = record.header
        self.last_saved = self.session.now
        self.last_digest = record.digest
        self.crc = zlib.crc32(data)
        if summary := last_summary(record.data):
            self.earlier_seconds = summary.seconds
            self.has_summaries = True
        if data != record.data:  # Its last line was torn, or an editor changed its encoding.
            try:
                replace(os.path.realpath(record.path), data)
            except OSError as error:
                self.give_up(error)

    def save(self) -> None:
        """Write whatever has happened since the last time."""
        if self.failure:
            return
        try:
            if self.path is None:
                if has_progress(self.session):
                    self.create(new_save_path(self.session.rules.game))
            elif self.last_saved is None:
                self.create(self.path)
            elif self.is_as_we_left_it(self.path):
                self.append(self.path, moments_since(self.last_saved, self.session.now))
            else:
                self.move_to_new_save()
        except OSError as error:
            self.give_up(error)

    def create(self, path: str) -> None:
        """Write the whole game so far to a file that does not exist yet."""
        self.path = path
        first_line = version1.as_line(self.header).encode()
        with open(path, "xb") as file:
            file.write(first_line)
        self.last_digest = self.header["digest"]
        self.crc = zlib.crc32(first_line)
        self.append(path, moments_since(None, self.session.now))

    def append(self, path: str, moments: list[Moment]) -> None:
        with open(path, "ab") as file:
            for moment in moments:
                line, self.last_digest = self.line_and_digest(moment)
                if file.tell() + len(line) > MAX_ARCHIVE:
                    raise OSError("it has reached the size limit for a record")
                file.write(line)
                self.crc = zlib.crc32(line, self.crc)
        self.last_saved = self.session.now
        self.stamp = stamp_of(path)

    def line_and_digest(self, moment: Moment) -> tuple[bytes, str]:
        rules = self.session.rules
        step = moment.step._replace(command=harmless(moment.step.command))
        digest = version1.step_digest(self.last_digest, rules, step, moment.state)
        fields = version1.write_step(step, digest)
        if self.has_summaries:
            line = with_summary(fields, summary_of(rules, moment, self.seconds), self.crc)
        else:
            line = version1.as_line(fields)
        return line.encode(), digest

    def is_as_we_left_it(self, path: str) -> bool:
        if not os.path.isfile(path):
            return False
        # The stamp spares us a checksum at every move, which takes 0.1 s for the largest record.
        if stamp_of(path) == self.stamp:
            return True
        with open(path, "rb") as file:
            return zlib.crc32(file.read()) == self.crc

    def move_to_new_save(self) -> None:
        old_path = self.path
        self.create(new_save_path(self.session.rules.game))
        self.notice(
            f"Another program changed {old_path}, so this game is now saved in {self.path}."
        )

    def give_up(self, error: OSError) -> None:
        self.failure = f"Cannot save to {self.path}: {cause(error)}."
        self.notice(f"{self.failure} The game goes on unsaved.")


def has_progress(session: Session[Any]) -> bool:
    """Whether the player has done anything that is worth saving."""
    return any(moment.step.kind in ("move", "note") for moment in moments_since(None, session.now))


def stamp_of(path: str) -> tuple[int, int, int]:
    """A file's identity, size and time. Writing to it or replacing it changes one of them."""
    status = os.stat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns
