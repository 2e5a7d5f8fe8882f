"""The command that watches, checks or exports a record."""

from typing import Any

import click

from adventure.cli import saves as choosing
from adventure.cli.options import FILE, export_options, is_from_menu
from adventure.cli.watch import Showing, present, split
from adventure.core.errors import WrongUsage
from adventure.core.options import refuse_options
from adventure.core.session import Session
from adventure.core.text import counted, harmless
from adventure.scripts.replay import replay_events
from adventure.storage.record import Record
from adventure.terminal.streams import tell, write_lines


@click.command("replay", epilog="Example: adventure replay monday.rec --cast monday.cast")
@click.argument("file", type=FILE, required=False, metavar="[FILE|NUMBER]")
@click.option("--check", is_flag=True, help="Only check that the game still matches the record.")
@export_options
def command(file: str | None, check: bool, **options: Any) -> str | None:
    """Watch, check or export a record. With no file, choose among the saves."""
    exports, how = split(options)
    if check:
        refuse_options("with --check", **exports, json=how.json, delay=how.delay)
    if file is not None:
        file = choosing.named(file)
    elif not choosing.can_pick():
        raise WrongUsage("Name a record, or a number from: adventure resume --list")
    elif not (file := choosing.picked("Watch", prefer_unfinished=False)):
        return "menu" if is_from_menu() else None
    record = Record(file)
    end = record.restore()
    for notice in record.notices():
        tell(notice)
    if check:
        write_lines([verdict(record, end)])
        return None
    title = f"adventure {end.rules.game} · {end.rules.name}"
    session = record.start(not how.no_debrief)
    events = replay_events(session, record.unbroken_steps())
    present([Showing(title, session, events)], exports, how)
    return None


def verdict(record: Record, session: Session[Any]) -> str:
    rules, state = session.rules, session.state
    return harmless(
        f"{record.path} matches: {rules.game}, {rules.name}, {counted(session.turn, 'move')},"
        f" score {state.score}, {state.outcome or 'unfinished'}."
    )
