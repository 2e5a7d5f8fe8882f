"""`adventure replay`: watching, checking or exporting a saved game."""

from typing import Any

import click

from adventure.cli.options import SAVED_GAME, WATCH_OPTIONS, flag
from adventure.cli.saves import path_for, pick_save
from adventure.cli.settings import EXPORTS, is_from_menu, settings_from
from adventure.cli.watch import Showing, present
from adventure.core.errors import WrongUsage
from adventure.core.session import Session
from adventure.core.text import counted, harmless
from adventure.scripts.replay import replay_events
from adventure.storage.record import Record
from adventure.terminal.streams import has_keyboard, is_screen, tell, write_lines


@click.command(
    "replay",
    params=[
        SAVED_GAME,
        flag("--check", "Only check that the game still matches the record."),
        *WATCH_OPTIONS,
    ],
    epilog="Example: adventure replay monday.rec --cast monday.cast",
)
def command(file: str | None, check: bool, **options: Any) -> str | None:
    """Watch, check or export a record. With no file, choose among the saves."""
    settings = settings_from(options)
    if check:
        settings.refuse("with --check", *EXPORTS, "json", "delay")
    if file is None and not (is_screen() and has_keyboard()):
        raise WrongUsage("Name a record, or a number from: adventure resume --list")
    path = pick_save("Watch", only_unfinished=False) if file is None else path_for(file)
    if path is None:  # The player has backed out of the list.
        return "menu" if is_from_menu() else None

    record = Record(path)
    finished = record.restore()  # This checks every step.
    for notice in record.notices():
        tell(notice)
    if check:
        write_lines([verdict(record, finished)])
    else:
        title = f"adventure {finished.rules.game} · {finished.rules.name}"
        session = record.start(debrief=not settings.no_debrief)
        events = replay_events(session, record.unbroken_steps())
        present([Showing(title, session, events, settings.delay)], settings)
    return None


def verdict(record: Record, session: Session[Any]) -> str:
    game = f"{session.rules.game}, {session.rules.name}"
    moves = counted(session.turn, "move")
    result = f"score {session.state.score}, {session.state.outcome or 'unfinished'}"
    return harmless(f"{record.path} matches: {game}, {moves}, {result}.")
