"""What is kept of a game as it is played: its record, and its entry in the log."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from adventure.cli.options import PlayOptions, log_path
from adventure.core.errors import Problem
from adventure.core.reports import log_entry
from adventure.core.session import Session
from adventure.storage import gamelog, saves, scores
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder
from adventure.terminal import streams
from adventure.terminal.signals import Signals
from adventure.terminal.system import for_the_shell


class Keeper:
    def __init__(self, session: Session[Any], how: PlayOptions, record: Record | None) -> None:
        self.session, self.how, self.record = session, how, record
        self.started, self.first_state, self.first_turn = time.time(), session.state, session.turn
        self.notice: Callable[[str], None] = streams.tell
        self.path = record.path if record else how.save  # With none, it is an automatic save.
        self.recorder: Recorder | None = None
        if self.path is not None or how.is_at_keyboard:
            self.recorder = Recorder(session, self.path, self.tell, timed=how.is_at_keyboard)
        if self.recorder and record:
            self.recorder.carry_on(record)

    def tell(self, text: str) -> None:
        self.notice(text)

    def begin(self, notice: Callable[[str], None]) -> None:
        """Give the warnings that are due before play. From now on, all notices go this way."""
        self.notice = notice
        torn = self.record.notices() if self.record else []
        unloggable = [] if self.how.no_log else gamelog.warnings(log_path(self.how.log))
        self.save()
        for warning in [*torn, *unloggable, *self.session.rules.warnings()]:
            notice(warning)

    def save(self) -> None:
        if self.recorder:
            self.recorder.save()

    def save_whole(self, signals: Signals) -> None:
        """Save, and keep any signal waiting until that is done."""
        if self.recorder:
            with signals.held():
                self.recorder.save()

    def standing(self) -> str:
        """For the end screen."""
        minutes, seconds = divmod(int(self.recorder.seconds if self.recorder else 0), 60)
        best, score = None, self.session.state.score
        with suppress(Problem):
            best = scores.best_score(log_path(self.how.log), self.session.rules)
        if best is not None and score > best:
            return f"Time: {minutes}:{seconds:02}. A new best! It was {best:g}."
        return f"Time: {minutes}:{seconds:02}. Best: {score if best is None else best:g}."

    def finish(self, is_hurried: Callable[[], bool]) -> bool:
        """Returns False if the log, or a record that was asked for, could not be written."""
        self.notice = streams.tell
        self.session.stop()
        is_saved = self.finish_record()
        return self.write_log(is_hurried) and is_saved

    def finish_record(self) -> bool:
        session, recorder = self.session, self.recorder
        self.save()
        if not (recorder and recorder.is_saved):
            return self.path is None
        if not session.state.outcome:
            is_latest = self.path is None and session.turn
            streams.tell(
                f"Saved. To go on: {suggestion('resume', None if is_latest else recorder.path)}"
            )
        if self.how.is_at_keyboard:
            saves.make_room()
        return True

    def write_log(self, is_hurried: Callable[[], bool]) -> bool:
        session = self.session
        only_looked = self.record and self.first_state.outcome and session.state is self.first_state
        if self.how.no_log or only_looked:
            return True
        entry = log_entry(session) | ({"resumed": self.first_turn} if self.record else {})
        return gamelog.keep(log_path(self.how.log), self.started, entry, streams.tell, is_hurried)


def suggestion(command: str, path: str | None) -> str:
    """A command that works when it is pasted."""
    if path is None:
        return f"adventure {command}"
    safe = os.path.join(".", path) if path.startswith("-") else path  # It is not an option.
    return f"adventure {command} {for_the_shell(safe)}"


def already_exists(path: str) -> Problem:
    advice = "Choose another name."
    with suppress(Problem):
        if os.path.isfile(path) and Record(path).restore().outcome:
            advice = f"To watch that game: {suggestion('replay', path)}"
        elif os.path.isfile(path):
            advice = f"To go on with that game: {suggestion('resume', path)}"
    return Problem(f"{path} already exists, and is never overwritten. {advice}")
