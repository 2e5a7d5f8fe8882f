"""The command that watches, checks or exports a record."""

from collections.abc import Sequence
from typing import Any

import click

from adventure.cli.options import FILE, Exports, PlayOptions, export_options
from adventure.cli.watch import Showing, watch
from adventure.core.options import refuse_options
from adventure.core.session import Session
from adventure.core.text import counted, harmless
from adventure.store.record import Record
from adventure.ui.streams import tell, write_lines


@click.command(epilog="Example: adventure replay monday.rec --cast monday.cast")
@click.argument("file", type=FILE)
@click.option("--check", is_flag=True, help="Only check that the game still matches the record.")
@export_options
def replay(file: str, check: bool, **options: Any) -> None:
    """Watch, check or export a record."""
    exports, how = split(options)
    if check:
        refuse_options("with --check", **exports._asdict(), json=how.json, delay=how.delay)
    record = Record(file)
    end = record.restore()
    for notice in record.notices():
        tell(notice)
    if check:
        write_lines([verdict(record, end)])
        return
    title = f"adventure {end.rules.game} · {end.rules.name}"
    session = record.start(not how.no_debrief)
    present([Showing(title, session, record.unbroken_steps())], exports, how)


def split(options: dict[str, Any]) -> tuple[Exports, PlayOptions]:
    exports = Exports(*(options.pop(name) for name in Exports._fields))
    return exports, PlayOptions(**options)


def present(showings: Sequence[Showing], exports: Exports, how: PlayOptions) -> None:
    if exports == Exports():
        watch(showings, how)
        return
    from adventure.cli.exporting import export  # which needs rich, as plain output does not

    export(showings, exports, how)


def verdict(record: Record, session: Session[Any]) -> str:
    rules, state = session.rules, session.state
    return harmless(
        f"{record.path} matches: {rules.game}, {rules.name}, {counted(session.turn, 'move')},"
        f" score {state.score}, {state.outcome or 'unfinished'}."
    )
