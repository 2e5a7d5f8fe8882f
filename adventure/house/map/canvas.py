"""One wing of a world, drawn in text. An exit that cannot be drawn is listed in a note."""

from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate

from adventure.core.text import width
from adventure.house.map.layout import COMPASS, Spot, Wing
from adventure.house.world import World

BOX_WIDTH, BOX_HEIGHT = 14, 3  # A box is larger only where a name needs it.
WALLS = 2  # The two walls of a box take this many of its columns, and of its rows.
GAP = 2  # This many columns lie between two boxes.
NOTE_MARGIN = 6  # A note's text is this much narrower than the page, to leave room for its indent.
ARROWS = dict(zip(COMPASS, "↑→↓←↗↘↙↖", strict=True))
LINES = dict(zip(COMPASS, "│─│─/\\/\\", strict=True))
STAIRS = {"up": "▲", "down": "▼"}


def wrapped(name: str, columns: int) -> list[str]:
    """Like textwrap.wrap, but this knows that some letters are two columns wide."""
    lines = [""]
    for word in name.split():
        if lines[-1] and width(f"{lines[-1]} {word}") <= columns:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if width(lines[-1] + letter) > columns:
                lines.append("")
            lines[-1] += letter
    return lines


class Plan:
    """One wing, drawn on a canvas of characters. Its columns and rows are those of its rooms."""

    def __init__(
        self, world: World, wing: Wing, shown: Collection[str], player: str, page: int
    ) -> None:
        self.world, self.spots, self.shown, self.page = world, wing.spots, shown, page
        self.canvas: dict[int, dict[int, str]] = defaultdict(dict)
        self.notes: dict[str, list[str]] = {}  # Each room has the lines that list its other exits.
        self.marks: set[str] = set()
        self.widths = [BOX_WIDTH] * (max(x for x, _ in wing.spots.values()) + 1)
        self.heights = [BOX_HEIGHT] * (max(y for _, y in wing.spots.values()) + 1)
        self.rooms_in: dict[int, list[str]] = defaultdict(list)  # Each column has its rooms.
        for room, (x, _) in wing.spots.items():
            longest = max(map(width, room.split()))
            self.widths[x] = max(self.widths[x], min(longest + WALLS, page - GAP))
            self.rooms_in[x].append(room)
        names = {room: wrapped(room, self.widths[x] - WALLS) for room, (x, _) in wing.spots.items()}
        for room, (_, y) in wing.spots.items():
            self.heights[y] = max(self.heights[y], len(names[room]) + WALLS)
        self.lefts = [0, *accumulate(across + GAP for across in self.widths)]
        self.tops = [0, *accumulate(height + 1 for height in self.heights)]
        self.columns, self.rows = range(len(self.widths)), range(len(self.heights))
        self.width = self.lefts[-1] - GAP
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
        east, south = side
        across = {-1: 0, 0: self.widths[x] // 2 - 1, 1: self.widths[x] - 1}[east]
        down = {-1: 0, 0: 1, 1: self.heights[y] - 1}[south]
        return self.lefts[x] + across, self.tops[y] + down

    def box(self, room: str, name: list[str], is_here: bool) -> None:
        (left, top), (right, bottom) = self.wall(room, (-1, -1)), self.wall(room, (1, 1))
        inside = right - left - 1
        across, side, corners = ("═", "║", "╔╗╚╝") if is_here else ("─", "│", "┌┐└┘")
        self.write(left, top, corners[0] + across * inside + corners[1])
        self.write(left, bottom, corners[2] + across * inside + corners[3])
        for y, line in enumerate(name + [""] * (bottom - top - 1 - len(name)), top + 1):
            # The whole line goes in one square, since its letters may be of any width.
            centred = line.center(inside + len(line) - width(line))
            self.canvas[y].update(enumerate([side, centred, *[""] * (inside - 1), side], left))
        if is_here:
            self.mark(left + 2, top, "@")

    def exits(self, room: str) -> None:
        listed = []
        for direction, exit in self.world.rooms[room].exits.items():
            known = exit.to in self.shown
            if direction in STAIRS:
                x, y = self.wall(room, (1, -1 if direction == "up" else 1))
                self.mark(x - len("▲?─"), y, STAIRS[direction] + ("" if known else "?"))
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
            first, *more = wrapped(note, self.page - NOTE_MARGIN)
            self.notes[room] = [f"  {first}", *(f"    {line}" for line in more)]

    def connect(self, room: str, direction: str, to: str) -> bool:
        """Draw an exit if it leads to the next box that way: a line, or an arrow if one-way."""
        (x, y), (east, south) = self.spots[room], COMPASS[direction]
        if self.spots.get(to) != (x + east, y + south):
            return False
        ways_back = [way for way, exit in self.world.rooms[to].exits.items() if exit.to == room]
        is_two_way = (-east, -south) in map(COMPASS.get, ways_back)
        sign = LINES[direction] if is_two_way else ARROWS[direction]
        x, y = self.wall(room, (east, south))
        if not south:
            self.write(x + east, y, "─")
            self.write(x + GAP * east, y, sign)
        else:  # A diagonal sits beside its upper room, so two that cross both show.
            self.write(x + east * (1 if south > 0 else GAP), y + south, sign)
        return True

    def span(self, columns: range) -> range:
        """Where a wing is cut, half of the gap is kept, with any exit that crosses it."""
        left, right = self.lefts[columns.start], self.lefts[columns.stop] - GAP
        return range(max(left - GAP // 2, 0), min(right + GAP // 2, self.width))

    def part(self, columns: range, rows: range) -> list[str]:
        """With the line below its last row, which is blank unless an exit goes on from there."""
        lines = (self.canvas.get(y, {}) for y in range(self.tops[rows.start], self.tops[rows.stop]))
        return ["".join(line.get(x, " ") for x in self.span(columns)).rstrip() for line in lines]

    def notes_on(self, columns: range, rows: range) -> list[str]:
        rooms = (room for x in columns for room in self.rooms_in[x] if self.spots[room][1] in rows)
        return [line for room in rooms for line in self.notes.get(room, ())]
