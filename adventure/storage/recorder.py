"""Writing a game's record a line at a time, so that a game that is killed loses nothing.

`Recorder.save` is called after every command. The first time, it creates the file. After that it
adds a line for each new step. If another program has changed the file meanwhile, adding to it would
spoil it, so the whole game is written to a new automatic save instead.

There are two kinds of checksum. A line's *digest* covers the game so far, and a *crc* covers the
bytes of the file. A line may also have a *summary*: the turn, the score and the time played.
"""

import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from adventure.core.errors import cause
from adventure.core.past import Moment, moments_since
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.storage import version1
from adventure.storage.files import MAX_ARCHIVE
from adventure.storage.home import new_save_path
from adventure.storage.record import Record
from adventure.storage.wholefile import replace

# A file's identity, size and time. Writing to the file or replacing it changes one of them.
Stamp = tuple[int, int, int]


class Written(NamedTuple):
    """The file as we last left it."""

    moment: Moment | None  # The record goes up to here. With None, it has only its header.
    digest: str  # This is the digest on its last line.
    crc: int  # This is a checksum of all its bytes.
    stamp: Stamp | None = None


class Recorder:
    """Keeps a record up to date. If that fails, it says so once and the game goes on unsaved."""

    def __init__(
        self, session: Session[Any], path: str | None, notice: Callable[[str], None], timed: bool
    ) -> None:
        self.session = session
        self.path = path  # If this is None, the first move starts an automatic save.
        self.notice = notice  # This function tells the player something.
        self.header = version1.write_header(session)
        self.written: Written | None = None  # This is None until the file exists.
        self.failure = ""  # Once saving has failed, this says why.

        # A game at a keyboard is timed. Each of its lines has a summary, which holds the time.
        self.timed = timed
        self.has_summaries = timed
        self.started = time.monotonic()
        self.earlier_seconds = 0

    @property
    def seconds(self) -> float:
        """How long the game has been played at a keyboard, in all its sittings."""
        if not self.timed:
            return self.earlier_seconds
        return self.earlier_seconds + time.monotonic() - self.started

    @property
    def is_saved(self) -> bool:
        return self.written is not None and not self.failure

    def carry_on(self, record: Record) -> None:
        """Go on writing in the record from which the session has just been restored."""
        data = record.text.encode()
        self.header = record.header
        self.written = Written(self.session.now, record.last_digest(), zlib.crc32(data))
        if summary := version1.last_summary(record.data):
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
                    self.create_automatic_save()
            elif self.written is None:
                self.create(self.path)
            elif is_unchanged(self.path, self.written):
                self.append(self.path, self.written)
            else:
                reason = f"Another program changed {self.path}"
                self.create_automatic_save()
                self.notice(f"{reason}, so this game is now saved in {self.path}.")
        except OSError as error:
            self.give_up(error)

    def create(self, path: str) -> None:
        """Write the whole game so far to a file that does not exist yet."""
        self.path = path
        first_line = version1.as_line(self.header).encode()
        with open(path, "xb") as file:
            file.write(first_line)
        self.append(path, Written(None, self.header["digest"], zlib.crc32(first_line)))

    def create_automatic_save(self) -> None:
        while True:
            with suppress(FileExistsError):  # Another game has just taken the name, so try again.
                self.create(new_save_path(self.session.rules.game))
                return

    def append(self, path: str, written: Written) -> None:
        """Add a line for each step that the file does not have yet."""
        digest = written.digest
        crc = written.crc
        with open(path, "ab") as file:
            for moment in moments_since(written.moment, self.session.now):
                line, digest = self.line_and_digest(moment, digest, crc)
                if file.tell() + len(line) > MAX_ARCHIVE:
                    raise OSError("it has reached the size limit for a record")
                file.write(line)
                crc = zlib.crc32(line, crc)
        self.written = Written(self.session.now, digest, crc, stamp_of(path))

    def line_and_digest(self, moment: Moment, last_digest: str, crc: int) -> tuple[bytes, str]:
        rules = self.session.rules
        step = moment.step._replace(command=harmless(moment.step.command))
        digest = version1.step_digest(last_digest, rules, step, moment.state)
        fields = version1.write_step(step, digest)
        if self.has_summaries:
            summary = version1.summary_of(rules, moment, self.seconds)
            line = version1.with_summary(fields, summary, crc)
        else:
            line = version1.as_line(fields)
        return line.encode(), digest

    def give_up(self, error: OSError) -> None:
        self.failure = f"Cannot save to {self.path}: {cause(error)}."
        self.notice(f"{self.failure} The game goes on unsaved.")


def has_progress(session: Session[Any]) -> bool:
    """Whether the player has done anything that is worth saving."""
    return any(moment.step.kind in ("move", "note") for moment in moments_since(None, session.now))


def is_unchanged(path: str, written: Written) -> bool:
    if not os.path.isfile(path):
        return False
    # The stamp spares us a checksum at every move, which takes 0.1 s for the largest record.
    if stamp_of(path) == written.stamp:
        return True
    with open(path, "rb") as file:
        return zlib.crc32(file.read()) == written.crc


def stamp_of(path: str) -> Stamp:
    status = os.stat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns
