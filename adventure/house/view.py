"""A world on the screen: a card for each room, with its exits."""

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.panel import Panel
from rich.text import Text

from adventure.core.reply import Reply
from adventure.core.session import Session
from adventure.core.text import counted
from adventure.house.position import go
from adventure.house.rules import House
from adventure.house.visit import Visit
from adventure.house.words import bare
from adventure.house.world import DIRECTIONS
from adventure.ui.boxes import Drawing, side_by_side
from adventure.ui.views import StoryView
from adventure.ui.widgets import ACCENT, FAINT, Layout, Size, banner, messages

ROSE_WIDTH, ROSE_GAP = 9, 3
ROSE = (
    ("northwest", "north", "northeast", "up"),
    ("west", "", "east", " "),
    ("southwest", "south", "southeast", "down"),
)
POINTS = dict(zip(DIRECTIONS, [*"NESW↗↘↙↖▲▼", "", ""], strict=True))


def make(session: Session[Visit]) -> "HouseStory":
    return HouseStory(session)


class HouseStory(StoryView[House]):
    exits_shown = ""  # they are listed in each room, and again only when they change

    def passage(self, reply: Reply, size: Size) -> Layout:
        visit, width, is_classic = reply.state, size.width, self.rules.world.is_classic
        if is_a_map(reply):
            from adventure.house.asking import map_lines  # which comes with the parser

            is_whole = bare(visit.said.command).endswith(" all")
            reply = reply._replace(say=map_lines(visit, is_whole, width, size.height - 2))
        say = messages(reply)
        for line, text in zip(reply.say, say, strict=True):
            if line.kind == "map":
                light_up(text)

        # The line that names the room splits what led here from what is here.
        named = [number for number, line in enumerate(reply.say) if line.kind == "room"]
        exits = exits_line(visit)
        is_news = named or is_classic or exits.plain != self.exits_shown
        self.exits_shown, footer = exits.plain, [exits] if is_news and not visit.outcome else []
        if not named:
            return [*say, *footer]
        earlier, here = say[: named[-1]], say[named[-1] + (not is_classic) :]
        before: Layout = earlier
        if reply.kind == "start":
            body = Text("\n\n").join([*earlier, tips(is_classic)])
            title = Text(visit.world.title, ACCENT)
            before = [Panel(body, box.ROUNDED, title=title, border_style=FAINT, width=width)]
        count = f"{len(visit.visited)} of {counted(len(visit.world.rooms), 'room')}"
        if visit.world.points:
            count = f"{visit.points} of {counted(visit.world.points, 'point')}"
        heading = banner(visit.position.room, count, width)
        return [*before, Text(), heading, *card(visit, here, width), *footer]

    def words(self) -> list[str]:
        """Rules are left out, so as to give no puzzle away."""
        from adventure.house.verbs import TABLE

        visit = self.session.state
        things = visit.carrying() + visit.in_sight()
        scenery = [names[0] for names in visit.scenery().values()]
        ways = list(visit.room.exits)
        return [
            *(f"take {item}" for item in visit.in_sight()),
            *(f"drop {item}" for item in visit.carrying()),
            *ways,
            *(f"go {way}" for way in ways),
            *(f"go to {room}" for room in visit.visited),
            *(f"{verb} {thing}" for verb in ("examine", "x") for thing in things + scenery),
            *(f"use {item}" for item in visit.carrying()),
            *(verb.usage[0] for verb in TABLE if verb.usage and verb.usage[0].isalpha()),
        ]


def is_a_map(reply: Reply) -> bool:
    kinds = {line.kind for line in reply.say}
    return reply.kind == "look" and "map" in kinds and kinds <= {"map", "heading", "tally"}


def tips(is_classic: bool) -> Text:
    def commands(*words: str) -> Text:
        *most, last = (Text.assemble((word, ACCENT)) for word in words)
        return Text.assemble(Text.assemble((", ", FAINT)).join(most), (" and ", FAINT), last)

    walk, others = commands(*"neswud"), commands("look", "map", "help", "quit")
    if not is_classic:
        others = commands("look", "x THING", "map", "hint", "help")
    return Text.assemble(("Walk with ", FAINT), walk, (". Also try ", FAINT), others, (".", FAINT))


def light_up(row: Text) -> None:
    """In a row of the map, colour the player's room and the unexplored exits."""
    row.highlight_regex("[╔╗╚╝═║@]+", ACCENT)
    row.highlight_regex(r"\?", "bold yellow")
    row.no_wrap, row.overflow = True, "crop"


def card(visit: Visit, lines: list[Text], width: int) -> Layout:
    if visit.outcome:
        return [Text("\n\n").join(lines)]
    if width < 50:
        return lines
    return [Card(Text("\n").join(lines), rose(visit))]


class Card:
    """A room's text, wrapped to leave space for the compass rose on its right."""

    def __init__(self, text: Text, rose: list[Text]) -> None:
        self.text, self.rose = text, rose

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        column = options.max_width - ROSE_WIDTH
        wrapped = self.text.wrap(console, column - ROSE_GAP, overflow="fold")
        yield Drawing(side_by_side(list(wrapped), self.rose, column))


def rose(visit: Visit) -> list[Text]:
    exits = visit.room.exits

    def point(direction: str) -> Text:
        if direction in exits:
            return Text(POINTS[direction], ACCENT)
        is_cardinal = POINTS.get(direction, "").isalpha()
        return Text("·" if is_cardinal else " " if direction else "◆", FAINT)

    return [Text(" ").join(map(point, row)) for row in ROSE]


def exits_line(visit: Visit) -> Text:
    ways = []
    for direction, exit in visit.room.exits.items():
        barred = not go(visit.world, visit.position, direction)
        where = " (barred)" if barred else f" ({exit.to})" if exit.to in visit.visited else ""
        ways.append(Text.assemble((direction, ACCENT), (where, FAINT)))
    return Text.assemble(("Exits: ", FAINT), Text(", ").join(ways) if ways else "none")
