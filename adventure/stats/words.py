"""What a player is told about one result, at the end of a game."""

from collections.abc import Sequence

from adventure.core.text import counted
from adventure.stats.results import Result
from adventure.stats.standings import by_score, by_time

NOT_THE_FIRST_TRY = "Only your first try at a daily counts, and you have tried this one before."


def clock(seconds: int) -> str:
    """Such as "1:05"."""
    return f"{seconds // 60}:{seconds % 60:02}"


def help_used(result: Result) -> str:
    """Such as "1 hint, 2 undos", or "clean"."""
    counts = []
    if result.hints:
        counts.append(counted(result.hints, "hint"))
    if result.undos:
        counts.append(counted(result.undos, "undo"))
    return ", ".join(counts) or "clean"


def how_it_went(result: Result) -> str:
    """Such as "won in 4:12"."""
    if not result.is_finished:
        return "unfinished"
    ending = "won in" if result.is_won else "lost after"
    return f"{ending} {clock(result.seconds)}"


def line_to_share(daily: Result) -> str:
    """Sum up a daily, whose seed is the date. This gives away nothing of the board or dice."""
    name = " ".join(word for word in (daily.rules, daily.game, daily.level) if word)
    return f"adventure {daily.day} · {name} · {how_it_went(daily)} · {help_used(daily)}"


def whether_clean(result: Result) -> str:
    if result.had_help:
        return f"With help: {help_used(result)}."
    return "Clean: no hint, no undo."


def against_the_best(result: Result, others: Sequence[Result]) -> str:
    """Wins are compared by their times, and other endings by their scores."""
    if result.is_won:
        return against_best_time(result, [other for other in others if other.is_won])
    return against_best_score(result, others)


def against_best_time(win: Result, earlier_wins: Sequence[Result]) -> str:
    if not earlier_wins:
        return "Your first win in this mode!"
    best = min(earlier_wins, key=by_time)
    if best.had_help and not win.had_help:
        return "Your first clean win!"
    figure = clock(best.seconds) + if_only_clean(best, win)
    is_better = by_time(win) < by_time(best)
    return f"A new best time! It was {figure}." if is_better else f"Best time: {figure}."


def against_best_score(result: Result, others: Sequence[Result]) -> str:
    if not others:
        return ""
    best = min(others, key=by_score)
    if best.had_help and not result.had_help:
        return "Your first clean score."
    figure = str(best.score) + if_only_clean(best, result)
    is_better = by_score(result) < by_score(best)
    return f"A new best score! It was {figure}." if is_better else f"Best score: {figure}."


def if_only_clean(best: Result, result: Result) -> str:
    """A clean game ranks above any with help, so its figure may be the worse of the two."""
    return ", clean" if result.had_help and not best.had_help else ""
