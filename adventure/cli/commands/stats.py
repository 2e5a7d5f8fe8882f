"""`adventure stats`: a player's own wins, best times and streaks."""

from datetime import date

import click

from adventure.cli.options import JSON
from adventure.cli.tables import print_parts
from adventure.core.rules import Json
from adventure.core.text import counted
from adventure.stats.results import Mode, Result, read_results, results_path
from adventure.stats.standings import Standing, dailies, daily_streak, highest_ranks, standings
from adventure.stats.view import stats_parts
from adventure.terminal.streams import tell, write_json, write_lines

NOTHING_YET = [
    "There are no results yet. Every game that you finish at the keyboard is counted here.",
    "Try today's board: adventure grid --rules fair --level expert --daily",
]


@click.command("stats", params=[JSON], epilog="Example: adventure stats --json")
def command(json: bool) -> None:
    """Show your wins, best times, streaks and dailies."""
    games, damaged_lines = read_results()
    if damaged_lines:
        count = counted(len(damaged_lines), "damaged line")
        tell(f"Passed over {count} of {results_path()}, starting at line {damaged_lines[0]}.")
    if json:
        write_json(stats_report(games, date.today()))
    elif games:
        print_parts(stats_parts(games, date.today()))
    else:
        write_lines(NOTHING_YET)


def stats_report(results: list[Result], today: date) -> Json:
    played = dailies(results)
    return {
        "modes": [standing_report(standing) for standing in standings(results)],
        "ranks": [rank_report(mode, rank) for mode, rank in sorted(highest_ranks(results).items())],
        "daily_streak": daily_streak(played, today),
        "dailies": [result_report(daily) for daily in played],
    }


def standing_report(standing: Standing) -> Json:
    return standing.mode._asdict() | {
        "games": standing.games,
        "wins": standing.wins,
        "streak": standing.streak,
        "longest_streak": standing.longest_streak,
        "best_score": result_report(standing.best_score),
        "best_times": [result_report(win) for win in standing.best_times],
    }


def rank_report(mode: Mode, rank: int) -> Json:
    """The highest rank of difficulty that has been won with one hero."""
    return {"game": mode.game, "rules": mode.rules, "hero": mode.level, "rank": rank}


def result_report(result: Result) -> Json:
    return result._asdict() | {"clean": not result.had_help}
