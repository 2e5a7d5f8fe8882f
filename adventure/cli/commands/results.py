"""`adventure results`: the results of many records, such as a class has handed in.

A *hand-in* is one such record. It has a row for the table, and a fault if it cannot be trusted.
"""

import csv
import io
import sys
from collections.abc import Sequence

import click

from adventure.cli.options import FILE, JSON, flag
from adventure.cli.tables import LONGEST_CELL, print_parts, table_of
from adventure.core.errors import Problem, WrongUsage
from adventure.core.text import counted, harmless
from adventure.stats.handins import HandIn, Row, files_in, hand_in, mixture, totals
from adventure.terminal.progress import progress
from adventure.terminal.streams import tell, write_file_text, write_json, write_lines

FORMULA_STARTS = ("=", "+", "-", "@")  # A spreadsheet would work out a cell that begins so.


@click.command(
    "results",
    params=[
        click.Argument(["paths"], type=FILE, nargs=-1, required=True, metavar="FOLDER|FILES..."),
        flag("--csv", "Write CSV, for a spreadsheet."),
        JSON,
    ],
    epilog="Example: adventure results handed-in --csv > marks.csv",
)
def command(paths: tuple[str, ...], csv: bool, json: bool) -> None:
    """Replay many records, and list their results."""
    if csv and json:
        raise WrongUsage("Choose one of --csv and --json.")
    hand_ins = read_all(files_in(paths))
    rows = [one.row for one in hand_ins]
    summary = [line for line in (mixture(hand_ins), totals(hand_ins)) if line]
    if csv:
        write_file_text(as_csv(rows))
    elif json:
        write_json([row._asdict() for row in rows])
    else:
        headings = [name.title() for name in Row._fields]
        print_parts([table_of(headings, [shortened(row) for row in rows])])
        write_lines(map(harmless, summary))
    sys.stdout.flush()  # The list must come before what is said about it.
    if csv or json:
        tell("\n".join(summary))
    if faults := [one.fault for one in hand_ins if one.fault]:
        heading = f"{counted(len(faults), 'record')} cannot be trusted:"
        raise Problem("\n  ".join([heading, *faults]))


def read_all(files: Sequence[str]) -> list[HandIn]:
    hand_ins = []
    skipped = []
    with progress() as show:
        for number, file in enumerate(files, 1):
            show(f"Replaying {number:,} of {len(files):,}")
            if one := hand_in(file):
                hand_ins.append(one)
            else:
                skipped.append(file)
    for file in skipped:
        tell(f"Skipped {file}, which is not a record.")
    if not hand_ins:
        raise Problem("There are no records there. A game makes one with --save FILE.")
    return hand_ins


def shortened(row: Row) -> Row:
    """A long path loses its start in the table, since its end says whose it is."""
    if len(row.file) <= LONGEST_CELL:
        return row
    room = LONGEST_CELL - len("...")
    return row._replace(file="..." + row.file[-room:])


def as_csv(rows: Sequence[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(Row._fields)
    for row in rows:
        writer.writerow(as_cell(value) for value in row)
    return text.getvalue()


def as_cell(value: str | int | None) -> str | int | None:
    """An apostrophe in front makes a spreadsheet take a cell as text."""
    if not isinstance(value, str):
        return value
    text = harmless(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text
