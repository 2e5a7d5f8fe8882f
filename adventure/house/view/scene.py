"""The scene of a world: a story that scrolls, with a heading and a compass for each room.

A "room" line names a room, and "kept" lines are a picture or poem whose line breaks must stay.
"""

from collections.abc import Sequence
from itertools import groupby

from adventure.core import text
from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Heading, Map, Part, Passage, Scene, Span, Words
from adventure.core.views import REPLY_TONES, Sight, joined, toned
from adventure.house.narration.progress import status
from adventure.house.rules import House
from adventure.house.state import Visit
from adventure.house.view.completions import completions
from adventure.house.view.exits import compass, exits_line
from adventure.house.view.maps import is_a_map, map_row, redrawn_map
from adventure.house.world import World


def house_scene(sight: Sight[House]) -> Scene:
    reply = redrawn_map(sight.reply, sight.size) if is_a_map(sight.reply) else sight.reply
    visit = reply.state
    if any(line.kind == "room" for line in reply.say):
        story = arrival(reply, sight.size.width)
        below: list[Part] = [Passage([exits_line(visit)])]
    else:
        story = parts_for(reply, reply.say, sight.size.width)
        below = changes(sight.now.earlier.state if sight.now.earlier else None, visit)
    if not visit.outcome:
        story += below
    return Scene(story=story, wants_line=True, completions=completions(visit))


def changes(earlier: Visit | None, visit: Visit) -> list[Part]:
    """Once a room has been shown, its exits and the counters are shown only if they change."""
    parts: list[Part] = []
    if visit.world.is_classic or earlier is None or exits_line(earlier) != exits_line(visit):
        parts.append(Passage([exits_line(visit)]))
    if earlier and status(earlier) != status(visit):
        parts.append(Passage([[Span(status(visit), "faint")]]))
    return parts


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


def arrival(reply: Reply, width: int) -> list[Part]:
    """What led here, then a heading in place of the line that names the room, then what is here."""
    visit = reply.state
    room_line = max(number for number, line in enumerate(reply.say) if line.kind == "room")
    before = reply.say[:room_line]
    if reply.kind == "start":
        parts = welcome(reply, before, width)
    else:
        parts = parts_for(reply, before, width)
    # The classic house keeps the room's line too, since the exercise fixes its words.
    here = reply.say[room_line:] if visit.world.is_classic else reply.say[room_line + 1 :]
    heading = Heading(visit.position.room, progress(visit))
    return [*parts, GAP, heading, *room_parts(reply, here, width)]


def room_parts(reply: Reply, lines: Sequence[Line], width: int) -> list[Part]:
    """A compass stands beside the room's text, unless that has a picture or the game is over."""
    if has_a_picture(lines):
        return parts_for(reply, lines, width)
    if reply.state.outcome:
        return [Passage(spaced(in_colour(reply, lines)))]
    return [Passage(in_colour(reply, lines), beside=compass(reply.state))]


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
