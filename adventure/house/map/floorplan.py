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
    return with_legend(lines, wings, page)


def draw_near(
    world: World, shown: Collection[str], player: str, page: int, height: int
) -> list[Line]:
    """The player's floor if it fits, and otherwise as much of their wing as does."""
    page = max(page, NARROWEST)
    wings = [Drawing(world, wing, shown, player, page) for wing in lay_out(world, shown)]
    home = next(wing for wing in wings if player in wing.spots)
    floor = [wing for wing in wings if wing.floor == home.floor]
    if len(shown) < MANY_ROOMS and all(wing.columns.length <= page for wing in floor):
        lines = with_legend(floor_lines(floor, page), floor, page)
        if len(floor) < len(wings):
            lines.append(MORE)
        if len(lines) <= height:
            return lines
    footer = [*with_legend([], [home], page), MORE]
    body = lines_round(home, player, page, height - len(footer) - 1)  # The heading takes a line.
    return [heading(home.floor), *as_lines(body, "map"), *footer]


def lines_round(wing: Drawing, player: str, page: int, height: int) -> list[str]:
    column, row = wing.spots[player]
    columns = around(wing.columns, column, page)
    rows = around(wing.rows, row, height)
    *lines, below = wing.lines(columns, rows)
    # The gaps just above and below those rows are kept if an exit crosses them.
    if rows.start > 0:
        *_, above = wing.lines(columns, range(rows.start - 1, rows.start))
        if above:
            lines.insert(0, above)
    extras = ([below] if below else []) + wing.notes_on(columns, rows)
    return lines + extras[: max(height - len(lines), 0)]


def around(axis: Axis, middle: int, space: int) -> range:
    """Start with one box, and add another on each side in turn, for as long as they fit."""
    start = middle
    stop = middle + 1
    for _ in range(space):
        if start - 1 in axis.all and len(axis.span(range(start - 1, stop))) <= space:
            start -= 1
        if stop in axis.all and len(axis.span(range(start, stop + 1))) <= space:
            stop += 1
    return range(start, stop)


def with_legend(lines: list[Line], wings: list[Drawing], page: int) -> list[Line]:
    """The lines end with a blank one, which is left off if no legend follows."""
    marks = {mark for wing in wings for mark in wing.marks}
    entries = [f"{mark} {meaning}" for mark, meaning in LEGEND.items() if mark in marks]
    if not entries:
        return lines[:-1]
    legend = "   ".join(entries)
    return [*lines, *as_lines([legend] if len(legend) <= page else entries, "map")]
