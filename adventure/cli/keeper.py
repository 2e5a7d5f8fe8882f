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
from adventure.ui.display import Display
from adventure.ui.system import for_the_shell


class Keeper:
    def __init__(
        self, session: Session[Any], how: PlayOptions, record: Record | None, display: Display
    ) -> None:
        self.session, self.how, self.record = session, how, record
        self.started, self.first_state, self.first_turn = time.time(), session.state, session.turn
        self.at_keyboard = display.source == "keyboard"
        self.recorder: Recorder | None = None
        if record or how.save is not None or self.at_keyboard:
            self.recorder = Recorder(session, display.notice, timed=self.at_keyboard)
            if record:
                self.recorder.carry_on(record)
            else:
                self.recorder.begin(how.save)

    def warnings(self) -> list[str]:
        torn = self.record.notices() if self.record else []
        return torn + ([] if self.how.no_log else gamelog.warnings(log_path(self.how.log)))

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
        """Returns False if the log could not be written."""
        session, recorder = self.session, self.recorder
        if recorder:
            recorder.notice = streams.tell  # the display is closed by now
            recorder.close()
            if recorder.is_saved and not session.state.outcome:
                is_latest = not self.record and self.how.save is None
                command = suggestion(
                    "resume", None if is_latest and session.turn else recorder.path
                )
                streams.tell(f"Saved. To go on: {command}")
            if recorder.is_saved and self.at_keyboard:
                saves.make_room()
        only_looked = self.record and self.first_state.outcome and session.state is self.first_state
        if self.how.no_log or only_looked:
            return True
        entry = log_entry(session) | ({"resumed": self.first_turn} if self.record else {})
        return gamelog.keep(log_path(self.how.log), self.started, entry, streams.tell, is_hurried)


def suggestion(command: str, path: str | None) -> str:
    """A command that works when it is pasted."""
    if path is None:
        return f"adventure {command}"
    safe = os.path.join(".", path) if path.startswith("-") else path  # or it would be an option
    return f"adventure {command} {for_the_shell(safe)}"


def already_exists(path: str) -> Problem:
    advice = "Choose another name."
    with suppress(Problem):
        if os.path.isfile(path) and Record(path).restore().outcome:
            advice = f"To watch that game: {suggestion('replay', path)}"
        elif os.path.isfile(path):
            advice = f"To go on with that game: {suggestion('resume', path)}"
    return Problem(f"{path} already exists, and is never overwritten. {advice}")
