"""The commands that read what games leave behind: records and the log."""

import os
from typing import TYPE_CHECKING, Any

import click

from adventure.cli.options import (
    FILE,
    Manner,
    export_options,
    json_option,
    log_option,
    sitting_options,
)
from adventure.cli.running import log_path, sit, write_json, write_lines
from adventure.errors import Problem, WrongUsage, refuse_options
from adventure.files import bundled
from adventure.text import counted, did_you_mean, harmless, quoted
from adventure.ui import streams

if TYPE_CHECKING:
    from adventure.record import Record
    from adventure.session import Session

DEMOS = {
    "grid": "the classic treasure hunt",
    "lab": "the open board of the lab rules",
    "fair": "reading clues, with a hint or two",
    "battle": "the classic duel",
    "campaign": "a run to dracula, with the coach",
    "house": "the seven rooms and their map",
    "manor": "the first steps in Five to Midnight",
}
DEFAULT_DEMOS = ["grid", "battle", "house"]


@click.command(epilog="Example: adventure resume monday.rec")
@click.argument("file", type=FILE, required=False)
@sitting_options
def resume(file: str | None, **options: Any) -> None:
    """Go on with a saved game. With no file, the latest unfinished one."""
    from adventure.record import Record
    from adventure.saves import latest_unfinished

    if file is None:
        record, session = latest_unfinished(streams.tell)
    else:
        record = Record(file)
        session = record.restore()
    if session.outcome:
        raise Problem(
            f"{file} is a finished game ({session.outcome}). To watch it: adventure replay {file}"
        )
    session.naming &= not options["json"]
    sit(session, Manner(**options), record)


@click.command(epilog="Example: adventure replay monday.rec --cast monday.cast")
@click.argument("file", type=FILE)
@click.option("--check", is_flag=True, help="Only check that the game still matches the record.")
@export_options
def replay(file: str, check: bool, cast: str | None, svg: str | None, **options: Any) -> None:
    """Watch, check or export a record."""
    from adventure.cli.watching import present
    from adventure.record import Record

    if check:
        refuse_options(
            "with --check", cast=cast, svg=svg, json=options["json"], delay=options["delay"]
        )
    record = Record(file)
    session = record.restore()
    for notice in record.notices():
        streams.tell(notice)
    if check:
        write_lines([verdict(record, session)])
    else:
        present([record], cast, svg, Manner(**options))


def verdict(record: "Record", session: "Session") -> str:
    game = session.game
    return harmless(
        f"{record.path} matches: {game.name}, {game.rules}, {counted(session.turn, 'move')},"
        f" score {game.score}, {game.outcome or 'unfinished'}."
    )


@click.command(epilog="Example: adventure demo fair")
@click.argument(
    "name", required=False, shell_complete=lambda _, __, s: [d for d in DEMOS if d.startswith(s)]
)
@click.option("--list", "list_", is_flag=True, help="List the demos.")
@export_options
def demo(name: str | None, list_: bool, cast: str | None, svg: str | None, **options: Any) -> None:
    """Watch a demo. With no name: grid, battle and house in turn."""
    from adventure.cli.watching import present
    from adventure.record import Record

    if list_:
        refuse_options("with --list", cast=cast, svg=svg, json=options["json"])
        write_lines(f"{name:<10}{about}" for name, about in DEMOS.items())
        return
    if name is not None and name.lower() not in DEMOS:
        guess = did_you_mean(name, DEMOS) or f" There are: {', '.join(DEMOS)}."
        raise WrongUsage(f"There is no demo called {quoted(name)}.{guess}")
    names = [name.lower()] if name else DEFAULT_DEMOS
    present([Record(bundled("demos", f"{n}.rec")) for n in names], cast, svg, Manner(**options))


@click.command(epilog="Example: adventure scores --seed 2026-12-25")
@log_option
@click.option("--seed", help="Only games with this seed.")
@json_option
def scores(log: str | None, seed: str | None, json: bool) -> None:
    """Show the best games in the log."""
    from adventure import gamelog

    path = log_path(log)
    if log and not os.path.exists(log):
        raise Problem(f"Cannot read {log}: there is no such file or folder.")
    entries = gamelog.best_first(path, seed)
    if json:
        write_json(entries)
    elif entries:
        from adventure.ui.tables import show_scores

        show_scores(entries)
    else:
        which = "" if seed is None else f" with the seed {quoted(seed)}"
        write_lines([harmless(f"There are no games{which} in {path} yet. Try: adventure grid")])
