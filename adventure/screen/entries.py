"""What the menu offers. Two parts of it depend on the player's results.

A *daily* is a game whose seed is today's date, so it is the same for everyone. A *rank* is a level
of difficulty in the gauntlet, which is one of the battle games.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from adventure.core.scene import Tone
from adventure.stats.results import Mode, Result
from adventure.stats.standings import dailies, daily_streak, highest_ranks
from adventure.stats.words import help_used, how_it_went

Sections = dict[str, list["Entry"]]  # A page of the menu has its entries under headings.


class Entry(NamedTuple):
    """One line of the menu. It either runs the command in `args`, or has a page `inside` it."""

    key: str
    name: str
    about: str
    args: Sequence[str] = ()
    inside: Sections | None = None
    tone: Tone = "faint"


def runs(key: str, name: str, about: str, command: str) -> Entry:
    """An entry that runs a command, such as "grid --rules lab"."""
    return Entry(key, name, about, command.split())


FAIR = "grid --rules fair"
GAUNTLET = "battle --rules gauntlet"
DAILY_GRID = Mode("grid", "fair", "expert")
DAILY_BATTLE = Mode("battle", "gauntlet", "knight 0")
HEROES = ("knight", "thief", "witch")
TOP_RANK = 5
NO_RANK = -1  # The ranks start at 0.
RANK_KEYS = "123456789abcdefghi"  # There is one for each hero at each rank.

LEVELS = {
    "Choose a level": [
        runs("1", "Easy", "learn to read the clues", FAIR),
        runs("2", "Normal", "a larger land", f"{FAIR} --level normal"),
        runs("3", "Hard", "clues must be read together", f"{FAIR} --level hard"),
        runs("4", "Expert", "every step takes thought", f"{FAIR} --level expert"),
    ]
}
WORLDS = {
    "Choose a story": [
        runs("1", "The halt", "Request Stop, an hour of hard puzzles", "house --world halt"),
        runs("2", "The hotel", "The Last Guest, an adventure of puzzles", "house --world hotel"),
        runs("3", "The manor", "Five to Midnight, a gentle adventure", "house --world manor"),
    ]
}
OTHER_GAMES = {
    "The course exercises": [
        runs("1", "Grid", "step into the dark and trust to luck", "grid"),
        runs("2", "Lab", "an open board: plan your route", "grid --rules lab"),
        runs("3", "Battle", "fight, heal, and hope it is not dracula", "battle"),
        runs("4", "House", "seven rooms to walk through", "house"),
    ],
    "Battles with exact odds": [
        runs("5", "Campaign", "four enemies, and every round a choice", "battle --rules campaign"),
        runs("6", "Expedition", "choose your roads, with a coach", "battle --rules expedition"),
    ],
}
MORE = [
    runs("r", "Resume", "go on with an unfinished game", "resume"),
    runs("w", "Watch", "replay a saved game", "replay"),
    runs("s", "Stats", "your wins, best times and dailies", "stats"),
    runs("l", "Scores", "the best games in this folder's log", "scores"),
    runs("d", "Demo", "watch the three games play themselves", "demo"),
]


def front_page(results: Sequence[Result], today: date) -> Sections:
    grid = runs("1", "Daily grid", "one expert board for all", f"{FAIR} --level expert --daily")
    battle = runs("2", "Daily battle", "one gauntlet for all", f"{GAUNTLET} --daily")
    return {
        f"Today, {today.day} {today:%B}": [
            with_progress(grid, DAILY_GRID, results, today),
            with_progress(battle, DAILY_BATTLE, results, today),
        ],
        "Play": [
            Entry("g", "Fair grid", "read the clues, and never guess", inside=LEVELS),
            Entry("b", "Gauntlet", "roll first, and then decide", inside=heroes(results)),
            Entry("a", "Adventure", "explore, and puzzle it out", inside=WORLDS),
            Entry("o", "Other games", "the course exercises, and more", inside=OTHER_GAMES),
        ],
        "More": MORE,
    }


def with_progress(entry: Entry, mode: Mode, results: Sequence[Result], today: date) -> Entry:
    """A daily's entry, with how today's game stands and how many days in a row it was finished."""
    played = [daily for daily in dailies(results) if daily.mode == mode]
    todays = [daily for daily in played if daily.day == today.isoformat()]
    if todays:
        entry = after_first_try(entry, todays[0])
    else:
        entry = entry._replace(about=f"not done: {entry.about}", tone="warning")
    if streak := daily_streak(played, today):
        entry = entry._replace(about=f"{entry.about} · streak {streak}")
    return entry


def after_first_try(entry: Entry, first_try: Result) -> Entry:
    """Only the first try at a daily counts, so one that is under way is resumed."""
    if first_try.is_finished:
        about = f"done: {how_it_went(first_try)}, {help_used(first_try)}"
        return entry._replace(about=about, tone="good" if first_try.is_won else "")
    if first_try.record:
        resume = ["resume", first_try.record]
        return entry._replace(about="not done: go on with it", args=resume, tone="warning")
    return entry._replace(about="left unfinished")


def heroes(results: Sequence[Result]) -> Sections:
    """Each hero is offered up to the first rank that has not been won."""
    highest = highest_ranks(results)
    entries: list[Entry] = []
    for hero in HEROES:
        highest_won = highest.get(Mode("battle", "gauntlet", hero), NO_RANK)
        highest_open = min(highest_won + 1, TOP_RANK)
        for rank in range(highest_open + 1):
            about = f"rank {rank}, won" if rank <= highest_won else f"rank {rank}"
            command = f"{GAUNTLET} --hero {hero} --rank {rank}"
            entries.append(runs(RANK_KEYS[len(entries)], hero.title(), about, command))
    return {"Choose a hero. A win opens the next rank.": entries}
