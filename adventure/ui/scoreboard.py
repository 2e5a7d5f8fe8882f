"""The best games in the logs, under a heading for each kind of game."""

import re
from collections import defaultdict
from collections.abc import Sequence

from adventure.core.rules import Json
from adventure.core.text import counted, harmless
from adventure.storage.scores import field, number
from adventure.terminal.streams import styled
from adventure.ui.columns import in_columns, page_width

BEST = 10
HEADINGS = ["Score", "Name", "Outcome", "Moves", "Help", "Seed", "Started", "Log"]


def score_lines(games: Sequence[Json]) -> list[str]:
    """The games come best first."""
    groups = defaultdict(list)
    for game in games:
        words = [str(word) for key in ("game", "rules", "level") if (word := field(game, key))]
        groups[" · ".join(words) or "other programs"].append(game)
    titles = sorted(groups)
    rows = [score_row(game) for title in titles for game in groups[title][:BEST]]
    headings, *rest = in_columns(HEADINGS, rows, page_width())
    lines, table = [styled(headings, "1")], iter(rest)
    for title in titles:
        total = len(groups[title])
        count = f"best {BEST} of {total:,}" if total > BEST else counted(total, "game")
        lines.append(styled(harmless(f"{title[:60]} ({count})"), "1;36"))
        lines += (next(table) for _ in range(min(total, BEST)))
    return lines


def score_row(entry: Json) -> list[object]:
    moves = field(entry, "moves")
    help = [
        f"{used:g} {kind}{'' if used == 1 else 's'}"
        for kind in ("undo", "hint")
        if (used := number(entry, f"{kind}s", 0))
    ]
    return [
        *(field(entry, key) for key in ("score", "name", "outcome")),
        len(moves) if isinstance(moves, list) else moves,
        ", ".join(help),
        field(entry, "seed"),
        re.sub(r"(:\d\d):\d\d( \(\d+\))?$", r"\1", entry["started"]),  # to the minute
        entry.get("log"),
    ]
