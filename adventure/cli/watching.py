"""Showing records: live, or into a cast or a picture."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from adventure.cli.options import Manner
from adventure.cli.running import display_for, stoppable, uses_screen
from adventure.errors import Problem, cause, refuse_options
from adventure.play import Display, Signals, StopWatching, play
from adventure.record import Record, Step, reenact
from adventure.ui import streams

INTERVAL = 2.5  # seconds between two demos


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
    step: Step

    def commands() -> Iterator[str]:
        nonlocal step
        for step in record.commands():
            yield step.command

    display.watching = True
    session = display.session
    play(
        session,
        display,
        display.echoed(commands()),
        signals,
        answer=lambda _: reenact(session, step),
    )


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
    try:
        if os.path.isfile(path) and is_record(path):
            raise OSError("it is a record, which is never overwritten")
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {cause(error)}.") from None
    streams.tell(f"Wrote {path}.")


def is_record(path: str) -> bool:
    try:
        Record(path)
    except Problem:
        return False
    return True
