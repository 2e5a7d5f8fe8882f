"""What `adventure stats` shows: a table of the games played, and a calendar of daily games."""

from collections.abc import Sequence
from datetime import date, timedelta

from adventure.core.scene import GAP, Heading, Map, Part, Passage, Span, Table, Words
from adventure.core.text import counted
from adventure.stats.results import Result
from adventure.stats.standings import Standing, dailies, daily_streak, highest_ranks, standings
from adventure.stats.words import clock

HEADINGS = ["Mode", "Games", "Wins", "Streak", "Best score", "Best times"]
NUMBER_COLUMNS = (1, 2, 3, 4)
WEEKS = 5
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
DAY_WIDTH = 7
MARKS_A_DAY = 3  # There is room for no more.
CLEAN_WIN = Span("●", "good")  # A clean game had no hint and no undo.
HELPED_WIN = Span("+", "warning")
NO_WIN = Span("○", "bad")
LEGEND = [CLEAN_WIN, Span(" won clean   ", "faint"), HELPED_WIN, Span(" won with help   ", "faint")]
LEGEND += [NO_WIN, Span(" not won", "faint")]


def stats_parts(results: Sequence[Result], today: date) -> list[Part]:
    parts: list[Part] = []
    if rows := [row_for(standing) for standing in standings(results)]:
        note = "A streak is wins in a row, now (and at best). + marks a hint or an undo."
        table = Table(rows, HEADINGS, numbers=NUMBER_COLUMNS)
        parts += [Heading("Your games"), table, Passage([[Span(note, "faint")]])]
    if ranks := highest_ranks(results):
        won = ", ".join(f"{mode.level} {rank}" for mode, rank in sorted(ranks.items()))
        parts += [Passage([[Span("Highest rank won: "), Span(won, "prize")]])]

    played = dailies(results)
    heading = Heading("Dailies", f"streak: {counted(daily_streak(played, today), 'day')}")
    return [*parts, GAP, heading, Map([*calendar(played, today), LEGEND])]


def row_for(standing: Standing) -> list[Words]:
    best = standing.best_score
    cells = [
        standing.mode.title,
        f"{standing.games:,}",
        f"{standing.wins:,}",
        f"{standing.streak} ({standing.longest_streak})",
        marked(str(best.score), best),
        " ".join(marked(clock(win.seconds), win) for win in standing.best_times),
    ]
    return [[Span(cell)] for cell in cells]


def marked(figure: str, result: Result) -> str:
    return figure + "+" if result.had_help else figure


def calendar(played: Sequence[Result], today: date) -> list[Words]:
    """The last few weeks, with a mark for each daily: a game whose seed was that day's date."""
    names = "".join(name.ljust(DAY_WIDTH) for name in WEEKDAYS)
    lines: list[Words] = [[Span(f"    {names}", "faint")]]
    this_monday = today - timedelta(days=today.weekday())
    for weeks_ago in reversed(range(WEEKS)):
        monday = this_monday - timedelta(weeks=weeks_ago)
        line = [Span(f"{monday:%b} ", "faint")]
        for weekday in range(len(WEEKDAYS)):
            day = monday + timedelta(days=weekday)
            if day <= today:
                line += day_words(day, played, is_today=day == today)
        lines.append(line)
    return lines


def day_words(day: date, played: Sequence[Result], is_today: bool) -> Words:
    that_day = sorted(daily for daily in played if daily.day == day.isoformat())
    marks = [mark_for(daily) for daily in that_day[:MARKS_A_DAY]]
    number = Span(f"{day.day:>2} ", "accent" if is_today else "faint")
    padding = " " * (DAY_WIDTH - len(number.text) - len(marks))
    return [number, *marks, Span(padding)]


def mark_for(daily: Result) -> Span:
    if not daily.is_won:
        return NO_WIN
    return HELPED_WIN if daily.had_help else CLEAN_WIN
