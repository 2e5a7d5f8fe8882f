"""The scene of a world: a story that scrolls, with a heading and a compass for each room.

A "room" line names a room, and "kept" lines are a picture or poem whose line breaks must stay.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from adventure.core import text
from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Heading, Map, Part, Passage, Scene, Span, Tone, Words
from adventure.core.views import REPLY_TONES, Sight, joined, toned
from adventure.house.names import Namesake
from adventure.house.narration.places import status
from adventure.house.parser.builtin.queries import map_lines
from adventure.house.parser.verbs import TABLE
from adventure.house.parser.words import bare
from adventure.house.rules import House
from adventure.house.state import Visit
from adventure.house.world import World, scenery_names

# These are the rows of the compass. A point is (direction, sign for an exit, sign for no exit).
COMPASS = (
    [("northwest", "↖", " "), ("north", "N", "·"), ("northeast", "↗", " "), ("up", "▲", " ")],
    [("west", "W", "·"), ("", "", "◆"), ("east", "E", "·"), ("", "", " ")],
    [("southwest", "↙", " "), ("south", "S", "·"), ("southeast", "↘", " "), ("down", "▼", " ")],
)
LINES_BELOW_MAP = 2  # The exits and the prompt take a line each.
OWN_ROOM = "╔╗╚╝═║@"  # The map draws the player's room with these.
MAP_TONES: dict[str, Tone] = {**dict.fromkeys(OWN_ROOM, "accent"), "?": "prize"}


def house_scene(sight: Sight[House]) -> Scene:
    reply = redrawn_map(sight) if is_a_map(sight.reply) else sight.reply
    visit = reply.state
    shows_a_room = any(line.kind == "room" for line in reply.say)
    if shows_a_room:
        story = arrival(reply, sight.size.width)
    else:
        story = parts_for(reply, reply.say, sight.size.width)
    if not visit.outcome:
        earlier = sight.now.earlier.state if sight.now.earlier else None
        story += [Passage([exits_line(visit)])] if shows_a_room else changes(earlier, visit)
    return Scene(story=story, wants_line=True, completions=completions(visit))


def changes(earlier: Visit | None, visit: Visit) -> list[Part]:
    """Once a room has been shown, its exits and the counters are shown only if they change."""
    parts: list[Part] = []
    if visit.world.is_classic or earlier is None or exits_line(earlier) != exits_line(visit):
        parts.append(Passage([exits_line(visit)]))
    if earlier and status(earlier) != status(visit):
        parts.append(Passage([[Span(status(visit), "faint")]]))
    return parts


def redrawn_map(sight: Sight[House]) -> Reply:
    """The rules know nothing of the window, so their map is drawn again to fit it."""
    visit = sight.reply.state
    is_whole = bare(visit.said.command).endswith(" all")
    width, height = sight.size
    return sight.reply._replace(say=map_lines(visit, is_whole, width, height - LINES_BELOW_MAP))


def is_a_map(reply: Reply) -> bool:
    kinds = {line.kind for line in reply.say}
    return reply.kind == "look" and "map" in kinds and kinds <= {"map", "heading", "tally"}


def parts_for(reply: Reply, lines: Sequence[Line], width: int) -> list[Part]:
    """Some of a reply's lines. Prose is wrapped, and a drawing is not."""
    parts: list[Part] = []
    for kind, group in groupby(lines, key=lambda line: line.kind):
        run = list(group)
        if kind == "map":
            parts += [Map([map_row(line)]) for line in run]
        elif kind == "kept" and all(text.width(line.text) <= width for line in run):
            parts.append(Map(in_colour(reply, run)))  # In a narrow window it is wrapped after all.
        else:
            parts += [Passage([words]) for words in in_colour(reply, run)]
    return parts


def in_colour(reply: Reply, lines: Sequence[Line]) -> list[Words]:
    return [toned(line, REPLY_TONES.get(reply.kind, "")) for line in lines]


def map_row(row: Line) -> Words:
    """The player's room and the unexplored exits stand out."""
    pieces = re.split(f"([{OWN_ROOM}]+|[?])", row.text)  # "║ Den ║" gives "║", " Den " and "║".
    return [Span(piece, MAP_TONES.get(piece[:1], "")) for piece in pieces]


