"""The file of a player's results. It has one JSON object a line, and is only added to.

A game can have several lines, since an ending can be undone. Each later line says "again", and
takes the place of the game's earlier one.

A *daily* is a game whose seed is the day's date, so that everyone plays the same one.
"""

import json
import os
from typing import Any, NamedTuple

from adventure.core.errors import Problem
from adventure.core.text import harmless
from adventure.storage.files import explained, read_text
from adventure.storage.home import data_folder

LARGEST = 10**15  # No real number in a result is larger.


class Mode(NamedTuple):
    """Results are compared only within one mode."""

    game: str
    rules: str
    level: str

    @property
    def title(self) -> str:
        """Such as "grid · fair · hard"."""
        rules = "" if self.rules == self.game else self.rules
        return " · ".join(word for word in (self.game, rules, self.level) if word)


class Result(NamedTuple):
    game: str
    rules: str
    level: str
    seed: str
    day: str  # The game began on this day, such as "2026-12-25".
    outcome: str  # A daily is added at its first move, as "unfinished".
    score: int
    seconds: int
    hints: int
    undos: int
    record: str  # This is the path of the game's record.

    @property
    def mode(self) -> Mode:
        return Mode(self.game, self.rules, self.level)

    @property
    def is_daily(self) -> bool:
        return self.seed == self.day

    @property
    def is_finished(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def is_won(self) -> bool:
        return self.outcome == "won"

    @property
    def had_help(self) -> bool:
        """A game with no hint and no undo is called *clean*."""
        return self.hints > 0 or self.undos > 0


class Results(NamedTuple):
    games: list[Result]  # They are in the order in which they were first added.
    damaged_lines: list[int]


def results_path() -> str:
    return os.path.join(data_folder(), "results.jsonl")


def read_results() -> Results:
    if not os.path.exists(results_path()):
        return Results(games=[], damaged_lines=[])
    games: list[Result] = []
    damaged_lines = []
    places: dict[tuple[str, str], int] = {}  # A game is known by its record and its seed.
    for number, line in enumerate(read_text(results_path()).split("\n"), 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            result = result_from(fields)
        except (ValueError, LookupError, TypeError, RecursionError):
            damaged_lines.append(number)
            continue
        key = (result.record, result.seed)
        if fields.get("again") and key in places:
            games[places[key]] = result
        else:
            places[key] = len(games)
            games.append(result)
    return Results(games, damaged_lines)


def games_if_readable() -> list[Result]:
    """A game goes on even if the file cannot be read. `adventure stats` says what is wrong."""
    try:
        return read_results().games
    except Problem:
        return []


def own_results() -> list[Result]:
    """A record that has been deleted cannot be resumed, so the menu is not told of it."""
    results = games_if_readable()
    for place, result in enumerate(results):
        if not result.is_finished and not os.path.isfile(result.record):
            results[place] = result._replace(record="")
    return results


def result_from(fields: Any) -> Result:
    """Every field must be there, with its type. Others, from a later release, are ignored."""
    values: list[Any] = []
    for name, kind in Result.__annotations__.items():
        value = fields[name]
        if type(value) is not kind or (kind is int and abs(value) > LARGEST):
            raise TypeError(name)
        values.append(harmless(value) if kind is str else value)
    return Result(*values)


def add_result(result: Result, again: bool) -> None:
    # The line break comes first, so a line that a crash has cut short cannot spoil this one.
    line = "\n" + json.dumps(result._asdict() | {"again": again})
    with explained(f"Cannot keep this result in {results_path()}"):
        os.makedirs(data_folder(), exist_ok=True)
        with open(results_path(), "ab") as file:
            file.write(line.encode())
