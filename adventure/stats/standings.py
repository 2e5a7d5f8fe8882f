"""What a player's results add up to: their best games, winning streaks and highest ranks.

A game is *clean* if it had no hint and no undo. A *daily* is a game whose seed is the day's date.
"""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from string import digits
from typing import NamedTuple

from adventure.stats.results import Mode, Result

BEST_TIMES = 3
ONE_DAY = timedelta(days=1)


class Standing(NamedTuple):
    """How the player has done in one mode."""

    mode: Mode
    games: int
    wins: int
    streak: int  # The latest games were this many wins in a row.
    longest_streak: int
    best_times: list[Result]
    best_score: Result


def without_repeats(results: Iterable[Result]) -> list[Result]:
    """Leave out each daily whose seed the player had tried before."""
    tried = set()
    kept = []
    for result in results:
        deal = (result.mode, result.seed)
        if not (result.is_daily and deal in tried):
            kept.append(result)
        tried.add(deal)
    return kept


# In both of these orders the best comes first, and a clean game comes before any that had help.


def by_time(result: Result) -> tuple[bool, int]:
    return result.had_help, result.seconds


def by_score(result: Result) -> tuple[bool, int]:
    return result.had_help, -result.score


def standings(results: Iterable[Result]) -> list[Standing]:
    by_mode: dict[Mode, list[Result]] = {}
    for result in without_repeats(results):
        if result.is_finished:
            by_mode.setdefault(result.mode, []).append(result)
    return [standing_in(mode, games) for mode, games in sorted(by_mode.items())]


def standing_in(mode: Mode, games: Sequence[Result]) -> Standing:
    streak = longest_streak = 0
    for game in games:
        streak = streak + 1 if game.is_won else 0
        longest_streak = max(longest_streak, streak)
    wins = sorted((game for game in games if game.is_won), key=by_time)
    best_times = wins[:BEST_TIMES]
    best_score = min(games, key=by_score)
    return Standing(mode, len(games), len(wins), streak, longest_streak, best_times, best_score)


def dailies(results: Iterable[Result]) -> list[Result]:
    return [result for result in without_repeats(results) if result.is_daily]


def daily_streak(some_dailies: Iterable[Result], today: date) -> int:
    """For how many days in a row one of these has been finished. Today's may be still to come."""
    days = {daily.day for daily in some_dailies if daily.is_finished}
    day = today if today.isoformat() in days else today - ONE_DAY
    streak = 0
    while day.isoformat() in days:
        streak += 1
        day -= ONE_DAY
    return streak


def highest_ranks(results: Iterable[Result]) -> dict[Mode, int]:
    """A level such as "knight 2" is rank 2 of the knight. Find each hero's highest win."""
    highest: dict[Mode, int] = {}
    for result in without_repeats(results):
        hero, _, rank = result.level.rpartition(" ")
        if result.is_won and hero and len(rank) == 1 and rank in digits:
            mode = Mode(result.game, result.rules, hero)
            highest[mode] = max(highest.get(mode, 0), int(rank))
    return highest
