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
from adventure.stats.handins import HandIn, Row, files_in, hand_in, mixed_games_warning, totals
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
def command(paths: tuple[str, ...], **wants: bool) -> None:
    """Replay many records, and list their results."""
    if wants["csv"] and wants["json"]:
        raise WrongUsage("Choose one of --csv and --json.")
    hand_ins = read_all(files_in(paths))
    if wants["csv"] or wants["json"]:
        write_for_program(hand_ins, is_csv=wants["csv"])
    else:
        write_for_person(hand_ins)
    report_faults(hand_ins)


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


def write_for_person(hand_ins: Sequence[HandIn]) -> None:
    headings = [name.title() for name in Row._fields]
    print_parts([table_of(headings, [shortened(one.row) for one in hand_ins])])
    write_lines(map(harmless, summary(hand_ins)))
    sys.stdout.flush()  # The list must appear before any error about it.


def write_for_program(hand_ins: Sequence[HandIn], is_csv: bool) -> None:
    """Only the rows go to the output. The summary goes to stderr, for the person to read."""
    rows = [one.row for one in hand_ins]
    if is_csv:
        write_file_text(as_csv(rows))
    else:
        write_json([row._asdict() for row in rows])
    sys.stdout.flush()
    tell("\n".join(summary(hand_ins)))


def summary(hand_ins: Sequence[HandIn]) -> list[str]:
    return [line for line in (mixed_games_warning(hand_ins), totals(hand_ins)) if line]


def report_faults(hand_ins: Sequence[HandIn]) -> None:
    if faults := [one.fault for one in hand_ins if one.fault]:
        heading = f"{counted(len(faults), 'record')} cannot be trusted:"
        raise Problem("\n  ".join([heading, *faults]))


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
