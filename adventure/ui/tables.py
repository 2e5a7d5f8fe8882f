"""Tables that are printed once: the scores, and the odds of fights."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from adventure.game import Json
from adventure.gamelog import field, number
from adventure.text import counted, harmless, percent
from adventure.ui import streams
from adventure.view import ACCENT, FAINT

if TYPE_CHECKING:
    from adventure.battle.fighters import Fighter
    from adventure.battle.odds import Forecast

BEST = 10
NUMBERS = ("Score", "Moves", "hp", "Win", "Rounds")


def show(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    screen = streams.is_screen()
    console = Console(force_terminal=screen, width=None if screen else 120)
    table = Table(box=box.ROUNDED, border_style=FAINT, header_style="bold")
    cells = [["" if cell is None else harmless(str(cell))[:60] for cell in row] for row in rows]
    used = [i for i in range(len(headings)) if any(row[i] for row in cells)]
    for i in used:
        table.add_column(
            headings[i], justify="right" if headings[i] in NUMBERS else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*(Text(row[i]) for i in used))
    with console.capture() as capture:
        console.print(Text(harmless(title), ACCENT))
        if console.width >= 8 * len(used):
            console.print(table)
        else:  # where a table would come out blank
            console.print(Text("\n".join(", ".join(filter(None, row)) for row in cells)))
    sys.stdout.write(capture.get())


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
        show(f"{title} ({count})", headings, [score_row(entry) for entry in games[:BEST]])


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


def show_forecasts(hero: "Fighter", rows: Sequence[tuple["Fighter", "Forecast"]]) -> None:
    show(
        f"With {hero.hp} hp, {hero.attack} attack and {hero.defense} defense",
        ["Enemy", "Attack", "Defense", "hp", "Win", "Rounds"],
        [[*enemy, percent(forecast.win), f"{forecast.rounds:,.1f}"] for enemy, forecast in rows],
    )
