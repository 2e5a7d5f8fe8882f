"""A map of the rooms that are shown: either every floor, or what fits round the player.

A floor has *wings*, each a drawing of rooms that fit on one grid. `page` is the page's width.
"""

from collections import defaultdict
from collections.abc import Collection

from adventure.core.lines import Line, as_lines
from adventure.house.map.drawing import Axis, Drawing
from adventure.house.map.floors import floor_lines, heading
from adventure.house.map.layout import lay_out
from adventure.house.world import World

PAGE = 80
NARROWEST = 20
MANY_ROOMS = 100  # With so many rooms, only the player's own wing is drawn.
LEGEND = {"@": "you", "?": "unexplored", "▲": "up", "▼": "down", "*": "listed exit"}
MORE = Line('"map all" shows the rest.', "tally")


def draw(world: World, shown: Collection[str], player: str = "", page: int = PAGE) -> list[Line]:
    """Every floor, from the top down. `player` is the room that the player is in."""
    page = max(page, NARROWEST)
    wings = [Drawing(world, wing, shown, player, page) for wing in lay_out(world, shown)]
    by_floor = defaultdict(list)
    for wing in sorted(wings, key=lambda wing: -wing.floor):
        by_floor[wing.floor].append(wing)
    floors = list(by_floor)
    if world.is_classic:  # There the player's floor comes last, since False sorts before True.
        own_floors = [wing.floor for wing in wings if player in wing.spots]
        floors.sort(key=lambda floor: floor in own_floors)
    lines = []
    for floor in floors:
        lines += floor_lines(by_floor[floor], page)
    return with_legend(lines, legend(wings, page))


def draw_near(
    world: World, shown: Collection[str], player: str, page: int, height: int
) -> list[Line]:
    """The player's floor if it fits, and otherwise as much of their wing as does."""
    page = max(page, NARROWEST)
    wings = [Drawing(world, wing, shown, player, page) for wing in lay_out(world, shown)]
    home = next(wing for wing in wings if player in wing.spots)
    floor = [wing for wing in wings if wing.floor == home.floor]
    if len(shown) < MANY_ROOMS and all(wing.columns.length <= page for wing in floor):
        lines = with_legend(floor_lines(floor, page), legend(floor, page))
        if len(floor) < len(wings):
            lines.append(MORE)
        if len(lines) <= height:
            return lines
    footer = [*legend([home], page), MORE]
    body = lines_round(home, player, page, height - len(footer) - 1)  # The heading takes a line.
    return [heading(home.floor), *as_lines(body, "map"), *footer]


def lines_round(wing: Drawing, player: str, page: int, height: int) -> list[str]:
    """The boxes that fit round the player. Any lines that are left over go to the exits."""
    column, row = wing.spots[player]
    columns = around(wing.columns, column, page)
    rows = around(wing.rows, row, height)
    lines = wing.lines(columns, rows)[:-1]  # Its last line is the gap below, which comes later.
    if rows.start > 0:
        lines = exits_below(wing, columns, rows.start - 1) + lines
    extras = exits_below(wing, columns, rows[-1]) + wing.notes_on(columns, rows)
    spare_lines = max(height - len(lines), 0)
    return lines + extras[:spare_lines]


def exits_below(wing: Drawing, columns: range, row: int) -> list[str]:
    """The line between a row of boxes and the next, but only if an exit crosses it."""
    gap = wing.lines(columns, range(row, row + 1))[-1]
    return [gap] if gap else []


def around(axis: Axis, middle: int, space: int) -> range:
    """Start with one box, and add another on each side in turn, for as long as they fit."""
    boxes = range(middle, middle + 1)
    while True:
        before = boxes
        if boxes.start > 0 and len(axis.span(range(boxes.start - 1, boxes.stop))) <= space:
            boxes = range(boxes.start - 1, boxes.stop)
        if boxes.stop in axis.all and len(axis.span(range(boxes.start, boxes.stop + 1))) <= space:
            boxes = range(boxes.start, boxes.stop + 1)
        if boxes == before:
            return boxes


def legend(wings: list[Drawing], page: int) -> list[Line]:
    """What the marks in these wings mean, on one line if that fits."""
    marks = {mark for wing in wings for mark in wing.marks}
    entries = [f"{mark} {meaning}" for mark, meaning in LEGEND.items() if mark in marks]
    one_line = "   ".join(entries)
    return as_lines([one_line] if entries and len(one_line) <= page else entries, "map")


def with_legend(floors: list[Line], legend: list[Line]) -> list[Line]:
    """Each floor's drawing ends with a blank line. The last is needed only above a legend."""
    return floors + legend if legend else floors[:-1]
