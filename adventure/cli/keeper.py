"""Keeping a game on the disk: its record after every command, and its log entry at the end.

    keeper = Keeper(session, settings, resumed=None)
    with keeper.playing():
        keeper.begin(print)
        session.do("north")
        keeper.save()

The game is saved and logged however the block is left, even by Ctrl-C. A *notice* is a warning for
the player, such as that the disk is full. It is printed, except while the game has the screen:
then the game must show it. `resumed` is the record that the game goes on from.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from adventure.cli.settings import Settings
from adventure.cli.suggestions import suggestion
from adventure.core.reports import log_entry
from adventure.core.session import Session
from adventure.storage import gamelog
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder
from adventure.terminal.signals import Signals, stoppable
from adventure.terminal.streams import tell


class Keeper:
    def __init__(self, session: Session[Any], settings: Settings, resumed: Record | None) -> None:
        self.session = session
        self.settings = settings
        self.resumed = resumed
        self.start_time = time.time()
        self.start_moment = session.now
        self.show_notice: Callable[[str], None] = tell
        self.has_failed = False  # The log, or a record that was asked for, could not be written.

        # A game at the keyboard is always recorded. With no path, it goes among the saves.
        self.path = resumed.path if resumed else settings.save
        self.recorder: Recorder | None = None
        if self.path is not None or settings.is_at_keyboard:
            self.recorder = Recorder(session, self.path, self.notice, timed=settings.is_at_keyboard)
            if resumed:
                self.recorder.carry_on(resumed)

    @contextmanager
    def playing(self) -> Iterator[Signals]:
        with stoppable() as signals:
            try:
                yield signals
            finally:
                self.show_notice = tell
                self.session.stop()
                self.finish_record()
                self.write_log(signals)

    def begin(self, show_notice: Callable[[str], None]) -> None:
        """Start the record, and give any warnings. From now on, notices go to `show_notice`."""
        self.show_notice = show_notice
        self.save()
        for warning in self.warnings():
            self.notice(warning)

    def notice(self, text: str) -> None:
        """Give a notice in whichever way is right at this moment."""
        self.show_notice(text)

    def warnings(self) -> list[str]:
        about_record = self.resumed.notices() if self.resumed else []
        about_log = [] if self.settings.no_log else gamelog.warnings(self.settings.log_path)
        return [*about_record, *about_log, *self.session.rules.warnings()]

    def save(self) -> None:
        if self.recorder:
            self.recorder.save()

    def finish_record(self) -> None:
        self.save()
        was_asked_for = self.path is not None
        if not self.recorder or not self.recorder.is_saved:
            self.has_failed = was_asked_for  # To lose an automatic save is not an error.
            return
        if not self.session.state.outcome:
            # A bare `adventure resume` finds the latest automatic save that has a move.
            needs_path = was_asked_for or self.session.turn == 0
            command = suggestion("resume", self.recorder.path if needs_path else None)
            tell(f"Saved. To go on: {command}")

    def write_log(self, signals: Signals) -> None:
        """Wait for a turn at the log, unless a signal such as Ctrl-C says to hurry."""
        first_state = self.start_moment.state
        # A finished game that was resumed, and left as it was, is in the log already.
        is_logged = self.resumed and first_state.outcome and self.session.state is first_state
        if self.settings.no_log or is_logged:
            return
        entry = log_entry(self.session)
        if self.resumed:
            entry["resumed"] = self.start_moment.turn
        if not gamelog.keep(
            self.settings.log_path, self.start_time, entry, tell, signals.have_come
        ):
            self.has_failed = True
