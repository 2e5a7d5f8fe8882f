"""One game in the page, with what is kept of it: its record, its result and its bookmark."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from adventure.core.past import Moment, moments_since
from adventure.core.redo import redo
from adventure.core.scene import Choice, Scene, Size, Span, Words
from adventure.core.session import Session, tidy_name
from adventure.screen.controller import KEYS, RESTARTS, Controller
from adventure.screen.onward import Onward
from adventure.stats.tally import Tally
from adventure.stats.words import line_to_share
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder, has_progress, is_unchanged
from adventure.storage.saves import make_room
from adventure.web.address import Address
from adventure.web.folder import add_bookmark
from adventure.web.story import retold

# Where a terminal waits for any key, a finger needs a button.
GO_ON, SKIP = Choice("enter", "continue", "continue"), Choice("enter", "skip", "skip")
WORK_SECONDS = 0.015  # The adviser works this long at a time, so a tap never waits much longer.


class Sitting(Controller):
    """A game that was opened from a file has no `link`, since no address would deal it again."""

    def __init__(
        self,
        game: Session[Any] | Record,
        link: Address | None,
        size: Size,
        delay: float | None,
        notice: Callable[[str], None],
    ) -> None:
        session = game.restore() if isinstance(game, Record) else game
        self.link = link.with_seed(session.seed) if link and session.rules.uses_seed else link
        self.recorder = Recorder(session, None, notice, timed=True)
        if isinstance(game, Record):
            self.recorder.path = game.path
            self.recorder.carry_on(game)
        else:
            self.recorder.create_automatic_save()
        self.tally = Tally(self.recorder, isinstance(game, Record), notice)
        self.saved_at: Moment | None = None
        super().__init__(session, size, Onward(has_menu=True, verdict=self.verdict), delay)
        if isinstance(game, Record) and not self.shown.is_page:
            self.story = [*retold(game, size), *self.story]
        for warning in [*session.rules.warnings(), *self.tally.warnings()]:
            notice(warning)

    @property
    def path(self) -> str:
        return str(self.recorder.path)

    @property
    def address(self) -> Address:
        return self.link or Address("resume", {"file": os.path.basename(self.path)})

    @property
    def scene(self) -> Scene:
        scene = super().scene
        choices = [choice for choice in scene.choices if choice.command != "quit"]
        if self.has_slow_beats:
            choices = [SKIP]
        elif self.shown.pause and not self.session.outcome:
            choices = [GO_ON]
        return scene._replace(choices=choices)

    def prompt(self) -> Words:
        if key := self.key_to_confirm:
            return [Span(f'Press "{KEYS[key]}" again to {RESTARTS[key]}.', "warning")]
        return super().prompt()

    def tick(self) -> None:
        """A trip to the script and back takes longer than one of the adviser's steps."""
        end = time.monotonic() + WORK_SECONDS
        super().tick()
        while not (self.beats or self.preparation.is_done) and time.monotonic() < end:
            super().tick()

    def save(self) -> None:
        """Another tab may be playing the same game, so nothing is touched until we have a step."""
        if self.saved_at is self.session.now:
            return
        self.saved_at = self.session.now
        self.recorder.save()
        self.tally.update()
        if self.link:
            add_bookmark(self.link.text, self.path)

    def verdict(self) -> list[str]:
        self.save()
        return self.tally.verdict()

    def to_share(self) -> str:
        tally = self.tally
        is_due = self.session.state.outcome and tally.is_daily and not tally.is_repeat
        return line_to_share(tally.result()) if is_due else ""

    def leave(self) -> None:
        """A record is made at once, for a reload. If nothing was played, it is not kept."""
        self.save()
        written = self.recorder.written
        if written and is_unchanged(self.path, written) and not has_progress(self.session):
            os.remove(self.path)
        make_room()

    def record_for(self, name: str) -> str:
        """The record's text. It begins with the player's name, so a new name needs a new record."""
        session = self.session
        if tidy_name(name) in ("", session.player):
            self.recorder.save()  # If another tab has written to the record, this makes our own.
            return Path(self.path).read_text("utf-8")
        renamed = Session(session.rules, session.seed, tidy_name(name))
        recorder = Recorder(renamed, None, self.recorder.notice, timed=True)
        recorder.earlier_seconds = self.tally.seconds
        for moment in moments_since(None, session.now):
            if moment.step.kind != "name":
                redo(renamed, moment.step)
        recorder.create_automatic_save()
        copy = Path(str(recorder.path))
        text = copy.read_text("utf-8")
        copy.unlink()
        return text
