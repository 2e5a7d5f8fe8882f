"""What the page shows round a story's text: words to tap, and a map at its side."""

import re
from collections.abc import Sequence
from typing import Any

from adventure.core.rules import Json
from adventure.core.scene import Map, Part, Size
from adventure.core.session import Session
from adventure.house.spellings import DIRECTIONS
from adventure.screen import scenes

# A verb is one word, which "to", "on" or "off" may follow: "take hat", "go to Hall".
VERB_AND_NOUN = r"(?P<verb>\w+( to| on| off)?) (?P<noun>.+)"
SHORTCUTS = ("x", "go")  # Other buttons do what these verbs do.
ONE_WORD_COMMANDS = ("look", "inventory", "map", "hint", "undo", "help")
SIDE = Size(50, 24)  # This is the room for the map at the side.


def buttons_for(completions: Sequence[str]) -> Json:
    """Sort the lines that Tab would complete into buttons. Those lines give no puzzle away."""
    verbs: dict[str, list[str]] = {}
    for line in dict.fromkeys(completions):  # This takes each line once, in order.
        found = re.fullmatch(VERB_AND_NOUN, line)
        if found and found["verb"] not in SHORTCUTS:
            verbs.setdefault(found["verb"], []).append(found["noun"])
    return {
        "ways": [word for word in completions if word in DIRECTIONS],
        "verbs": verbs,
        "words": [word for word in ONE_WORD_COMMANDS if word in completions],
    }


def side_map(session: Session[Any]) -> Sequence[Part]:
    """Ask what the command "map" would show, without playing it."""
    reply = session.consider("map")
    is_only_a_look = reply.kind == "look"  # A world may have its own rule for "map".
    if not is_only_a_look or not any(line.kind == "map" for line in reply.say):
        return []
    parts = list(scenes.game_scene(session, reply, SIDE).story)
    ends_with_exits = not isinstance(parts[-1], Map)  # The page has buttons for those.
    return parts[:-1] if ends_with_exits else parts
