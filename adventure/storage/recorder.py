"""Writing a record, a line at a time, so that a game that is killed loses nothing."""

import json
import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from adventure.core.errors import cause
from adventure.core.reply import Step
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import harmless
from adventure.storage.files import MAX_ARCHIVE
from adventure.storage.home import new_save_path
from adventure.storage.record import NEWEST, VERSIONS, Record
from adventure.storage.summary import last_summary, summary_of, with_summary

readable = json.JSONEncoder(ensure_ascii=False).encode


class Recorder:
    """Appends to a record. If that ever fails it says so once, and the game goes on."""

    def __init__(self, session: Session[Any], notice: Callable[[str], None], timed: bool) -> None:
        """A game at a keyboard is `timed`, and its lines carry a summary."""
        self.session, self.notice, self.timed, self.has_summaries = session, notice, timed, timed
        self.started, self.earlier_seconds = time.monotonic(), 0
        self.version, self.encoding, self.digest = VERSIONS[NEWEST], "utf-8", ""
        self.content, self.crc = bytearray(), 0  # the whole record, in case its file is replaced
        self.path: str | None = None
        self.file: BinaryIO | None = None
        self.stamp = (0, 0, 0)  # of the file, as we last left it
        self.failure = ""

    def begin(self, path: str | None) -> None:
        """For a game that has not been played yet. With no path, the first move makes a save."""
        header = self.version.write_header(self.session)
        self.digest = header["digest"]
        self.append(readable(header) + "\n")
        if path is not None:
            self.attempt(self.create, path)

    def carry_on(self, record: Record) -> None:
        """Go on with a record that has been read to its end."""
        self.version, self.encoding, self.digest = record.version, record.encoding, record.digest
        self.content = bytearray(record.data[: record.whole_size])
        self.crc = zlib.crc32(self.content)
        if summary := last_summary(record.data):
            self.earlier_seconds, self.has_summaries = summary.seconds, True
        self.path = record.path
        self.attempt(self.reopen, record.data)
        if record.unterminated:
            self.append("\n")

    def add(self, step: Step) -> None:
        """Add the step that the session has just taken."""
        if self.failure:
            return
        step = step._replace(command=harmless(step.command[: MAX_COMMAND + 1]))
        self.digest = self.version.step_digest(self.digest, step, self.session)
        line = self.version.write_step(step, self.digest)
        if self.has_summaries:
            self.append(with_summary(line, summary_of(self.session, self.seconds), self.crc))
        else:
            self.append(readable(line) + "\n")
        if self.path is None and step.kind in ("move", "note"):
            self.attempt(self.create, new_save_path(self.session.rules.game))

    @property
    def seconds(self) -> float:
        """How long the game has been played at a keyboard."""
        return self.earlier_seconds + (time.monotonic() - self.started if self.timed else 0)

    def close(self) -> None:
        if self.file:
            self.attempt(self.check_file)
        self.close_file()

    @property
    def is_saved(self) -> bool:
        return self.path is not None and not self.failure

    # The file

    def append(self, text: str) -> None:
        data = text.encode(self.encoding)
        if self.file:
            self.attempt(self.check_file)
        if self.file:
            self.attempt(self.write, data)
        self.content += data
        self.crc = zlib.crc32(data, self.crc)

    def attempt(self, action: Callable[..., None], *args: object) -> None:
        try:
            action(*args)
        except OSError as error:
            self.close_file()
            self.failure = f"Cannot save to {self.path}: {cause(error)}."
            self.notice(f"{self.failure} The game goes on unsaved.")

    def create(self, path: str) -> None:
        self.path = path
        self.file = open(path, "xb", buffering=0)  # noqa: SIM115
        self.write(bytes(self.content))

    def write(self, data: bytes) -> None:
        assert self.file
        if self.file.tell() + len(data) > MAX_ARCHIVE:
            raise OSError("it has reached the size limit for a record")
        while data:
            data = data[self.file.write(data) :]
        self.stamp = stamp_of(os.fstat(self.file.fileno()))

    def check_file(self) -> None:
        """An editor, a sync tool or another game may have changed it since our last line."""
        assert self.path is not None
        with suppress(FileNotFoundError):
            if stamp_of(os.stat(self.path)) == self.stamp:
                return
        self.close_file()
        self.reopen(self.content)

    def reopen(self, expected: bytes | bytearray) -> None:
        """Go on in the file if it holds what it should. If not, leave it be and start a copy."""
        assert self.path is not None
        with suppress(FileNotFoundError):
            self.file = open(self.path, "r+b", buffering=0)  # noqa: SIM115
            if self.file.read() == expected:
                if len(expected) > len(self.content):  # by a torn last line
                    self.file.truncate(self.file.seek(len(self.content)))
                self.stamp = stamp_of(os.fstat(self.file.fileno()))
                return
        self.close_file()
        old = self.path
        self.create(new_save_path(self.session.rules.game))
        self.notice(f"Another program changed {old}, so this game is now saved in {self.path}.")

    def close_file(self) -> None:
        file, self.file = self.file, None
        if file:
            with suppress(OSError):
                file.close()


def stamp_of(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_ino, status.st_size, status.st_mtime_ns
