"""What is kept of a game as it is played: its record, its result, and its entry in the log."""

import time
from collections.abc import Callable
from typing import Any

from adventure.cli.settings import Settings, log_path
from adventure.cli.suggestions import suggestion
from adventure.core.reports import log_entry
from adventure.core.session import Session
from adventure.stats.tally import Tally
from adventure.storage import gamelog, saves
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder
from adventure.terminal import streams
from adventure.terminal.signals import Signals


class Keeper:
    """Call `begin`, then `save` after each command, and `finish` however the game ends."""

    def __init__(self, session: Session[Any], settings: Settings, resumed: Record | None) -> None:
        self.session = session
        self.settings = settings
        self.resumed = resumed
        self.start_time = time.time()
        self.start_moment = session.now
        self.show_notice: Callable[[str], None] = streams.tell

        # A game at the keyboard is always recorded. With no path, it goes among the saves.
        self.path = resumed.path if resumed else settings.save
        self.recorder: Recorder | None = None
        if self.path is not None or settings.is_at_keyboard:
            self.recorder = Recorder(session, self.path, self.notice, timed=settings.is_at_keyboard)
            if resumed:
                self.recorder.carry_on(resumed)
        self.tally: Tally | None = None
        if self.recorder and settings.is_at_keyboard:
            self.tally = Tally(self.recorder, resumed is not None, self.notice)

    def notice(self, text: str) -> None:
        self.show_notice(text)  # `begin` and `finish` change where notices go.

    def begin(self, show_notice: Callable[[str], None]) -> None:
        """Give the warnings that are due before play. Later notices are shown in the same way."""
        self.show_notice = show_notice
        warnings = []
        if self.resumed:
            warnings += self.resumed.notices()
        if not self.settings.no_log:
            warnings += gamelog.warnings(log_path(self.settings.log))
        warnings += self.session.rules.warnings()
        if self.tally:
            warnings += self.tally.warnings()
        self.save()
        for warning in warnings:
            self.notice(warning)

    def save(self) -> None:
        if self.recorder:
            self.recorder.save()
        if self.tally:
            self.tally.update()

    def save_uninterrupted(self, signals: Signals) -> None:
        """Save, and keep any signal waiting until that is done."""
        if self.recorder:
            with signals.held():
                self.save()

    def verdict(self) -> list[str]:
        """How an ending stands among the player's own results."""
        self.save()
        return self.tally.verdict() if self.tally else []

    def tell_of_daily(self) -> None:
        """A course exercise has no end screen, but its daily has a line to share all the same."""
        if self.tally and self.tally.is_daily:
            streams.tell(self.verdict()[-1])

    def finish(self, is_hurried: Callable[[], bool]) -> bool:
        """Returns False if the log, or a record that was asked for, could not be written."""
        self.show_notice = streams.tell
        self.session.stop()
        is_recorded = self.finish_record()
        is_logged = self.write_log(is_hurried)
        return is_recorded and is_logged

    def finish_record(self) -> bool:
        self.save()
        if not (self.recorder and self.recorder.is_saved):
            return self.path is None  # That is a failure only if a record was asked for.
        if not self.session.state.outcome:
            # A bare `adventure resume` finds the latest save that has a move.
            needs_path = self.path is not None or self.session.turn == 0
            command = suggestion("resume", self.recorder.path if needs_path else None)
            streams.tell(f"Saved. To go on: {command}")
        if self.settings.is_at_keyboard:
            saves.make_room()
        return True

    def write_log(self, is_hurried: Callable[[], bool]) -> bool:
        if self.settings.no_log or self.only_looked_at_ending():
            return True
        entry = log_entry(self.session)
        if self.resumed:
            entry["resumed"] = self.start_moment.turn
        path = log_path(self.settings.log)
        return gamelog.keep(path, self.start_time, entry, streams.tell, is_hurried)

    def only_looked_at_ending(self) -> bool:
        """Whether a finished game was resumed and left as it was. The log has it already."""
        was_finished = self.resumed is not None and self.start_moment.state.outcome is not None
        return was_finished and self.session.state is self.start_moment.state
