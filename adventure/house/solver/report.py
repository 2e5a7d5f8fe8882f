"""The checker's report as text."""

from adventure.core.text import counted, quoted
from adventure.house.solver.check import Report
from adventure.house.world import World

WIDTH = 80


def report_lines(world: World, report: Report) -> list[str]:
    lines = [
        f"{world.title}: {counted(report.rooms, 'room')}, {counted(report.exits, 'exit')},"
        f" {report.reachable:,} reachable, {report.one_way:,} one-way.",
        *(f"Error: {error}" for error in report.errors),
        *(f"Warning: {warning}" for warning in report.warnings),
    ]
    if way := report.walkthrough:
        kind = "A shortest" if report.shortest else "A"
        lines += [f"It can be won. {kind} walkthrough has {counted(len(way), 'move')}:", *rows(way)]
    elif not world.can_be_won and not report.errors:
        lines.append("It has no goal, so there is nothing to win.")
    for ending in report.endings:
        if (way := ending["walkthrough"]) and way != report.walkthrough:
            rule = f"rule {ending['rule']} ({quoted(ending['on'])})"
            lines.append(f"It can be {ending['end']} by {rule}, in {counted(len(way), 'move')}:")
            lines += rows(way)
    return lines


def rows(moves: list[str]) -> list[str]:
    """No move is split across lines."""
    lines = [" "]
    for move in [*(move + "," for move in moves[:-1]), moves[-1]]:
        if len(lines[-1]) + 1 + len(move) > WIDTH and lines[-1].strip():
            lines.append(" ")
        lines[-1] += " " + move
    return lines
