"""The best games in a log, as tables."""

from collections import defaultdict
from collections.abc import Sequence

from adventure.core.rules import Json
from adventure.core.text import counted
from adventure.store.scores import field, number
from adventure.ui.tables import show_table

BEST = 10


def show_scores(entries: Sequence[Json]) -> None:
    groups = defaultdict(list)
    for entry in entries:
        words = [str(word) for key in ("game", "rules", "level") if (word := field(entry, key))]
        groups[" · ".join(words) or "other programs"].append(entry)
    for title, games in sorted(groups.items()):
        count = (
            f"best {BEST} of {len(games):,}" if len(games) > BEST else counted(len(games), "game")
        )
        headings = ["Score", "Name", "Outcome", "Moves", "Help", "Seed", "Started"]
        show_table(f"{title} ({count})", headings, [score_row(entry) for entry in games[:BEST]])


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
        entry["started"],
    ]
