"""Reading the log as a table of scores.

A game adds an entry to the log each time that it stops. So a game that was saved and resumed has
several entries, and only its last one belongs in the table.

Other programs write to the same log. Any field of an entry may therefore be missing, or may hold
something unexpected.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.storage import gamelog
from adventure.storage.files import decode, explained
from adventure.storage.logfile import parse_log

# Two entries can be of one game only if they agree on these fields. The caller adds "log" to each
# entry when it reads several logs together.
SET_UP = ("log", "game", "rules", "level", "seed")


def entries_of(path: str) -> list[Json]:
    """Read a log's entries in order. Each one gains its key in the log, as "started"."""
    with explained(f"Cannot read {path}"):
        data = gamelog.read(path)
    try:
        return [as_entry(value) | {"started": key} for key, value in parse_log(decode(data))]
    except ValueError as why:
        raise Problem(f"{path} is not a game log: {why}.") from None


def as_entry(value: Any) -> Json:
    """Another program may have logged just a list of moves, or just a score."""
    if isinstance(value, dict):
        return value
    if isinstance(value, list):
        return {"moves": value}
    return {"score": value}


def field(entry: Json, name: str) -> Any:
    """Look up a field in any case, since other programs write "Score" as often as "score"."""
    if name in entry:
        return entry[name]
    for key, value in entry.items():
        if key.strip().lower() == name:
            return value
    return None


def number(entry: Json, name: str, default: float) -> float:
    """Look up a field that should be a number, such as 12 or "12"."""
    try:
        value = float(field(entry, name))
    except (TypeError, ValueError, OverflowError):
        return default
    return value if math.isfinite(value) else default


def games_among(entries: Iterable[Json]) -> list[Json]:
    """Keep the last entry of each game, and leave out the games in which nobody moved."""
    by_set_up: dict[str, list[Json]] = defaultdict(list)
    for entry in entries:
        set_up = [entry.get(name) for name in SET_UP]
        games = by_set_up[str(set_up)]  # A field may hold a list, which could not be in a key.
        earlier = index_of_earlier_entry(entry, games)
        if earlier is not None:
            del games[earlier]
        games.append(entry)
    last_entries = chain(*by_set_up.values())
    return [entry for entry in last_entries if was_played(entry)]


def index_of_earlier_entry(entry: Json, games: list[Json]) -> int | None:
    """Find which of these games, all with the entry's set-up, the entry was resumed from.

    The log gives a game no number, so we go by its moves. An entry with the moves north, west and
    "resumed": 1 goes on from a game that was quit after the one move north.
    """
    if entry.get("resumed") is None or not isinstance(entry.get("moves"), list):
        return None
    same_length = set()  # These games stopped at the turn at which the entry was resumed.
    same_moves = set()  # These games were quit after the moves with which the entry begins.
    for index, game in enumerate(games):
        moves = game.get("moves")
        if not isinstance(moves, list) or game.get("name") not in (None, entry.get("name")):
            continue
        if len(moves) == entry["resumed"]:
            same_length.add(index)
        if game.get("outcome") == "quit" and moves == entry["moves"][: len(moves)]:
            same_moves.add(index)

    same_in_both = same_length.intersection(same_moves)
    if same_in_both:
        return max(same_in_both)  # Of several that fit, we take the latest.
    if same_length and entry.get("undos"):
        return max(same_length)  # An undo may have taken back the moves that the two shared.
    return max(same_moves, default=None)  # Some play in between may not have been logged.


def was_played(entry: Json) -> bool:
    """Whether the player made a move. "head_start" counts those that the game made for them."""
    moves = field(entry, "moves")
    return not isinstance(moves, list) or len(moves) > number(entry, "head_start", 0)


def help_count(entry: Json) -> float:
    return number(entry, "undos", 0) + number(entry, "hints", 0)


def rank(entry: Json) -> tuple[float, bool, float, int]:
    """The highest score comes first. Ties go to a win, then to less help, then to fewer moves."""
    score = number(entry, "score", -math.inf)
    did_not_win = field(entry, "outcome") != "won"
    moves = field(entry, "moves")
    move_count = len(moves) if isinstance(moves, list) else 0
    return -score, did_not_win, help_count(entry), move_count
