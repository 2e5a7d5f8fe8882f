"""The command that goes on with a saved game."""

from typing import Any

import click

from adventure.cli.options import FILE, PlayOptions, play_options
from adventure.cli.play import play
from adventure.core.errors import Problem
from adventure.store.record import Record
from adventure.store.saves import latest_unfinished
from adventure.ui import streams


@click.command(epilog="Example: adventure resume monday.rec")
@click.argument("file", type=FILE, required=False)
@play_options
def resume(file: str | None, **options: Any) -> None:
    """Go on with a saved game. With no file, the latest unfinished one."""
    how = PlayOptions(**options)
    if file is None:
        record, session = latest_unfinished(streams.tell, not how.no_debrief)
    else:
        record = Record(file)
        session = record.restore(not how.no_debrief)
    if session.outcome:
        raise Problem(
            f"{file} is a finished game ({session.outcome}). To watch it: adventure replay {file}"
        )
    play(session, how, record)
