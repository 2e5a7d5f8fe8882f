"""A world on the screen: a card for each room, and its exits always above the prompt."""

from rich import box
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from adventure.game import Kind, Reply
from adventure.house.narration import arrival_line, here_line
from adventure.house.parser import COMMANDS
from adventure.house.position import go
from adventure.house.rules import House
from adventure.house.world import DIRECTIONS
from adventure.text import counted
from adventure.view import ACCENT, FAINT, GOOD, Layout, StoryView, banner, messages

TONES = {"You see the": "bold yellow", "You take": GOOD, "You win!": GOOD, "Room name": "bold"}
TONES |= {"It is too dark": "italic"}
TIPS = "Walk with n, e, s, w, u and d. Also try look, map, help and quit."
ROSE = (
    ("northwest", "north", "northeast", "up"),
    ("west", "", "east", " "),
    ("southwest", "south", "southeast", "down"),
)
POINTS = dict(zip(DIRECTIONS, [*"NESW↗↘↙↖▲▼", "", ""], strict=True))


class HouseView(StoryView[House]):
    def page(self, game: House, reply: Reply, width: int) -> Layout:
        say = messages(reply, TONES)
        if reply.kind is Kind.HELP:
            for line in say[:-1]:
                line.stylize(ACCENT, 0, 21)
        if is_drawing(reply):
            for line in say:
                line.highlight_regex("[╔╗╚╝═║@]+", ACCENT)
                line.highlight_regex(r"\?", "bold yellow")
                line.highlight_regex(r"^(Ground floor|Floor \d+|Basement \d+)$", "bold")
            say = [Text("\n", no_wrap=True, overflow="crop").join(say)]
        footer = [] if game.outcome else [exits_line(game)]
        # The sentence that names the room splits what led here from what is here.
        room = game.visit.position.room
        named = [
            i for i, line in enumerate(reply.say) if line in (here_line(room), arrival_line(room))
        ]
        if not named:
            return [*say, *footer]
        here = say[named[-1] :]
        before: Layout = say[: named[-1]]
        if reply.kind is Kind.START:
            body = Text("\n\n").join([*say[: named[-1]], tips()])
            title = Text(game.setup.title, ACCENT)
            before = [Panel(body, box.ROUNDED, title=title, border_style=FAINT, width=width)]
        count = f"{game.score} of {counted(len(game.setup.rooms), 'room')}"
        return [
            *before,
            Text(),
            banner(game.visit.position.room, count, width),
            *card(game, here, width),
            *footer,
        ]

    def words(self, game: House) -> list[str]:
        things = game.visit.carrying() + game.visit.in_sight()
        scenery = [names[0] for names in game.visit.scenery().values()]
        ways = list(game.visit.room.exits)
        return [
            *game.moves(),
            *ways,
            *(f"go {way}" for way in ways),
            *(f"go to {room}" for room in game.visit.visited),
            *(f"{verb} {thing}" for verb in ("examine", "x") for thing in things + scenery),
            *(f"use {item}" for item in game.visit.carrying()),
            *(command.usage for command in COMMANDS.values() if command.usage.isalpha()),
        ]


def tips() -> Text:
    line = Text.assemble((TIPS, FAINT))
    line.highlight_regex(r"\b([neswud]|look|map|help|quit)\b", f"{ACCENT} not dim")
    return line


def is_drawing(reply: Reply) -> bool:
    return reply.kind is Kind.LOOK and any("╔" in line for line in reply.say)


def card(game: House, lines: list[Text], width: int) -> Layout:
    if game.outcome:
        return [Text("\n\n").join(lines)]
    if width < 50:
        return lines
    table = Table.grid(padding=(0, 3), expand=True)
    table.add_column(ratio=1, overflow="fold")
    table.add_column(width=9, no_wrap=True)
    table.add_row(Text("\n").join(lines), rose(game))
    return [table]


def rose(game: House) -> Text:
    exits = game.visit.room.exits

    def point(direction: str) -> Text:
        if direction in exits:
            return Text(POINTS[direction], ACCENT)
        is_cardinal = POINTS.get(direction, "").isalpha()
        return Text("·" if is_cardinal else " " if direction else "◆", FAINT)

    return Text("\n").join(Text(" ").join(map(point, row)) for row in ROSE)


def exits_line(game: House) -> Text:
    ways = []
    for direction, exit in game.visit.room.exits.items():
        barred = not go(game.setup, game.visit.position, direction)
        where = " (barred)" if barred else f" ({exit.to})" if exit.to in game.visit.visited else ""
        ways.append(Text.assemble((direction, ACCENT), (where, FAINT)))
    return Text.assemble(("Exits: ", FAINT), Text(", ").join(ways) if ways else "none")
