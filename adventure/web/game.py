"""A game in the web page: the terminal's controller, with buttons, and saved in the browser."""

import os
import time
from collections.abc import Callable
from typing import Any

from adventure.core.past import Moment
from adventure.core.scene import Choice, Scene, Size, Span, Words
from adventure.core.session import Session
from adventure.screen.controller import Controller
from adventure.screen.keys import KEYS, RESTARTS
from adventure.screen.onward import Onward
from adventure.stats.tally import Tally
from adventure.stats.words import line_to_share
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder, has_progress, is_unchanged
from adventure.storage.saves import make_room
from adventure.web.address import Address
from adventure.web.folder import add_shortcut
from adventure.web.retelling import retold

# Where a terminal waits for any key, a finger needs a button.
GO_ON = Choice("enter", "continue", "continue")
SKIP = Choice("enter", "skip", "skip")
WORK_SECONDS = 0.015  # Slow work is done this long at a time, so a tap never waits much longer.


class WebGame(Controller):
    """A new game, or one that has been restored from a `record`.

    Its `link` is the address that deals the same game. One that came from a file has none.
    `notice` shows a message above the game. The `tally` counts the result for the stats.
    """

    def __init__(
        self,
        session: Session[Any],
        record: Record | None,
        link: Address | None,
        size: Size,
        delay: float | None,
        notice: Callable[[str], None],
    ) -> None:
        self.link = with_seed(link, session) if link else None
        self.recorder = recorder_for(session, record, notice)
        self.tally = Tally(self.recorder, record is not None, notice)
        self.saved_at: Moment | None = None  # The game has been saved up to here.
        # This comes after those, since a game that is over asks for its verdict at once.
        super().__init__(session, size, Onward(has_menu=True, verdict=self.verdict), delay)
        if record and not self.stage.scene.is_page:  # A story is shown again from its beginning.
            self.story = [*retold(record, size), *self.story]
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
        if self.stage.has_slow_beats:
            choices = [SKIP]
        elif self.stage.scene.pause and not self.session.outcome:
            choices = [GO_ON]
        return scene._replace(choices=choices)

    def prompt(self) -> Words:
        if key := self.key_to_confirm:
            return [Span(f'Press "{KEYS[key]}" again to {RESTARTS[key]}.', "warning")]
        return super().prompt()

    def tick(self) -> None:
        """Show the next beat of a fight, or else work on the odds that hints will need.

        That work comes in hundreds of tiny steps. A browser's ticks are slow, so each does several.
        """
        end = time.monotonic() + WORK_SECONDS
        super().tick()
        while not (self.stage.beats or self.preparation.is_done) and time.monotonic() < end:
            super().tick()

    def save(self) -> None:
        """Save only if there is a new step, since another tab may be playing the same game."""
        if self.saved_at is self.session.now:
            return
        self.saved_at = self.session.now
        self.recorder.save()
        self.tally.update()
        if self.link:
            add_shortcut(self.link.text, self.path)

    def verdict(self) -> list[str]:
        self.save()
        return self.tally.verdict()

    def to_share(self) -> str:
        """The line to send to friends, once the first try at a daily puzzle has ended."""
        tally = self.tally
        is_due = self.session.state.outcome and tally.is_daily and not tally.is_repeat
        return line_to_share(tally.result()) if is_due else ""

    def leave(self) -> None:
        """Save the game. Every game has a record from its start, so remove an unplayed one."""
        self.save()
        written = self.recorder.written
        if written and is_unchanged(self.path, written) and not has_progress(self.session):
            os.remove(self.path)
        make_room()


def with_seed(link: Address, session: Session[Any]) -> Address:
    if not session.rules.uses_seed:
        return link
    return Address(link.place, {**link.options, "seed": session.seed})


def recorder_for(
    session: Session[Any], record: Record | None, notice: Callable[[str], None]
) -> Recorder:
    """A new game gets a file at once, so that even before its first move a reload finds it."""
    recorder = Recorder(session, record.path if record else None, notice, timed=True)
    if record:
        recorder.carry_on(record)
    else:
        recorder.create_automatic_save()
    return recorder
