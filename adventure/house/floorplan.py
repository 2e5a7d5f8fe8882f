"""A floor plan in text. An exit that cannot be drawn is listed under its wing."""

import textwrap
from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate, zip_longest

from adventure.core.lines import Line, as_lines
from adventure.core.text import width
from adventure.house.layout import COMPASS, Spot, Wing, lay_out
from adventure.house.world import World

BOX, GAP, PAGE = 14, 2, 78
ARROWS = dict(zip(COMPASS, "↑→↓←↗↘↙↖", strict=True))
LINES = dict(zip(COMPASS, "│─│─/\\/\\", strict=True))
STAIRS = {"up": "▲", "down": "▼"}
LEGEND = {"@": "you", "?": "unexplored", "▲": "up", "▼": "down", "*": "listed exit"}


def draw(world: World, shown: Collection[str], player: str = "") -> list[Line]:
    """From the top floor down, but the player's floor last, where it stays in view."""
    floors = defaultdict(list)
    for wing in lay_out(world, shown):
        floors[wing.floor].append(wing)
    lines, marks = [], set[str]()
    for floor in sorted(floors, key=lambda f: (any(player in w.spots for w in floors[f]), -f)):
        lines.append(Line(floor_name(floor), "heading"))
        row: list[Plan] = []
        for wing in floors[floor]:
            plan = Plan(world, wing, shown, player)
            marks |= plan.marks
            if sum(other.width + GAP for other in row) + plan.width > PAGE:
                lines += side_by_side(row)
                row = []
            row.append(plan)
        lines += side_by_side(row)
    legend = "   ".join(f"{mark} {meaning}" for mark, meaning in LEGEND.items() if mark in marks)
    return [*lines, Line(legend, "map")] if legend else lines[:-1]


def floor_name(floor: int) -> str:
    return "Ground floor" if not floor else f"Floor {floor}" if floor > 0 else f"Basement {-floor}"


def side_by_side(plans: list["Plan"]) -> list[Line]:
    rows = zip_longest(*(plan.rows() for plan in plans), fillvalue="")
    drawing = [
        "".join(
            text + " " * (plan.width + GAP - width(text))
            for plan, text in zip(plans, row, strict=True)
        ).rstrip()
        for row in rows
    ]
    return as_lines([*drawing, *(note for plan in plans for note in plan.notes), ""], "map")


def wrap_name(name: str) -> list[str]:
    inside = BOX - 2
    return textwrap.wrap(name, inside if width(name) <= len(name) else inside // 2)


class Plan:
    """One wing, drawn on a canvas of characters."""

    def __init__(self, world: World, wing: Wing, shown: Collection[str], player: str) -> None:
        self.world, self.spots, self.shown = world, wing.spots, shown
        self.canvas: dict[int, dict[int, str]] = defaultdict(dict)
        self.notes: list[str] = []
        self.marks: set[str] = set()
        names = {room: wrap_name(room) for room in wing.spots}
        self.heights = [3] * (max(y for _, y in wing.spots.values()) + 1)
        for room, (_, y) in wing.spots.items():
            self.heights[y] = max(self.heights[y], len(names[room]) + 2)
        self.tops = [0, *accumulate(height + 1 for height in self.heights)]
        self.width = (max(x for x, _ in wing.spots.values()) + 1) * (BOX + GAP) - GAP
        for room in wing.spots:
            self.box(room, names[room], room == player)
        for room in wing.spots:
            self.exits(room)

    def write(self, x: int, y: int, text: str) -> None:
        self.canvas[y].update(enumerate(text, x))

    def mark(self, x: int, y: int, text: str) -> None:
        self.write(x, y, text)
        self.marks.update(text)

    def wall(self, room: str, side: Spot) -> Spot:
        """The point on a room's outline that faces a way."""
        x, y = self.spots[room]
        across = (0, BOX // 2 - 1, BOX - 1)[side[0] + 1]
        down = (0, 1, self.heights[y] - 1)[side[1] + 1]
        return x * (BOX + GAP) + across, self.tops[y] + down

    def box(self, room: str, name: list[str], is_here: bool) -> None:
        (left, top), (_, bottom) = self.wall(room, (-1, -1)), self.wall(room, (1, 1))
        across, side, corners = ("═", "║", "╔╗╚╝") if is_here else ("─", "│", "┌┐└┘")
        self.write(left, top, corners[0] + across * (BOX - 2) + corners[1])
        self.write(left, bottom, corners[2] + across * (BOX - 2) + corners[3])
        for y, line in enumerate(name + [""] * (bottom - top - 1 - len(name)), top + 1):
            # The whole line goes in one square, since its letters may be of any width.
            centred = line.center(BOX - 2 + len(line) - width(line))
            self.canvas[y].update(enumerate([side, centred, *[""] * (BOX - 3), side], left))
        if is_here:
            self.mark(left + 2, top, "@")

    def exits(self, room: str) -> None:
        listed = []
        for direction, exit in self.world.rooms[room].exits.items():
            known = exit.to in self.shown
            if direction in STAIRS:
                x, y = self.wall(room, (1, -1 if direction == "up" else 1))
                self.mark(x - 3, y, STAIRS[direction] + ("" if known else "?"))
            if direction in COMPASS:
                if self.connect(room, direction, exit.to):
                    continue
                self.mark(*self.wall(room, COMPASS[direction]), "*" if known else "?")
            if known:
                listed.append(f"{direction} to {exit.to}")
            elif direction not in COMPASS and direction not in STAIRS:
                listed.append(f"{direction} ?")
        if listed:
            note = f"{room}: {', '.join(listed)}"
            self.notes += textwrap.wrap(note, PAGE, initial_indent="  ", subsequent_indent="    ")

    def connect(self, room: str, direction: str, to: str) -> bool:
        """Draw an exit if it leads to the next box that way: a line, or an arrow if one-way."""
        (x, y), (east, south) = self.spots[room], COMPASS[direction]
        if self.spots.get(to) != (x + east, y + south):
            return False
        returns = self.world.rooms[to].exits.items()
        two_way = any(e.to == room and COMPASS.get(d) == (-east, -south) for d, e in returns)
        sign = (LINES if two_way else ARROWS)[direction]
        x, y = self.wall(room, (east, south))
        if not south:
            self.write(x + east, y, "─")
            self.write(x + GAP * east, y, sign)
        else:  # a diagonal sits beside its upper room, so two that cross both show
            self.write(x + east * (1 if south > 0 else GAP), y + south, sign)
        return True

    def rows(self) -> list[str]:
        rows = (self.canvas[y] for y in range(self.tops[-1] - 1))
        return ["".join(row.get(x, " ") for x in range(self.width)) for row in rows]
