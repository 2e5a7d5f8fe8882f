"""The command that shows the best games in the log."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence

import click

from adventure.cli.options import FILE, chosen_seed, daily_option, json_option, log_path
from adventure.cli.tables import print_parts, table_of
from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.core.scene import Table
from adventure.core.text import counted, harmless, quoted
from adventure.storage.scores import best_first, entries_of, field, games_among, number
from adventure.terminal.streams import write_json, write_lines

BEST = 10
HEADINGS = ["Score", "Name", "Outcome", "Moves", "Help", "Seed", "Started", "Log"]


@click.command("scores", epilog="Example: adventure scores --daily --log ada.json --log bo.json")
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
def command(logs: tuple[str, ...], seed: str | None, daily: bool, json: bool) -> None:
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
        print_parts([score_table(best_first(games))])
    else:
        which = "" if seed is None else f" with the seed {quoted(seed)}"
        places = " or ".join(map(os.path.abspath, paths))
        advice = "Play one in this folder, or name another log with --log FILE."
        write_lines([harmless(f"There are no games{which} in {places} yet."), advice])


def score_table(games: Sequence[Json]) -> Table:
    """There is a section for each kind of game. The games come best first."""
    groups = defaultdict(list)
    for game in games:
        words = [str(word) for key in ("game", "rules", "level") if (word := field(game, key))]
        groups[" · ".join(words) or "other programs"].append(game)
    rows: list[list[object]] = []
    sections = {}
    for title, group in sorted(groups.items()):
        total = len(group)
        count = f"best {BEST} of {total:,}" if total > BEST else counted(total, "game")
        sections[len(rows)] = harmless(f"{title[:60]} ({count})")
        rows += map(score_row, group[:BEST])
    return table_of(HEADINGS, rows)._replace(sections=sections)


def score_row(entry: Json) -> list[object]:
    moves = field(entry, "moves")
    help = [
        f"{used:g} {kind}{'' if used == 1 else 's'}"
        for kind in ("undo", "hint")
        if (used := number(entry, f"{kind}s", 0))
    ]
    to_the_minute = re.sub(r"(:\d\d):\d\d( \(\d+\))?$", r"\1", entry["started"])
    return [
        *(field(entry, key) for key in ("score", "name", "outcome")),
        len(moves) if isinstance(moves, list) else moves,
        ", ".join(help),
        field(entry, "seed"),
        to_the_minute,
        entry.get("log"),
    ]
