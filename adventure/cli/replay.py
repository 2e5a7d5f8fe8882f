"""The commands that show a game that has been played."""

from typing import Any

import click

from adventure.cli.options import FILE, PlayOptions, export_options
from adventure.cli.watch import present
from adventure.core.errors import WrongUsage
from adventure.core.options import refuse_options
from adventure.core.session import Session
from adventure.core.text import counted, did_you_mean, harmless, quoted
from adventure.store.files import bundled
from adventure.store.record import Record
from adventure.ui import streams
from adventure.ui.streams import write_lines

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


@click.command(epilog="Example: adventure replay monday.rec --cast monday.cast")
@click.argument("file", type=FILE)
@click.option("--check", is_flag=True, help="Only check that the game still matches the record.")
@export_options
def replay(file: str, check: bool, cast: str | None, svg: str | None, **options: Any) -> None:
    """Watch, check or export a record."""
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
        present([record], cast, svg, PlayOptions(**options))


def verdict(record: Record, session: Session[Any]) -> str:
    rules, state = session.rules, session.state
    return harmless(
        f"{record.path} matches: {rules.game}, {rules.name}, {counted(session.turn, 'move')},"
        f" score {state.score}, {state.outcome or 'unfinished'}."
    )


@click.command(epilog="Example: adventure demo fair")
@click.argument(
    "name", required=False, shell_complete=lambda _, __, s: [d for d in DEMOS if d.startswith(s)]
)
@click.option("--list", "list_", is_flag=True, help="List the demos.")
@export_options
def demo(name: str | None, list_: bool, cast: str | None, svg: str | None, **options: Any) -> None:
    """Watch a demo. With no name: grid, battle and house in turn."""
    if list_:
        refuse_options("with --list", cast=cast, svg=svg, json=options["json"])
        write_lines(f"{name:<10}{about}" for name, about in DEMOS.items())
        return
    if name is not None and name.lower() not in DEMOS:
        guess = did_you_mean(name, DEMOS) or f" There are: {', '.join(DEMOS)}."
        raise WrongUsage(f"There is no demo called {quoted(name)}.{guess}")
    names = [name.lower()] if name else DEFAULT_DEMOS
    present(
        [Record(bundled("demos", f"{n}.rec")) for n in names], cast, svg, PlayOptions(**options)
    )
