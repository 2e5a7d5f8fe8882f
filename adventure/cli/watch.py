"""Showing games that play themselves: records and demos."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from adventure.cli.loop import shown, take_turns
from adventure.cli.options import PlayOptions
from adventure.cli.play import connect, uses_screen
from adventure.core.session import Session
from adventure.scripts.demo import Curtain
from adventure.terminal.signals import Signals, stoppable
from adventure.ui.display import Cue, Display, Input, Source
from adventure.ui.pace import StepBack, StopWatching
from adventure.ui.reel import Reel

INTERVAL = 2.5  # seconds between two demos


class Showing(NamedTuple):
    title: str
    session: Session[Any]
    commands: Input
    source: Source
    own_delay: float | None = None  # from a demo's first line

    def delay(self, how: PlayOptions) -> float | None:
        return self.own_delay if how.delay is None else how.delay


def watch(showings: Sequence[Showing], how: PlayOptions) -> None:
    with stoppable() as signals, suppress(StopWatching):
        for showing in showings:
            if showing is not showings[0] and uses_screen(how):
                signals.release()
                time.sleep(INTERVAL if how.delay is None else how.delay)
            paced = how._replace(delay=showing.delay(how)) if uses_screen(how) else how
            display, _ = connect(showing.session, showing.source, paced)
            run(showing, display, signals)


def run(showing: Showing, display: Display, signals: Signals) -> None:
    curtain = Curtain(showing.session, display)
    with shown(showing.session, curtain, signals):
        while True:
            try:
                take_turns(showing.session, showing.commands, curtain, signals)
                return
            except StepBack:
                assert isinstance(showing.commands, Reel)
                showing.commands.wind_back()
                curtain.take(Cue("wound back"))
