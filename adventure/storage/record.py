"""Reading a record, which is the file of a saved game.

A record does not hold the state of its game. Its first line, the *header*, says how the game was
set up, and each later line holds one command. To restore the game, we play it again from the start.

Every line has a *digest*, which is a checksum of the game so far. It shows if the file was edited.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from adventure.core.errors import Problem
from adventure.core.past import Step
from adventure.core.redo import IllegalStep, redo
from adventure.core.rules import Json
from adventure.core.session import Session
from adventure.core.text import quoted
from adventure.storage import version1
from adventure.storage.files import MAX_ARCHIVE, read_bytes, text_of

OPENING = '{"format":"adventurerecord"'  # With its spaces taken out, every record begins so.
ENOUGH_FOR_OPENING = 1_000  # A record can be huge, so only this many characters are looked at.


class StepLine(NamedTuple):
    number: int  # The file's first line is number 1.
    step: Step
    digest: str


class Record:
    """A record as read from its file, which reading never changes."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.data = read_bytes(path, MAX_ARCHIVE)
        text = text_of(self.data, path)
        self.header = read_header(text, path)

        # A game that was killed while writing leaves half a line at the end. We call it torn.
        earlier_lines, _, last_line = text.rpartition("\n")
        self.is_torn = last_line.strip() != "" and parse_line(last_line) is None
        if self.is_torn:
            text = earlier_lines + "\n"
        self.text = text if text.endswith("\n") else text + "\n"

    def notices(self) -> list[str]:
        if self.is_torn:
            return [f"{self.path} is cut short: its torn last line is dropped."]
        return []

    def start(self, debrief: bool = True) -> Session[Any]:
        """The game before its first command. With `debrief`, it will end with a lesson."""
        try:
            return version1.first_session(self.header, debrief)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Problem(
                f"{self.path} holds a set-up for {quoted(self.header.get('game'))} that this"
                " release cannot play. It is edited, or from a newer release."
            ) from None

    def steps(self) -> Iterator[StepLine]:
        """Read each line after the header. Blank lines are skipped, but keep their numbers."""
        numbered = enumerate(self.text.split("\n"), 1)
        lines = ((number, line) for number, line in numbered if line.strip())
        next(lines)  # The first line is the header.
        for number, line in lines:
            step_and_digest = version1.read_step(parse_line(line))
            if step_and_digest is None:
                raise Problem(f"{self.path} has been edited or damaged at line {number}.")
            step, digest = step_and_digest
            yield StepLine(number, step, digest)

    def restore(self, debrief: bool = True, recalls: bool = True) -> Session[Any]:
        """Play and check every line. With `recalls`, "it" will still mean what it last meant."""
        session = self.start(debrief)
        previous = self.header["digest"]
        for number, step, digest in self.steps():
            turn = session.turn
            try:
                redo(session, step, recalls)
                fits = digest == version1.step_digest(previous, session.rules, step, session.state)
            except IllegalStep:
                fits = False
            if not fits:
                raise Problem(
                    f"{self.path} no longer matches the game at move {turn + 1} (line {number},"
                    f" {quoted(step.command)}). It has been edited or damaged."
                )
            previous = digest
        return session

    def last_digest(self) -> str:
        """Call this only after `restore`, which checks that every line has a digest."""
        last_line = self.text.rstrip().rpartition("\n")[2]
        return str(json.loads(last_line.strip())["digest"])

    def unbroken_steps(self) -> list[Step]:
        """The game as if played in one go: a quit that was followed by resuming is left out."""
        steps = [line.step for line in self.steps()]
        return [step for step in steps[:-1] if step.kind != "quit"] + steps[-1:]


def read_header(text: str, path: str) -> Json:
    """Read and check the first line, which holds the game's set-up."""
    line, _, rest = text.strip().partition("\n")
    if not line:
        raise Problem(f"{path} is empty: there is no game in it.")
    header = parse_line(line)
    if header is None and begins_like_a_record(text):
        fault = "edited or damaged" if rest else "cut short"
        raise Problem(f"{path} has been {fault}: its first line, the set-up, is broken.")
    if header is None or header.get("format") != version1.FORMAT:
        raise Problem(f"{path} is not an adventure record. --save FILE makes one.")

    version = header.get("version")
    if isinstance(version, int) and version > version1.VERSION:
        raise Problem(
            f"{path} is from a newer release: it has record format {version}, and this"
            f" release reads up to {version1.VERSION}. Upgrade adventure-trio to open it."
        )
    if version != version1.VERSION:
        raise Problem(f"{path} has been edited: {quoted(version)} is not a record format.")
    if not version1.header_is_whole(header):
        raise Problem(f"{path} has been edited: its set-up no longer matches its digest.")
    return header


def begins_like_a_record(text: str) -> bool:
    """Whether the text, as far as it goes and spacing aside, begins as every record does."""
    without_spaces = "".join(text.lstrip()[:ENOUGH_FOR_OPENING].split())
    start = without_spaces[: len(OPENING)]
    return start != "" and OPENING.startswith(start)


def parse_line(line: str) -> Json | None:
    """Return the JSON object on a line, or None if there is none."""
    try:
        value: Any = json.loads(line.strip())
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
