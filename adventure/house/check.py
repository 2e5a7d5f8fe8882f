"""What an author needs to know about a world."""

from collections.abc import Callable
from dataclasses import dataclass, field
from textwrap import wrap

from adventure.core.text import counted, listed, quoted
from adventure.house.position import Position
from adventure.house.search import BUDGET, Search
from adventure.house.world import World


@dataclass
class Report:
    rooms: int = 0
    exits: int = 0
    reachable: int = 0
    one_way: int = 0
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    winnable: bool | None = None
    walkthrough: list[str] | None = None
    dead_end: list[str] | None = None


def check_world(
    world: World,
    mistakes: list[str],
    progress: Callable[[int], None] | None = None,
    budget: int = BUDGET,
) -> Report:
    exits, near = list(world.exits()), reachable(world)
    links = {(room, exit.to) for room, _, exit in exits}
    one_way = [(room, d, exit.to) for room, d, exit in exits if (exit.to, room) not in links]
    report = Report(len(world.rooms), len(exits), len(near), len(one_way), list(mistakes))
    report.warnings += (
        f"Room {quoted(room)} cannot be reached from the start."
        for room in world.rooms
        if room not in near
    )
    report.warnings += (
        f"Room {quoted(room)}, {direction}: the exit to {quoted(to)} is one-way."
        for room, direction, to in one_way
    )
    if world.goal and not mistakes:
        search = Search(world, Position(world.start), budget)
        search.run(to_first_win=False, progress=progress)
        judge(report, search)
    return report


def reachable(world: World) -> set[str]:
    """Following exits from the start, and ignoring locks."""
    queue = [world.start] if world.rooms else []
    seen = set(queue)
    for room in queue:
        for exit in world.rooms[room].exits.values():
            if exit.to not in seen:
                seen.add(exit.to)
                queue.append(exit.to)
    return seen


def judge(report: Report, search: Search) -> None:
    report.walkthrough, report.dead_end = search.walkthrough(), search.dead_end()
    if search.wins or search.complete:
        report.winnable = bool(search.wins)
    if not search.complete:
        question = "it has a dead end" if search.wins else "the goal can be met"
        report.warnings.append(
            f"The search outgrew its budget: it is not known whether {question}."
        )
    if report.winnable is False:
        report.errors.append(f"The goal cannot be met: {why_not(search)}.")
    if report.walkthrough == []:
        report.warnings.append("The goal is met before the first move.")
    if report.dead_end:
        report.warnings.append(
            f"The goal can no longer be met after: {', '.join(report.dead_end)}."
        )


def why_not(search: Search) -> str:
    goal = search.world.goal
    assert goal
    held = {item for things in {p.things for p in search.positions} for item in things.carrying}
    if missing := [quoted(item) for item in goal.carrying if item not in held]:
        return f"the player can never take {listed(missing)}"
    if goal.room and all(position.room != goal.room for position in search.positions):
        return f"the player can never reach {quoted(goal.room)}"
    return "its parts can each be met, but never all at once"


def report_lines(world: World, report: Report) -> list[str]:
    lines = [
        f"{world.title}: {counted(report.rooms, 'room')}, {counted(report.exits, 'exit')},"
        f" {report.reachable:,} reachable, {report.one_way:,} one-way.",
        *(f"Warning: {warning}" for warning in report.warnings),
        *(f"Error: {error}" for error in report.errors),
    ]
    if report.walkthrough:
        lines.append(
            f"It can be won. A shortest walkthrough has {counted(len(report.walkthrough), 'move')}:"
        )
        # No move is split across lines.
        moves = ", ".join(move.replace(" ", "\0") for move in report.walkthrough)
        wrapped = wrap(moves, 78, break_long_words=False, break_on_hyphens=False)
        lines += ("  " + line.replace("\0", " ") for line in wrapped)
    elif not world.goal and not report.errors:
        lines.append("It has no goal, so there is nothing to win.")
    return lines
