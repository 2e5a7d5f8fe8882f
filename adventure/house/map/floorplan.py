"""Fitting the drawings of a world's wings to a page, or to the player's window."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import zip_longest

from adventure.core.lines import Line, as_lines
from adventure.core.text import width
from adventure.house.map.canvas import GAP, Plan
from adventure.house.map.layout import lay_out
from adventure.house.world import World

PAGE, NARROWEST = 80, 20  # columns
LONGEST_GAP = 8  # A strip keeps this many empty rows, to line up with its neighbours.
LEGEND = {"@": "you", "?": "unexplored", "▲": "up", "▼": "down", "*": "listed exit"}
MORE = Line('"map all" shows the rest.', "tally")


def draw(world: World, shown: Collection[str], player: str = "", page: int = PAGE) -> list[Line]:
    """Every floor, from the top down."""
    floors = plans_by_floor(world, shown, player, page := max(page, NARROWEST))
    order = sorted(floors, reverse=True)
    if world.is_classic:  # There the player's floor comes last.
        order.sort(key=lambda floor: any(player in plan.spots for plan in floors[floor]))
    lines = [line for floor in order for line in floor_lines(floor, floors[floor], page)]
    return with_legend(lines, [plan for plans in floors.values() for plan in plans], page)


def draw_near(
    world: World, shown: Collection[str], player: str, page: int, height: int
) -> list[Line]:
    """The player's floor, or as much of it round them as fits."""
    floors = plans_by_floor(world, shown, player, page := max(page, NARROWEST))
    floor, plan = next((f, p) for f, plans in floors.items() for p in plans if player in p.spots)
    if len(shown) < 100 and all(other.width <= page for other in floors[floor]):
        lines = with_legend(floor_lines(floor, floors[floor], page), floors[floor], page)
        if len(lines := lines + [MORE] * (len(floors) > 1)) <= height:
            return lines
    legend = with_legend([], [plan], page)
    columns, rows = around(plan, player, page, height - len(legend) - 2)
    above = plan.part(columns, range(rows.start - 1, rows.start))[-1:] if rows.start else []
    drawing = [line for line in above if line] + plan.part(columns, rows)
    body = [*filter(None, drawing[-1:]), *plan.notes_on(columns, rows)]
    body = (drawing[:-1] + body)[: max(height - len(legend) - 2, len(drawing) - 1)]
    return [Line(floor_name(floor), "heading"), *as_lines(body, "map"), *legend, MORE]


def around(plan: Plan, player: str, page: int, height: int) -> tuple[range, range]:
    """The columns and rows nearest to the player that fit."""
    x, y = plan.spots[player]
    columns, rows = range(x, x + 1), range(y, y + 1)
    for side in (-1, 1) * page:
        wider, taller = grown(columns, side, plan.columns), grown(rows, side, plan.rows)
        if len(plan.span(wider)) <= page:
            columns = wider
        edges = (taller.start > 0) - (taller.stop == len(plan.rows))
        if plan.tops[taller.stop] - plan.tops[taller.start] + edges <= height:
            rows = taller
    return columns, rows


def grown(part: range, side: int, whole: range) -> range:
    return range(max(0, part.start - (side < 0)), min(whole.stop, part.stop + (side > 0)))


def plans_by_floor(
    world: World, shown: Collection[str], player: str, page: int
) -> dict[int, list[Plan]]:
    floors = defaultdict(list)
    for wing in lay_out(world, shown):
        floors[wing.floor].append(Plan(world, wing, shown, player, page))
    return floors


def with_legend(lines: list[Line], plans: list[Plan], page: int) -> list[Line]:
    marks = set[str]().union(*(plan.marks for plan in plans))
    entries = [f"{mark} {meaning}" for mark, meaning in LEGEND.items() if mark in marks]
    if not entries:
        return lines[:-1]
    legend = "   ".join(entries)
    return [*lines, *as_lines([legend] if len(legend) <= page else entries, "map")]


def floor_name(floor: int) -> str:
    return "Ground floor" if not floor else f"Floor {floor}" if floor > 0 else f"Basement {-floor}"


def floor_lines(floor: int, plans: list[Plan], page: int) -> list[Line]:
    lines, row = [Line(floor_name(floor), "heading")], list[Plan]()
    for plan in plans:
        if row and sum(other.width + GAP for other in row) + plan.width > page:
            lines, row = lines + side_by_side(row), []
        if plan.width > page:
            lines += strips(plan, page)
        else:
            row.append(plan)
    return lines + side_by_side(row) if row else lines


def side_by_side(plans: list[Plan]) -> list[Line]:
    rows = zip_longest(*(plan.part(plan.columns, plan.rows)[:-1] for plan in plans), fillvalue="")
    drawing = [
        "".join(
            text + " " * (plan.width + GAP - width(text))
            for plan, text in zip(plans, row, strict=True)
        ).rstrip()
        for row in rows
    ]
    notes = (line for plan in plans for note in plan.notes.values() for line in note)
    return as_lines([*drawing, *notes, ""], "map")


def strips(plan: Plan, page: int) -> Iterator[Line]:
    """A wing that is too wide, cut from west to east. Laid side by side, they make it whole."""
    cuts = [range(1)]
    for x in plan.columns[1:]:
        wider = range(cuts[-1].start, x + 1)
        cuts[-1:] = [wider] if len(plan.span(wider)) <= page else [cuts[-1], range(x, x + 1)]
    for number, columns in enumerate(cuts, 1):
        label = f"Strip {number} of {len(cuts)}"
        place = f", west to east: columns {columns.start + 1} to {columns.stop}"
        yield Line(label + place if len(label + place) <= page else label, "heading")
        lines, done = [], 0
        for y in sorted({plan.spots[room][1] for x in columns for room in plan.rooms_in[x]}):
            if y - done > LONGEST_GAP:
                lines.append(f"({y - done} empty rows)")
                done = y
            lines += plan.part(columns, range(done, y + 1))
            done = y + 1
        ending = [*filter(None, lines[-1:]), *plan.notes_on(columns, plan.rows), ""]
        yield from as_lines(lines[:-1] + ending, "map")
