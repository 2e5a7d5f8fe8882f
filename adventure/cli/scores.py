"""The command that shows the best games in the log."""

import os

import click

from adventure.cli.options import FILE, chosen_seed, daily_option, json_option, log_path
from adventure.cli.output import write_json
from adventure.core.errors import Problem
from adventure.core.text import harmless, quoted
from adventure.storage.scores import best_first, entries_of, games_among
from adventure.terminal.streams import write_lines
from adventure.ui.scoreboard import score_lines


@click.command(epilog="Example: adventure scores --daily --log ada.json --log bo.json")
@click.option(
    "--log",
    "logs",
    type=FILE,
    multiple=True,
    metavar="FILE",
    help="A log; give several to read them together. [default: $ADVENTURE_LOG, or gamelog.json]",
)
@click.option("--seed", help="Only games with this seed.")
@daily_option
@json_option
def scores(logs: tuple[str, ...], seed: str | None, daily: bool, json: bool) -> None:
    """Show the best games in the log."""
    seed = chosen_seed(seed, daily)
    for log in filter(None, logs):
        if not os.path.exists(log):
            raise Problem(f"Cannot read {log}: there is no such file or folder.")
    paths = list({os.path.realpath(path): path for path in map(log_path, logs or [""])}.values())
    entries = [
        entry | ({"log": path} if len(paths) > 1 else {})
        for path in paths
        for entry in entries_of(path)
        if seed is None or str(entry.get("seed")) == seed
    ]
    if json:
        write_json(best_first(entries))
    elif games := games_among(entries):
        write_lines(score_lines(best_first(games)))
    else:
        which = "" if seed is None else f" with the seed {quoted(seed)}"
        places = " or ".join(map(os.path.abspath, paths))
        advice = "Play one in this folder, or name another log with --log FILE."
        write_lines([harmless(f"There are no games{which} in {places} yet."), advice])
