"""Marking the records that a class has handed in.

A record is the file of a saved game. Each is played again from its start, so its result is not
taken on trust.
"""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from adventure.core.errors import Problem
from adventure.core.reports import log_entry
from adventure.core.text import counted, listed
from adventure.storage.files import MAX_ARCHIVE, read_bytes, text_of
from adventure.storage.record import Record, begins_like_a_record

DAMAGED = "damaged"
UNFINISHED = "unfinished"
MAX_SET_UPS = 5  # A warning names no more of them than this.


class Row(NamedTuple):
    """One line of the table of results. A damaged record has only its outcome and its file."""

    name: str | None = None
    game: str | None = None
    seed: str | None = None
    outcome: str = DAMAGED
    score: int | None = None
    moves: int | None = None
    hints: int | None = None
    undos: int | None = None
    file: str = ""


class HandIn(NamedTuple):
    row: Row
    fault: str = ""  # This says why the record cannot be trusted.
    set_up: str = ""  # Two records have the same one only if they began as the very same game.
    title: str = ""  # This is its set-up in a few words, such as "grid fair hard seed 7".


def files_in(paths: Iterable[str]) -> list[str]:
    """List these files, and those in or below these folders. None is listed twice."""
    by_real_path: dict[str, str] = {}
    for path in paths:
        if not os.path.exists(path):
            raise Problem(f"Cannot read {path}: there is no such file or folder.")
        for file in files_below(path) if os.path.isdir(path) else [path]:
            by_real_path.setdefault(os.path.realpath(file), file)
    return list(by_real_path.values())


def files_below(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = not_hidden(folders)  # The walk goes on into only the folders left here.
        paths = [os.path.join(parent, name) for name in not_hidden(names)]
        yield from filter(os.path.isfile, paths)


def not_hidden(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("."))


def hand_in(path: str) -> HandIn | None:
    """Mark one file. Return None if it is no record at all."""
    try:
        return replayed(path)
    except Problem as problem:
        return HandIn(Row(file=path), fault=str(problem)) if is_meant_as_a_record(path) else None


def replayed(path: str) -> HandIn:
    record = Record(path)
    if record.is_torn:
        raise Problem(f"{path} has been cut short or damaged at its last line.")
    session = record.restore(debrief=False, recalls=False)
    if session.redrawn:  # Its player could have picked the luckiest of many such copies.
        raise Problem(f"{path} is of a clone whose dice were redrawn, and not of its seed's game.")
    rules = session.rules
    entry = log_entry(session)
    seed = session.seed if rules.uses_seed else ""
    outcome = session.state.outcome or UNFINISHED
    row = Row(session.player, rules.game, seed, outcome, session.state.score, session.turn)
    row = row._replace(hints=entry.get("hints", 0), undos=entry.get("undos", 0), file=path)
    words = [rules.game, rules.name, rules.level, f"seed {seed}" if seed else ""]
    title = " ".join(word for word in dict.fromkeys(words) if word)  # The dict drops repeats.
    set_up = json.dumps([rules.game, seed, record.header["setup"]], sort_keys=True)
    return HandIn(row, set_up=set_up, title=title)


def is_meant_as_a_record(path: str) -> bool:
    """A record can have any name, and one whose first line is broken may have kept its name."""
    if path.lower().endswith(".rec"):
        return True
    try:
        return begins_like_a_record(text_of(read_bytes(path, MAX_ARCHIVE), path))
    except Problem:
        return False


def totals(hand_ins: Sequence[HandIn]) -> str:
    outcomes = Counter(one.row.outcome for one in hand_ins)
    finished = len(hand_ins) - outcomes[DAMAGED] - outcomes[UNFINISHED]
    text = f"{counted(len(hand_ins), 'record')}: {finished:,} finished ({outcomes['won']:,} won),"
    text += f" {outcomes[UNFINISHED]:,} unfinished, {outcomes[DAMAGED]:,} damaged or edited."
    scores = [one.row.score for one in hand_ins if one.row.score is not None]
    return f"{text} The mean score is {sum(scores) / len(scores):.1f}." if scores else text


def mixed_games_warning(hand_ins: Sequence[HandIn]) -> str:
    """Warn that the results cannot fairly be compared, or return "" if they can."""
    counts = Counter(one.set_up for one in hand_ins if not one.fault)
    if len(counts) < 2:
        return ""
    kinds = []
    for set_up, count in counts.most_common(MAX_SET_UPS):
        example = next(one for one in hand_ins if one.set_up == set_up)
        kinds.append(f"{count:,} of {example.title} (as in {example.row.file})")
    if len(counts) > MAX_SET_UPS:
        kinds.append("others")
    return f"The records are not all of one game and set-up. There are {listed(kinds)}."
