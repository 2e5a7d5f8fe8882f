"""What the page adds to a story: words to tap, a map at its side, and the text from before."""

import re
from collections.abc import Sequence
from typing import Any

from adventure.core.redo import redo
from adventure.core.rules import Json
from adventure.core.scene import Map, Part, Size, Span
from adventure.core.session import Session
from adventure.house.spellings import DIRECTIONS
from adventure.screen import scenes
from adventure.scripts.replay import replay
from adventure.storage.record import Record

# A verb is one word, which "to", "on" or "off" may follow: "take hat", "go to Hall".
VERB_AND_NOUN = r"(?P<verb>\w+( to| on| off)?) (?P<noun>.+)"
SHORTCUTS = ("x", "go")  # Other buttons do what these verbs do.
ONE_WORD_COMMANDS = ("look", "inventory", "map", "hint", "undo", "help")
RETOLD_STEPS = 40  # A resumed story shows this many of its latest commands again.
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
    """What the command "map" would show. It is only considered, so it leaves no trace."""
    reply = session.consider("map")
    if not any(line.kind == "map" for line in reply.say) or reply.kind != "look":
        return []
    parts = list(scenes.game_scene(session, reply, SIDE).story)
    return parts if isinstance(parts[-1], Map) else parts[:-1]  # The exits may follow the map.


def retold(record: Record, size: Size) -> list[Part]:
    """The latest commands and their replies. Hints are slow to find, so they are left out."""
    session = record.start()
    steps = list(record.unbroken_steps())
    story: list[Part] = []
    if 0 < len(steps) <= RETOLD_STEPS:
        story += scenes.game_scene(session, session.begin(), size).story
    for number, step in enumerate(steps):
        if number < len(steps) - RETOLD_STEPS or "hint" in step.kind:
            redo(session, step)  # This makes the step's moves, and shows nothing.
        else:
            scene = scenes.game_scene(session, replay(session, step), size)
            story += [scenes.echo(scene.prompt or [Span("> ")], step.command), *scene.story]
    return story
