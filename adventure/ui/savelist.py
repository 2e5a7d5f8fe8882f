"""The automatic saves as a list."""

import time
from collections.abc import Sequence

from adventure.core.rules import Json
from adventure.storage.saves import Save
from adventure.ui.columns import in_columns

HEADINGS = ["#", "Game", "When", "Moves", "Score", "Outcome"]


def save_lines(saves: Sequence[Save], room: int) -> list[str]:
    """The headings, and then a line for each."""
    return in_columns(HEADINGS, [[n, *save_row(save)] for n, save in enumerate(saves, 1)], room)


def save_row(save: Save) -> list[object]:
    when = time.localtime(save.when)
    date = time.strftime("%d %b %H:%M" if when[0] == time.localtime()[0] else "%d %b %Y", when)
    if not save.summary:
        return [save.game, date, None, None, "damaged"]
    game, rules, level, turn, score, outcome, _ = save.summary
    title = " · ".join(dict.fromkeys(filter(None, [game, rules, level])))
    return [title, date, turn, score, outcome or "unfinished"]


def save_report(save: Save) -> Json:
    report = {"file": save.path, "game": save.game}
    if not save.summary:
        unknown = dict.fromkeys(("rules", "turn", "score"))
        return report | unknown | {"outcome": "damaged", "problem": save.problem}
    _, rules, _, turn, score, outcome, _ = save.summary
    return report | {"rules": rules, "turn": turn, "score": score, "outcome": outcome}
