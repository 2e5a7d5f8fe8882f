"""Fitting the drawings of a world's wings to a page, or to the player's window."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import zip_longest

from adventure.core.lines import Line, as_lines
from adventure.core.text import width
from adventure.house.map.canvas import GAP, Plan
from adventure.house.map.layout import lay_out
from adventure.house.world import World

PAGE, NARROWEST = 80, 20  # These are the usual and the least width of a page, in columns.
MANY_ROOMS = 100  # With so many rooms, only the player's own wing is drawn.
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
    wings = ((floor, plan) for floor, plans in floors.items() for plan in plans)
    floor, plan = next((floor, plan) for floor, plan in wings if player in plan.spots)
    if len(shown) < MANY_ROOMS and all(other.width <= page for other in floors[floor]):
        lines = with_legend(floor_lines(floor, floors[floor], page), floors[floor], page)
        if len(floors) > 1:
            lines.append(MORE)
        if len(lines) <= height:
            return lines
    heading, legend = Line(floor_name(floor), "heading"), with_legend([], [plan], page)
    height -= len([heading, *legend, MORE])
    columns, rows = around(plan, player, page, height)
    # The lines just above and below those rows are kept if an exit crosses them.
    above = plan.part(columns, range(rows.start - 1, rows.start))[-1:] if rows.start else []
    *drawing, below = [*filter(None, above), *plan.part(columns, rows)]
    extras = [*filter(None, [below]), *plan.notes_on(columns, rows)]
    body = drawing + extras[: max(height - len(drawing), 0)]
    return [heading, *as_lines(body, "map"), *legend, MORE]


def around(plan: Plan, player: str, page: int, height: int) -> tuple[range, range]:
    """Start with the player's room, and add columns and rows on each side in turn, if they fit."""
    x, y = plan.spots[player]
    columns, rows = range(x, x + 1), range(y, y + 1)
    for side in (-1, 1) * page:
        wider, taller = grown(columns, side, plan.columns), grown(rows, side, plan.rows)
        if len(plan.span(wider)) <= page:
            columns = wider
        top = max(plan.tops[taller.start] - 1, 0)  # This takes in the line above the first row.
        bottom = min(plan.tops[taller.stop], plan.tops[-1] - 1)
        if bottom - top <= height:
            rows = taller
    return columns, rows


def grown(part: range, side: int, whole: range) -> range:
    if side < 0:
        return range(max(part.start - 1, whole.start), part.stop)
    return range(part.start, min(part.stop + 1, whole.stop))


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
    if floor < 0:
        return f"Basement {-floor}"
    return f"Floor {floor}" if floor else "Ground floor"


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
        if len(plan.span(wider)) <= page:
            cuts[-1] = wider
        else:
            cuts.append(range(x, x + 1))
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
