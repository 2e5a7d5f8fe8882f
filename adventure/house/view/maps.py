"""The map on a screen. The rules know nothing of the window, so it is drawn again here to fit."""

import re

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import Size, Span, Tone, Words
from adventure.house.parser.builtin.queries import map_lines
from adventure.house.parser.words import bare

LINES_BELOW_MAP = 2  # The exits and the prompt take a line each.
OWN_ROOM = "╔╗╚╝═║@"  # The map draws the player's room with these.
MAP_TONES: dict[str, Tone] = {**dict.fromkeys(OWN_ROOM, "accent"), "?": "prize"}


def is_a_map(reply: Reply) -> bool:
    """Whether a reply is nothing but a map, with its headings and its legend."""
    kinds = {line.kind for line in reply.say}
    return reply.kind == "look" and "map" in kinds and kinds <= {"map", "heading", "tally"}


def redrawn_map(reply: Reply, size: Size) -> Reply:
    visit = reply.state
    is_whole = bare(visit.said.command).endswith(" all")  # The player has typed "map all".
    return reply._replace(say=map_lines(visit, is_whole, size.width, size.height - LINES_BELOW_MAP))


def map_row(row: Line) -> Words:
    """The player's room and the unexplored exits stand out."""
    pieces = re.split(f"([{OWN_ROOM}]+|[?])", row.text)  # "║ Den ║" gives "║", " Den " and "║".
    return [Span(piece, MAP_TONES.get(piece[:1], "")) for piece in pieces]
