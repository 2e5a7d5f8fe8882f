"""Reading the log as a table of scores, whichever program wrote each entry."""

from math import isfinite
from typing import Any

from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.store.gamelog import Members, load, parse


def best_first(path: str, seed: str | None = None) -> list[Json]:
    """The entries, each with its key as "started"."""
    text = load(path)
    try:
        entries = [{**as_entry(as_json(value)), "started": key} for key, value in parse(text)]
    except (ValueError, RecursionError) as why:
        raise Problem(f"{path} is not a game log: {why}.") from None
    chosen = [entry for entry in entries if seed is None or str(entry.get("seed")) == seed]
    return sorted(chosen, key=rank)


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
