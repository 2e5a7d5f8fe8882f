"""`adventure scores`: the best games in the log."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence

import click

from adventure.cli.options import DAILY, FILE, JSON
from adventure.cli.settings import Settings
from adventure.cli.tables import LONGEST_CELL, print_parts, table_of
from adventure.core.options import chosen_seed
from adventure.core.rules import Json
from adventure.core.scene import Table
from adventure.core.text import counted, harmless, quoted
from adventure.storage.scores import entries_of, field, games_among, help_count, number, rank
from adventure.terminal.streams import write_json, write_lines

BEST = 10
HEADINGS = ["Score", "Name", "Outcome", "Moves", "Help", "Seed", "Started", "Log"]
LOGS = click.Option(
    ["--log", "logs"],
    type=FILE,
    multiple=True,
    metavar="FILE",
    help="A log; give several to read them together. [default: $ADVENTURE_LOG, or gamelog.json]",
)


@click.command(
    "scores",
    params=[LOGS, click.Option(["--seed"], help="Only games with this seed."), DAILY, JSON],
    epilog="Example: adventure scores --daily --log ada.json --log bo.json",
)
def command(logs: tuple[str, ...], seed: str | None, daily: bool, json: bool) -> None:
    """Show the best games in the log."""
    seed = chosen_seed(seed, daily)
    # A log that is named twice, perhaps in two ways, is read only once.
    named = {os.path.realpath(log): log for log in logs if log}
    paths = list(named.values()) or [Settings().log_path]
    has_no_log_yet = not named and not os.path.exists(Settings().log_path)
    entries = [] if has_no_log_yet else entries_in(paths, seed)
    if json:
        write_json(sorted(entries, key=rank))
    elif games := games_among(entries):
        print_parts([score_table(games)])
    else:
        which = "" if seed is None else f" with the seed {quoted(seed)}"
        places = " or ".join(map(os.path.abspath, paths))
        advice = "Play one in this folder, or name another log with --log FILE."
        write_lines([harmless(f"There are no games{which} in {places} yet."), advice])


def entries_in(paths: Sequence[str], seed: str | None) -> list[Json]:
    """If there are several logs, each entry says which one it came from."""
    entries = []
    for path in paths:
        for entry in entries_of(path):
            if seed is None or str(entry.get("seed")) == seed:
                entries.append(entry | {"log": path} if len(paths) > 1 else entry)
    return entries


def score_table(games: Sequence[Json]) -> Table:
    """Each kind of game has a section, in which those with no undo or hint come first."""
    groups = defaultdict(list)
    for game in sorted(games, key=lambda game: (help_count(game) > 0, rank(game))):
        groups[kind_of(game)].append(game)
    rows: list[list[object]] = []
    sections = {}  # A section's title is kept under the number of its first row.
    for kind, group in sorted(groups.items()):
        total = len(group)
        count = f"best {BEST} of {total:,}" if total > BEST else counted(total, "game")
        sections[len(rows)] = harmless(f"{kind[:LONGEST_CELL]} ({count})")
        rows += map(score_row, group[:BEST])
    return table_of(HEADINGS, rows)._replace(sections=sections)


def kind_of(game: Json) -> str:
    """Such as "grid · fair · hard". A pupil's own program may have logged none of these."""
    words = [field(game, "game"), field(game, "rules"), field(game, "level")]
    return " · ".join(str(word) for word in words if word) or "other programs"


def score_row(game: Json) -> list[object]:
    moves = field(game, "moves")
    # "09:30:15 (2)" becomes "09:30". The log numbers games that start in the same second.
    started = re.sub(r"(:\d\d):\d\d( \(\d+\))?$", r"\1", game["started"])
    return [
        field(game, "score"),
        field(game, "name"),
        field(game, "outcome"),
        len(moves) if isinstance(moves, list) else moves,
        help_used(game),
        field(game, "seed"),
        started,
        game.get("log"),
    ]


def help_used(game: Json) -> str:
    """Such as "2 undos, 1 hint"."""
    counts = []
    for noun in "undo", "hint":
        if used := number(game, f"{noun}s", default=0):
            counts.append(f"1 {noun}" if used == 1 else f"{used:g} {noun}s")
    return ", ".join(counts)
