"""Showing records: live, or into a cast or a picture."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress

from adventure.cli.loop import shown, take_turns
from adventure.cli.options import PlayOptions
from adventure.cli.play import connect, uses_screen
from adventure.cli.signals import Signals, stoppable
from adventure.core.errors import Problem, cause
from adventure.core.options import refuse_options
from adventure.store.record import Record
from adventure.ui import streams
from adventure.ui.pace import StopWatching

INTERVAL = 2.5  # seconds between two demos
SIGNATURE = 13  # bytes at the start, which are the same in every cast, and in every picture


def present(records: Sequence[Record], cast: str | None, svg: str | None, how: PlayOptions) -> None:
    if cast is not None or svg is not None:
        refuse_options("to an export", plain=how.plain, json=how.json)
        export(records, cast, svg, how)
        return
    with stoppable() as signals, suppress(StopWatching):
        for record in records:
            if record is not records[0] and uses_screen(how):
                signals.release()
                time.sleep(INTERVAL if how.delay is None else how.delay)
            session = record.start(not how.no_debrief)
            display, _ = connect(session, "replay", how)
            with shown(session, display, signals):
                take_turns(session, record.unbroken_steps(), display, signals)


def export(records: Sequence[Record], cast: str | None, svg: str | None, how: PlayOptions) -> None:
    from adventure.ui.export import Tape
    from adventure.ui.screens import on_screen

    tape, signals = Tape(), Signals()
    for record in records:
        session = record.start(not how.no_debrief)
        display, _ = on_screen(session, "replay", how.delay, tape)
        with shown(session, display, signals):
            take_turns(session, record.unbroken_steps(), display, signals)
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
