"""Writing a record, a line at a time, so that a game that is killed loses nothing."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from adventure.core.errors import cause
from adventure.core.reply import Step
from adventure.core.session import MAX_COMMAND, Session
from adventure.core.text import harmless
from adventure.store.files import MAX_ARCHIVE
from adventure.store.record import NEWEST, VERSIONS, Record

readable = json.JSONEncoder(ensure_ascii=False).encode


class Recorder:
    """Appends to a record. If that ever fails, it calls `failed` with the reason and stops."""

    def __init__(self, path: str, failed: Callable[[str], None]) -> None:
        self.path, self.failed = path, failed
        self.file: BinaryIO | None = None
        self.version = VERSIONS[NEWEST]
        self.encoding, self.digest, self.size = "utf-8", "", 0

    def begin(self, session: Session[Any]) -> None:
        """Start a new file, for a session that has not been played yet."""
        try:
            self.file = open(self.path, "xb", buffering=0)  # noqa: SIM115
        except OSError as error:
            self.give_up(cause(error))
        header = self.version.write_header(session)
        self.digest = header["digest"]
        self.write(readable(header) + "\n")

    def carry_on(self, record: Record) -> None:
        """Go on with a record that has been read to its end."""
        self.version, self.encoding = record.version, record.encoding
        self.digest, self.size = record.digest, record.whole_size
        try:
            self.file = open(self.path, "ab", buffering=0)  # noqa: SIM115
            if record.torn:
                self.file.truncate(self.size)
        except OSError as error:
            self.give_up(cause(error))
        if record.unterminated:
            self.write("\n")

    def add(self, step: Step, session: Session[Any]) -> None:
        """Add the step that the session has just taken."""
        if self.file:
            step = step._replace(command=harmless(step.command[: MAX_COMMAND + 1]))
            self.digest = self.version.step_digest(self.digest, step, session)
            self.write(readable(self.version.write_step(step, self.digest)) + "\n")

    def write(self, text: str) -> None:
        if not self.file:
            return
        data = text.encode(self.encoding)
        try:
            if os.fstat(self.file.fileno()).st_size != self.size:
                raise OSError("another game is writing to it")
            if self.size + len(data) > MAX_ARCHIVE:
                raise OSError("it has reached the size limit for a record")
            self.size += len(data)
            while data:
                data = data[self.file.write(data) :]
        except OSError as error:
            self.give_up(cause(error))

    def give_up(self, why: str) -> None:
        self.close()
        self.failed(f"Cannot save to {self.path}: {why}.")

    def close(self) -> bool:
        """Returns whether everything was saved."""
        file, self.file = self.file, None
        if file:
            with suppress(OSError):
                file.close()
        return bool(file)
