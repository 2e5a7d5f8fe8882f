"""The checker's report, and how it is put in words."""

from dataclasses import dataclass, field
from itertools import groupby

from adventure.core.rules import Json
from adventure.core.text import counted, percent, quoted
from adventure.house.world import World

WIDTH = 80


@dataclass
class Report:
    """Its fields are the keys of the JSON. None means that there is none, or it is not known."""

    rooms: int = 0
    exits: int = 0
    reachable: int = 0  # This many rooms can be reached, if locks are ignored.
    one_way: int = 0  # This many exits have no exit that leads back.
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    winnable: bool | None = None
    chance: float | None = None
    walkthrough: list[str] | None = None
    shortest: bool = False
    needs_luck: bool = False
    seed: str | None = None  # A walkthrough that needs luck wins with this seed.
    dead_end: list[str] | None = None
    endings: list[Json] = field(default_factory=list)


def report_lines(world: World, report: Report) -> list[str]:
    lines = [
        f"{world.title}: {counted(report.rooms, 'room')}, {counted(report.exits, 'exit')},"
        f" {report.reachable:,} reachable, {report.one_way:,} one-way.",
        *(f"Error: {error}" for error in report.errors),
        *(f"Warning: {warning}" for warning in report.warnings),
    ]
    if way := report.walkthrough:
        kind = "A shortest" if report.shortest else "A"
        lines.append(f"It can be won. {kind} walkthrough has {counted(len(way), 'move')}:")
        lines += wrapped(way) + luck_lines(report)
    elif not world.can_be_won and not report.errors:
        lines.append("It has no goal, so there is nothing to win.")
    for ending in report.endings:
        if (way := ending["walkthrough"]) and way != report.walkthrough:
            rule = f"rule {ending['rule']} ({quoted(ending['on'])})"
            lines.append(f"It can be {ending['end']} by {rule}, in {counted(len(way), 'move')}:")
            lines += wrapped(way)
    return lines


def luck_lines(report: Report) -> list[str]:
    lines = []
    if report.seed:
        lines.append(f"That needs luck, and wins with --seed {report.seed}.")
    elif report.needs_luck:
        lines.append("That needs luck, and no seed was found on which it wins.")
    if report.chance is not None and report.chance < 1:
        lines.append(f"With the best play, the chance of winning is {percent(report.chance)}.")
    elif report.chance and report.needs_luck:
        lines.append("With the best play, a win is certain in the end.")
    return lines


def dead_end_warning(moves: list[str], takes_luck: bool) -> str:
    luck = " That takes bad luck." if takes_luck else ""
    return f"The goal can no longer be met after: {', '.join(without_repeats(moves))}.{luck}"


def without_repeats(moves: list[str]) -> list[str]:
    """A long wait is written only once."""
    texts = []
    for move, run in groupby(moves):
        times = len(list(run))
        texts += [f"wait ({times:,} times)"] if move == "wait" and times > 2 else [move] * times
    return texts


def wrapped(moves: list[str]) -> list[str]:
    """The moves in indented lines, with commas between them. No move is split across lines."""
    *earlier, last = without_repeats(moves)
    lines = [" "]
    for move in [f"{one}," for one in earlier] + [last]:
        if len(lines[-1]) + 1 + len(move) > WIDTH and lines[-1].strip():
            lines.append(" ")
        lines[-1] += " " + move
    return lines
