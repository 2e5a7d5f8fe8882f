"""Showing records: live, or into a cast or a picture."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import tee

from adventure.cli.options import Manner
from adventure.cli.running import display_for, stoppable, uses_screen
from adventure.errors import Problem, cause, refuse_options
from adventure.play import Display, Signals, StopWatching, play
from adventure.record import Record, reenact
from adventure.ui import streams

INTERVAL = 2.5  # seconds between two demos
SIGNATURE = 13  # bytes at the start, which are the same in every cast, and in every picture


def present(records: Sequence[Record], cast: str | None, svg: str | None, manner: Manner) -> None:
    if cast is not None or svg is not None:
        refuse_options("to an export", plain=manner.plain, json=manner.json)
        export(records, cast, svg, manner.delay)
        return
    with stoppable() as signals, suppress(StopWatching):
        for record in records:
            if record is not records[0] and uses_screen(manner):
                signals.release()
                time.sleep(INTERVAL if manner.delay is None else manner.delay)
            watch(record, display_for(record.start(), manner), signals)


def watch(record: Record, display: Display, signals: Signals | None = None) -> None:
    display.watching, session = True, display.session
    to_show, to_do = tee(record.commands())
    commands = display.echoed(step.command for step in to_show)
    play(session, display, commands, signals, answer=lambda _: reenact(session, next(to_do)))


def export(
    records: Sequence[Record], cast: str | None, svg: str | None, delay: float | None
) -> None:
    from adventure.ui.export import Tape
    from adventure.ui.screen import screen_for

    tape = Tape()
    for record in records:
        watch(record, screen_for(record.start(), delay, tape))
        tape.listen(INTERVAL)
    for path, make in (cast, tape.as_cast), (svg, tape.as_svg):
        if path is not None:
            write_export(path, make())


def write_export(path: str, text: str) -> None:
    """An export may replace an earlier one of its kind, but nothing else."""
    try:
        if os.path.isfile(path):
            with open(path, "rb") as old:
                if not text.encode().startswith(old.read(SIGNATURE)):
                    raise OSError("it holds something else, which is never overwritten")
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {cause(error)}.") from None
    streams.tell(f"Wrote {path}.")
