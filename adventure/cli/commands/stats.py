"""The command that shows a player's own results."""

from datetime import date

import click

from adventure.cli.options import JSON
from adventure.cli.tables import print_parts
from adventure.core.text import counted
from adventure.stats.results import read_results, results_path
from adventure.stats.view import stats_parts, stats_report
from adventure.terminal.streams import tell, write_json, write_lines

NOTHING_YET = [
    "There are no results yet. Every game that you finish at the keyboard is counted here.",
    "Try today's board: adventure grid --rules fair --level expert --daily",
]


@click.command("stats", params=[JSON], epilog="Example: adventure stats --json")
def command(json: bool) -> None:
    """Show your wins, best times, streaks and dailies."""
    games, damaged_lines = read_results()
    if damaged_lines:
        count = counted(len(damaged_lines), "damaged line")
        tell(f"Passed over {count} of {results_path()}, starting at line {damaged_lines[0]}.")
    if json:
        write_json(stats_report(games, date.today()))
    elif games:
        print_parts(stats_parts(games, date.today()))
    else:
        write_lines(NOTHING_YET)
