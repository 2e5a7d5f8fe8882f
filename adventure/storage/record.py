"""Reading a record: a saved game, which is also its replay. docs/formats.md describes the file."""

import json
from collections.abc import Iterator
from typing import Any

from adventure.core.errors import Problem
from adventure.core.replay import IllegalMove, redo
from adventure.core.reply import Step
from adventure.core.rules import Json
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.storage import version1
from adventure.storage.files import MAX_ARCHIVE, decode, encoding_of, read_bytes
from adventure.storage.version1 import FORMAT

# A record's version picks the module that reads it, and that adds to it when it is resumed.
VERSIONS = {1: version1}
NEWEST = max(VERSIONS)


class Record:
    """A record as read from its file, which reading never changes."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.data = data = read_bytes(path, MAX_ARCHIVE)
        self.encoding, self.text = encoding_of(data), decode(data)
        self.header = self.first_line()
        self.version = VERSIONS[self.version_number()]
        if not self.version.header_is_whole(self.header):
            raise Problem(f"{path} has been edited: its set-up no longer matches its digest.")
        self.digest: str = self.header["digest"]  # of the last line that has been checked

        # A game that was killed in mid-write leaves half a line at the end.
        whole, _, last = self.text.rpartition("\n")
        self.torn = bool(last.strip()) and parse_line(last) is None
        self.unterminated = bool(last) and not self.torn
        self.whole_size = len(data)
        if self.torn:
            self.text = whole
            ends = [end.encode(self.encoding) for end in "\r\n"]
            self.whole_size = max(map(data.rfind, ends)) + len(ends[0])

    def notices(self) -> list[str]:
        return [f"{self.path} is cut short: its torn last line is dropped."] if self.torn else []

    def lines(self) -> Iterator[tuple[int, str]]:
        """With their numbers, and one at a time, since there can be a million."""
        start, number = 0, 1
        while start < len(self.text):
            end = self.text.find("\n", start)
            end = len(self.text) if end < 0 else end
            if line := self.text[start:end].strip():
                yield number, line
            start, number = end + 1, number + 1

    def first_line(self) -> Json:
        _, line = next(self.lines(), (0, ""))
        header, opening = parse_line(line), json.dumps({"format": FORMAT})[:-1]
        if not line:
            raise Problem(f"{self.path} is empty: there is no game in it.")
        if header is None and (line.startswith(opening) or opening.startswith(line)):
            fault = "cut short" if self.text.strip() == line else "edited or damaged"
            raise Problem(f"{self.path} has been {fault}: its first line, the set-up, is broken.")
        if header is None or header.get("format") != FORMAT:
            raise Problem(f"{self.path} is not an adventure record. --save FILE makes one.")
        return header

    def version_number(self) -> int:
        number = self.header.get("version")
        if isinstance(number, int) and number in VERSIONS:
            return number
        if isinstance(number, int) and number > NEWEST:
            raise Problem(
                f"{self.path} is from a newer release: it has record format {number}, and this"
                f" release reads up to {NEWEST}. Upgrade adventure-trio to open it."
            )
        raise Problem(f"{self.path} has been edited: {quoted(number)} is not a record format.")

    def start(self, debrief: bool = True) -> Session[Any]:
        """The game before its first command."""
        try:
            session: Session[Any] = self.version.read_header(self.header, debrief)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Problem(
                f"{self.path} holds a set-up for {quoted(self.header.get('game'))} that this"
                " release cannot play. It is edited, or from a newer release."
            ) from None
        return session

    def steps(self) -> Iterator[tuple[int, Step, str]]:
        """Each step, with its line number and its digest."""
        lines = self.lines()
        next(lines)
        for number, line in lines:
            found = self.version.read_step(parse_line(line))
            if found is None:
                raise Problem(f"{self.path} has been edited or damaged at line {number}.")
            yield number, found[0], found[1]

    def restore(self, debrief: bool = True) -> Session[Any]:
        """The game as it stands at the end, with every line checked on the way."""
        session, self.digest = self.start(debrief), self.header["digest"]
        for number, step, digest in self.steps():
            turn = session.turn
            if not self.still_holds(session, step, digest):
                raise Problem(
                    f"{self.path} no longer matches the game at move {turn + 1} (line {number},"
                    f" {quoted(step.command)}). It has been edited or damaged."
                )
            self.digest = digest
        return session

    def still_holds(self, session: Session[Any], step: Step, digest: str) -> bool:
        """Repeat a step, and say whether it came out as it did when it was recorded."""
        if session.outcome and step.kind != "undo":  # only that can follow an ending
            return False
        try:
            redo(session, step)
        except IllegalMove:
            return False
        return bool(self.version.step_digest(self.digest, step, session) == digest)

    def unbroken_steps(self) -> Iterator[Step]:
        """The game as if played in one go: a quit that was followed by resuming is left out."""
        last_quit = None
        for _, step, _ in self.steps():
            last_quit = step if step.kind == "quit" else None
            if not last_quit:
                yield step
        if last_quit:
            yield last_quit


def parse_line(line: str) -> Json | None:
    try:
        value: Any = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
