"""One *wing* of a world, which is some rooms that fit on a grid, drawn in text as boxes.

    ┌─────*──────┐  ╔═@══════════╗
    │    Hall    │──║    Den     ║
    └────────────┘  ╚════════════╝
      Hall: north to Den

An exit that does not lead to the next box in its direction is marked, and listed in a note.
A `column` and a `row` count boxes, while `x` and `y` count characters, from the top left.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate

from adventure.core.text import width
from adventure.house.map.layout import COMPASS, Spot, Wing
from adventure.house.world import World

BOX_WIDTH = 14  # A box is larger only where a name needs it.
BOX_HEIGHT = 3
WALLS = 2  # The two walls of a box take this much of its width, and of its height.
COLUMN_GAP = 2  # So many characters lie between two boxes.
ROW_GAP = 1
NOTE_MARGIN = 6  # A note's text is this much narrower than the page, to leave room for its indent.
ARROWS = dict(zip(COMPASS, "↑→↓←↗↘↙↖", strict=True))
LINES = dict(zip(COMPASS, "│─│─/\\/\\", strict=True))
STAIRS = {"up": "▲", "down": "▼"}
STAIRS_INSET = 3  # The sign for stairs stands this far to the left of a box's corner.


class Axis:
    """The columns of boxes, or their rows. Each has a size and a start, counted in characters."""

    def __init__(self, sizes: list[int], gap: int) -> None:
        self.sizes = sizes
        self.gap = gap
        self.all = range(len(sizes))
        self.starts = [0, *accumulate(size + gap for size in sizes)]
        self.length = self.starts[-1] - gap

    def span(self, part: range) -> range:
        """The characters of some boxes, and one more on each side for the exits that cross it."""
        stop = self.starts[part.stop] - self.gap
        return range(max(self.starts[part.start] - 1, 0), min(stop + 1, self.length))


class Drawing:
    def __init__(
        self, world: World, wing: Wing, shown: Collection[str], player: str, page: int
    ) -> None:
        """`page` is the width of the page, and `player` is the room that the player is in."""
        self.world = world
        self.shown = shown
        self.page = page
        self.floor, self.spots = wing
        self.columns, self.rows = axes(wing.spots, page)
        self.canvas: dict[int, dict[int, str]] = defaultdict(dict)  # It is indexed [y][x].
        self.notes: dict[str, list[str]] = {}  # Each room has the lines that list its other exits.
        self.marks: set[str] = set()  # These need an entry in the legend.
        self.rooms_in: dict[int, dict[int, str]] = defaultdict(dict)  # It is [column][row].
        for room, (column, row) in wing.spots.items():
            self.rooms_in[column][row] = room
            self.draw_box(room, is_here=room == player)
        for room in wing.spots:
            self.draw_exits(room)

    def write(self, x: int, y: int, text: str) -> None:
        self.canvas[y].update(enumerate(text, x))

    def mark(self, x: int, y: int, text: str) -> None:
        self.write(x, y, text)
        self.marks.update(text)

    def wall(self, room: str, direction: str) -> tuple[int, int]:
        """The x and y of the character in a room's outline that faces a direction."""
        column, row = self.spots[room]
        east, south = COMPASS[direction]  # Each of these is -1, 0 or 1.
        wide = self.columns.sizes[column]
        across = {-1: 0, 0: wide // 2 - 1, 1: wide - 1}[east]
        down = {-1: 0, 0: 1, 1: self.rows.sizes[row] - 1}[south]
        return self.columns.starts[column] + across, self.rows.starts[row] + down

    def draw_box(self, room: str, is_here: bool) -> None:
        left, top = self.wall(room, "northwest")
        right, bottom = self.wall(room, "southeast")
        inside = right - left - 1
        outline = list("╔╗╚╝═║" if is_here else "┌┐└┘─│")
        top_left, top_right, bottom_left, bottom_right, across, side = outline
        self.write(left, top, top_left + across * inside + top_right)
        self.write(left, bottom, bottom_left + across * inside + bottom_right)
        name_lines = iter(wrapped(room, inside))
        for y in range(top + 1, bottom):
            line = next(name_lines, "")
            centred = line.center(inside + len(line) - width(line))
            # Letters differ in width, so one place holds the whole line and the others hold "".
            places = [side, centred] + [""] * (inside - 1) + [side]
            self.canvas[y].update(enumerate(places, left))
        if is_here:
            self.mark(left + 2, top, "@")

    def draw_exits(self, room: str) -> None:
        listed = []
        for direction, exit in self.world.rooms[room].exits.items():
            is_known = exit.to in self.shown
            if self.is_next_box(room, direction, exit.to):
                self.draw_line(room, direction, exit.to)
                continue
            if direction in STAIRS:
                x, y = self.wall(room, "northeast" if direction == "up" else "southeast")
                sign = STAIRS[direction] if is_known else STAIRS[direction] + "?"
                self.mark(x - STAIRS_INSET, y, sign)
            elif direction in COMPASS:
                self.mark(*self.wall(room, direction), "*" if is_known else "?")
            elif not is_known:
                listed.append(f"{direction} ?")
            if is_known:
                listed.append(f"{direction} to {exit.to}")
        if listed:
            first, *more = wrapped(f"{room}: {', '.join(listed)}", self.page - NOTE_MARGIN)
            self.notes[room] = [f"  {first}", *(f"    {line}" for line in more)]

    def is_next_box(self, room: str, direction: str, other: str) -> bool:
        if direction not in COMPASS:
            return False
        column, row = self.spots[room]
        east, south = COMPASS[direction]
        return self.spots.get(other) == (column + east, row + south)

    def draw_line(self, room: str, direction: str, other: str) -> None:
        """Join two boxes with a line, or with an arrow if there is no exit straight back."""
        x, y = self.wall(room, direction)
        east, south = COMPASS[direction]
        ways_back = [way for way, exit in self.world.rooms[other].exits.items() if exit.to == room]
        is_two_way = any(COMPASS.get(way) == (-east, -south) for way in ways_back)
        sign = LINES[direction] if is_two_way else ARROWS[direction]
        if not south:
            self.write(x + east, y, "─")
            self.write(x + COLUMN_GAP * east, y, sign)
        else:  # A diagonal sits beside its upper room, so two that cross both show.
            distance = 1 if south > 0 else COLUMN_GAP
            self.write(x + east * distance, y + south, sign)

    def lines(self, columns: range, rows: range) -> list[str]:
        """Part of the drawing. Each row ends with the gap below it, which may have exits in it."""
        xs = self.columns.span(columns)
        ys = range(self.rows.starts[rows.start], self.rows.starts[rows.stop])
        lines = [self.canvas.get(y, {}) for y in ys]
        return ["".join(line.get(x, " ") for x in xs).rstrip() for line in lines]

    def notes_on(self, columns: range, rows: range) -> list[str]:
        lines = []
        for column in columns:
            for row, room in self.rooms_in[column].items():
                if row in rows:
                    lines += self.notes.get(room, [])
        return lines


def axes(spots: dict[str, Spot], page: int) -> tuple[Axis, Axis]:
    """A column is as wide as its longest word, and a row as high as its longest name needs."""
    widths = [BOX_WIDTH] * (1 + max(column for column, _ in spots.values()))
    heights = [BOX_HEIGHT] * (1 + max(row for _, row in spots.values()))
    for room, (column, _) in spots.items():
        needed = max(width(word) for word in room.split()) + WALLS
        widths[column] = max(widths[column], min(needed, page - COLUMN_GAP))
    for room, (column, row) in spots.items():
        heights[row] = max(heights[row], len(wrapped(room, widths[column] - WALLS)) + WALLS)
    return Axis(widths, COLUMN_GAP), Axis(heights, ROW_GAP)


def wrapped(text: str, columns: int) -> list[str]:
    """Like textwrap.wrap, but this knows that some letters are two columns wide."""
    lines = [""]
    for word in text.split():
        if lines[-1] and width(f"{lines[-1]} {word}") <= columns:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:  # A word that is too long for one line is cut.
            if width(lines[-1] + letter) > columns:
                lines.append("")
            lines[-1] += letter
    return lines