def arrival(reply: Reply, width: int) -> list[Part]:
    """What led here, then a heading in place of the line that names the room, then what is here."""
    visit = reply.state
    room_line = max(number for number, line in enumerate(reply.say) if line.kind == "room")
    before = reply.say[:room_line]
    after = reply.say[room_line + 1 :]
    if reply.kind == "start":
        parts = welcome(reply, before, width)
    else:
        parts = parts_for(reply, before, width)
    parts += [GAP, Heading(visit.position.room, progress(visit))]
    if has_a_picture(after):
        return parts + parts_for(reply, after, width)

    # The classic house keeps the room's line too, since the exercise fixes its words.
    here = in_colour(reply, reply.say[room_line:] if visit.world.is_classic else after)
    if visit.outcome:
        return [*parts, Passage(spaced(here))]
    return [*parts, Passage(here, beside=compass(visit))]


def has_a_picture(lines: Sequence[Line]) -> bool:
    return any(line.kind == "kept" for line in lines)


def welcome(reply: Reply, intro: Sequence[Line], width: int) -> list[Part]:
    """The title, the introduction and some tips stand in a frame, unless there is a picture."""
    world = reply.state.world
    if has_a_picture(intro):
        return [Heading(world.title), *parts_for(reply, intro, width), GAP, Passage([tips(world)])]
    return [Passage(spaced([*in_colour(reply, intro), tips(world)]), title=world.title)]


def spaced(paragraphs: list[Words]) -> list[Words]:
    """Put a blank line between each paragraph and the next."""
    lines: list[Words] = []
    for paragraph in paragraphs:
        lines += [[], paragraph]
    return lines[1:]


def tips(world: World) -> Words:
    others = ["map", "help", "quit"] if world.is_classic else ["x THING", "map", "hint", "help"]
    return [
        Span("Walk with ", "faint"),
        *command_list(["n", "e", "s", "w", "u", "d"]),
        Span(". Also try ", "faint"),
        *command_list(["look", *others]),
        Span(".", "faint"),
    ]


def command_list(commands: list[str]) -> Words:
    *most, last = [[Span(command, "accent")] for command in commands]
    return [*joined(most, Span(", ", "faint")), Span(" and ", "faint"), *last]


def progress(visit: Visit) -> str:
    """The words beside a room's name, such as "coins 3 · 10 of 50 points"."""
    world = visit.world
    if world.points:
        count = f"{visit.points} of {text.counted(world.points, 'point')}"
    else:
        count = f"{len(visit.visited)} of {text.counted(len(world.rooms), 'room')}"
    return f"{status(visit)} · {count}" if world.status else count


def compass(visit: Visit) -> list[Words]:
    rows = []
    for row in COMPASS:
        points = []
        for direction, lit, unlit in row:
            is_an_exit = direction in visit.room.exits
            points.append([Span(lit, "accent") if is_an_exit else Span(unlit, "faint")])
        rows.append(joined(points, Span(" ")))
    return rows


def exits_line(visit: Visit) -> Words:
    """Two ways to one room are shown as one: "north or in (Lobby)"."""
    groups: dict[tuple[str, str], list[str]] = {}  # Each place and label has its directions.
    for direction, exit in visit.room.exits.items():
        # In a maze, the player is not told which ways lead to the same room.
        place = direction if isinstance(exit.to, Namesake) else exit.to
        groups.setdefault((place, exit_label(visit, direction)), []).append(direction)
    ways = [
        [Span(" or ".join(directions), "accent"), Span(label, "faint")]
        for (_, label), directions in groups.items()
    ]
    return [Span("Exits: ", "faint"), *(joined(ways, Span(", ")) or [Span("none")])]


def exit_label(visit: Visit, direction: str) -> str:
    """A lock shows until it has been passed, and a room's name once it has been seen."""
    exit = visit.room.exits[direction]
    is_clear = visit.has_passed(direction) if exit.keys else visit.is_open(direction)
    if not is_clear:
        return " (barred)"
    return f" ({exit.to})" if exit.to in visit.visited else ""


def completions(visit: Visit) -> list[str]:
    """What Tab can offer. The world's own rules are left out, so as to give no puzzle away."""
    held, in_sight = visit.carrying(), visit.in_sight()
    things = held + in_sight
    scenery = [] if visit.is_dark() else [scenery_names(key)[0] for key in visit.room.scenery]

    commands = [f"take {item}" for item in in_sight]
    commands += [f"drop {item}" for item in held]
    commands += visit.room.exits
    commands += [f"go {direction}" for direction in visit.room.exits]
    commands += [f"go to {room}" for room in visit.visited]
    commands += [f"examine {thing}" for thing in things + scenery]
    commands += [f"x {thing}" for thing in things + scenery]
    commands += [f"use {item}" for item in held]
    for thing in things:
        commands += visit.machine.moves_with.get(thing, ())
    commands += [f"talk to {thing}" for thing in things if thing in visit.world.people]
    usages = [verb.usage[0] for verb in TABLE if verb.usage]
    return commands + [usage for usage in usages if usage.isalpha()]  # These need no noun.
