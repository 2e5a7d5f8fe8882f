"""Records: one format for saves, replays and demos. docs/formats.md describes it.

A header line holds the set-up, and each later line one command. Every line has a digest that
covers the line, the state after it and the digest before it, so any edit shows where it was made.
"""

import json
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, BinaryIO, NamedTuple

from adventure import catalog
from adventure.errors import Problem, cause
from adventure.files import MAX_ARCHIVE, decode, encoding_of, read_bytes
from adventure.game import Json, Kind, Reply
from adventure.session import MAX_COMMAND, Session
from adventure.text import harmless, quoted

FORMAT = "adventure record"
VERSION = 1

canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode
readable = json.JSONEncoder(ensure_ascii=False).encode
Notice = Callable[[str], None]


class Step(NamedTuple):
    command: str
    was: str  # a Kind
    moves: tuple[str, ...]


def digest_of(*facts: object) -> str:
    return f"{zlib.crc32(canonical(facts).encode()):08x}"


def step_digest(previous: str, step: Step, session: Session) -> str:
    """Messages are left out, so rewording one breaks no record."""
    game = session.game
    changed = step.was in (Kind.MOVE, Kind.UNDO, Kind.NAME)
    return digest_of(previous, step, [game.state(), game.score, game.outcome] if changed else None)


def header_of(session: Session) -> Json:
    game = session.game
    header = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "seed": game.seed,
        "name": game.player,
        "ask_name": session.naming,
        "setup": game.describe(),
    }
    return header | {"digest": digest_of(header)}


class Recorder:
    """Appends to a record. If that ever fails it says so once, and the game goes on."""

    def __init__(self, path: str, notice: Notice) -> None:
        self.path, self.notice = path, notice
        self.file: BinaryIO | None = None
        self.encoding, self.digest, self.size = "utf-8", "", 0

    def begin(self, session: Session) -> None:
        try:
            self.file = open(self.path, "xb", buffering=0)  # noqa: SIM115
        except OSError as error:
            self.give_up(cause(error))
        header = header_of(session)
        self.digest = header["digest"]
        self.write(readable(header) + "\n")

    def carry_on(self, record: "Record") -> None:
        """Go on with a record that has been read to its end."""
        self.encoding, self.digest, self.size = record.encoding, record.digest, record.whole_size
        try:
            self.file = open(self.path, "ab", buffering=0)  # noqa: SIM115
            if record.torn:
                self.file.truncate(self.size)
        except OSError as error:
            self.give_up(cause(error))
        if record.unterminated:
            self.write("\n")

    def add(self, command: str, reply: Reply, session: Session) -> None:
        if self.file:
            step = Step(harmless(command[: MAX_COMMAND + 1]), reply.kind, reply.moves)
            self.digest = step_digest(self.digest, step, session)
            detail = {"moves": step.moves} if step.moves else {"was": step.was}
            self.write(readable({"command": step.command, **detail, "digest": self.digest}) + "\n")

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
        self.notice(f"Cannot save to {self.path}: {why}. The game goes on unsaved.")
        self.close()

    def close(self) -> bool:
        """Returns whether everything was saved."""
        file, self.file = self.file, None
        if file:
            with suppress(OSError):
                file.close()
        return bool(file)


class Record:
    """A record as read from its file, which reading never changes."""

    def __init__(self, path: str) -> None:
        self.path = path
        data = read_bytes(path, MAX_ARCHIVE)
        self.encoding, self.text = encoding_of(data), decode(data)
        self.header = self.read_header()
        self.digest: str = self.header["digest"]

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
        start, number = 0, 1
        while start < len(self.text):
            end = self.text.find("\n", start)
            end = len(self.text) if end < 0 else end
            if line := self.text[start:end].strip():
                yield number, line
            start, number = end + 1, number + 1

    def read_header(self) -> Json:
        _, line = next(self.lines(), (0, ""))
        header, opening = parse_line(line), readable({"format": FORMAT})[:-1]
        if not line:
            raise Problem(f"{self.path} is empty: there is no game in it.")
        if header is None and (line.startswith(opening) or opening.startswith(line)):
            fault = "cut short" if self.text.strip() == line else "edited or damaged"
            raise Problem(f"{self.path} has been {fault}: its first line, the set-up, is broken.")
        if header is None or header.get("format") != FORMAT:
            raise Problem(f"{self.path} is not an adventure record. --save FILE makes one.")
        version = header.get("version")
        if isinstance(version, int) and version > VERSION:
            raise Problem(
                f"{self.path} is from a newer release: it has record format {version}, and this"
                f" release reads up to {VERSION}. Upgrade adventure-trio to open it."
            )
        if header.get("digest") != digest_of({k: v for k, v in header.items() if k != "digest"}):
            raise Problem(f"{self.path} has been edited: its set-up no longer matches its digest.")
        return header

    def start(self) -> Session:
        header = self.header
        try:
            seed, player = harmless(header["seed"]), harmless(header["name"])
            game = catalog.restore(header["game"], header["setup"], seed, player)
            return Session(game, header["ask_name"])
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Problem(
                f"{self.path} holds a set-up for {quoted(header.get('game'))} that this release"
                " cannot play. It is edited, or from a newer release."
            ) from None

    def steps(self) -> Iterator[tuple[int, Step, str]]:
        """Each command, with its line number and its digest."""
        lines = self.lines()
        next(lines)
        for number, line in lines:
            match parse_line(line):
                case {"command": str(command), "digest": str(digest), "was": str(was)}:
                    yield number, Step(command, was, ()), digest
                case {"command": str(command), "digest": str(digest), "moves": [*moves]}:
                    yield number, Step(command, Kind.MOVE, tuple(map(str, moves))), digest
                case _:
                    raise Problem(f"{self.path} has been edited or damaged at line {number}.")

    def restore(self) -> Session:
        """The game as it stands at the end, with every line checked on the way."""
        session, self.digest = self.start(), self.header["digest"]
        for number, step, digest in self.steps():
            turn, over = session.turn, session.game.outcome
            if not over:
                redo(session, step)
            if over or step_digest(self.digest, step, session) != digest:
                raise Problem(
                    f"{self.path} no longer matches the game at move {turn + 1} (line {number},"
                    f" {quoted(step.command)}). It has been edited or damaged."
                )
            self.digest = digest
        return session

    def commands(self) -> Iterator[Step]:
        """The game as one sitting: a quit that was followed by resuming is left out."""
        waiting = None
        for _, step, _ in self.steps():
            waiting = step if step.was == Kind.QUIT else None
            if not waiting:
                yield step
        if waiting:
            yield waiting


def parse_line(line: str) -> Json | None:
    try:
        value: Any = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def redo(session: Session, step: Step) -> None:
    """Repeat what a command did, not what it said, which a later parser may read otherwise."""
    if step.moves:
        session.apply(step.moves)
    elif step.was == Kind.UNDO:
        session.undo()
    elif step.was == Kind.NAME:
        session.christen(step.command)
    elif step.was == Kind.HINT:
        session.hints += 1


def reenact(session: Session, step: Step) -> Reply:
    """As `redo`, but with the answer that the command gets today, if that does the same."""
    session.naming &= not step.moves  # resumed by a bot, which is never asked its name
    reply = session.do(step.command)
    if reply.moves == step.moves and (reply.kind == Kind.QUIT) == (step.was == Kind.QUIT):
        return reply
    if reply.moves:
        session.take_back()
    session.has_quit = step.was == Kind.QUIT
    redo(session, step)
    return Reply(Kind(step.was), session.game.look() if step.moves else (), step.moves)
