"""The command that shows the best games in the log."""

import os

import click

from adventure.cli.options import json_option, log_option, log_path
from adventure.cli.output import write_json
from adventure.core.errors import Problem
from adventure.core.text import harmless, quoted
from adventure.store.scores import best_first
from adventure.ui.streams import write_lines


@click.command(epilog="Example: adventure scores --seed 2026-12-25")
@log_option
@click.option("--seed", help="Only games with this seed.")
@json_option
def scores(log: str | None, seed: str | None, json: bool) -> None:
    """Show the best games in the log."""
    path = log_path(log)
    if log and not os.path.exists(log):
        raise Problem(f"Cannot read {log}: there is no such file or folder.")
    entries = best_first(path, seed)
    if json:
        write_json(entries)
    elif entries:
        from adventure.ui.scoreboard import show_scores  # JSON need not wait for rich

        show_scores(entries)
    else:
        which = "" if seed is None else f" with the seed {quoted(seed)}"
        write_lines([harmless(f"There are no games{which} in {path} yet. Try: adventure grid")])
