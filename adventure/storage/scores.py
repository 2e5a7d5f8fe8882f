"""Reading the log as a table of scores, whichever program wrote each entry."""

import os
from collections.abc import Iterable
from math import isfinite
from typing import Any

from adventure.core.errors import Problem, cause
from adventure.core.rules import Json, Rules
from adventure.core.seeds import is_fresh
from adventure.storage.gamelog import Members, read, text_and_entries


def entries_of(path: str) -> list[Json]:
    """In the log's order, each with its key as "started"."""
    try:
        _, members = text_and_entries(path, read(path), with_values=True)
        return [{**as_entry(as_json(value)), "started": key} for key, value in members]
    except OSError as error:
        raise Problem(f"Cannot read {path}: {cause(error)}.") from None
    except (ValueError, RecursionError) as why:
        raise Problem(f"{path} is not a game log: {why}.") from None


def best_first(entries: Iterable[Json]) -> list[Json]:
    return sorted(entries, key=rank)


def best_score(path: str, rules: Rules[Any]) -> float | None:
    """Among the games of this kind."""
    kind = rules.game, rules.name, rules.level
    games = games_among(entries_of(path)) if os.path.isfile(path) else []
    alike = [g for g in games if (g.get("game"), g.get("rules"), g.get("level", "")) == kind]
    return max((number(game, "score", 0) for game in alike), default=None)


def games_among(entries: Iterable[Json]) -> list[Json]:
    """The latest entry of each game that has a move. A game is logged each time that it stops."""
    by_set_up: dict[str, list[Json]] = {}
    for entry in entries:
        set_up = str([entry.get(key) for key in ("game", "rules", "level", "seed")])
        games = by_set_up.setdefault(set_up, [])
        if (earlier := continued(entry, games)) is not None:
            del games[earlier]
        games.append(entry)
    return [game for games in by_set_up.values() for game in games if was_played(game)]


def was_played(entry: Json) -> bool:
    moves = field(entry, "moves")
    return not isinstance(moves, list) or len(moves) > number(entry, "head_start", 0)


def continued(entry: Json, games: list[Json]) -> int | None:
    """Which of these games, all with its seed, the entry goes on from."""
    moves, resumed = entry.get("moves"), entry.get("resumed")
    # Logs from version 1.0 do not say. But a seed that the game chose is hardly ever another's.
    if not isinstance(moves, list) or (resumed is None and not is_fresh(entry.get("seed"))):
        return None
    candidates = [
        (place, game)
        for place, game in list(enumerate(games))[::-1]
        if isinstance(game.get("moves"), list) and game.get("name") in (None, entry.get("name"))
    ]
    stopped_there = [place for place, game in candidates if len(game["moves"]) == resumed]
    led_here = [
        place
        for place, game in candidates
        if game.get("outcome") == "quit" and game["moves"] == moves[: len(game["moves"])]
    ]
    surest = [place for place in led_here if place in stopped_there]
    if entry.get("undos"):  # An undo may have taken back the moves that they shared.
        surest += stopped_there
    return next(iter(surest + led_here), None)


def as_json(value: Any) -> Any:
    if isinstance(value, Members):
        return {key: as_json(member) for key, member in value}
    if isinstance(value, float) and not isfinite(value):
        return str(value)  # Python writes NaN, but JSON has no such number
    return [as_json(member) for member in value] if isinstance(value, list) else value


def as_entry(value: Any) -> Json:
    if isinstance(value, dict):
        return value
    return {"moves": value} if isinstance(value, list) else {"score": value}


def field(entry: Json, name: str) -> Any:
    """Other programs write "Score" as readily as "score"."""
    if name in entry:
        return entry[name]
    return next((value for key, value in entry.items() if key.strip().lower() == name), None)


def number(entry: Json, name: str, default: float) -> float:
    try:
        value = float(field(entry, name))
    except (TypeError, ValueError, OverflowError):
        return default
    return value if isfinite(value) else default


def rank(entry: Json) -> tuple[float, bool, float, int]:
    """Score first, then winning, then needing less help, then fewer moves."""
    moves = field(entry, "moves")
    return (
        -number(entry, "score", float("-inf")),
        field(entry, "outcome") != "won",
        number(entry, "undos", 0) + number(entry, "hints", 0),
        len(moves) if isinstance(moves, list) else 0,
    )
