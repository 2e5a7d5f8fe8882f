"""Everyday ways of speaking, each with the plain command that it probably means.

These are not in verbs.py, since a world may have its own use for any of these words. They are tried
only when a command achieves nothing as it was typed.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.words import bare

SYNONYMS = {
    "open": "undo unfasten unlatch unclip unbolt unfold unwrap unpack",
    "remove": "unscrew detach",
    "ring": "ding sound",
    "throw": "flip fling hurl",
    "go": "wade paddle stroll wander creep sneak",
    "look": "peer peek glance stare gaze",
    "examine": "watch view observe admire",
    "pull": "unplug disconnect yank drag haul",
    "push": "poke prod nudge jab",
    "give": "present deliver serve pass bring lend",
    "take": "hold grasp snatch retrieve",
    "rub": "dust scrub shine dry",
    "break": "tear rip crush crack snap",
    "hit": "bang whack thump slap",
    "turn": "spin crank",
    "read": "skim browse",
    "talk": "explain apologise apologize chat reply",
}

# In a pattern, * stands for any words, and (a|b) for either a or b. In the meaning, {0} is what the
# first of those stood for, and {1} the second. The first pattern that fits is taken.
IDIOMS = {
    "try to *": "{0}",
    "try on *": "wear {0}",
    "try * on": "wear {0}",
    "touch (under|beneath|behind|in|inside) *": "look {0} {1}",
    "buy * (from|at|with) *": "buy {0}",
    "what (now|next)": "goal",
    "what (should|shall|can|must|do|am) i (|need to |have to |supposed to )do(| *)": "goal",
}


def plain_for_idiom(command: Command) -> str:
    """The plain command, or nothing. A pattern's "touch" also fits that verb's other phrasings."""
    with_usual_verb = f"{command.name} {bare(command.noun)}".strip()
    for pattern, meaning in IDIOMS.items():
        for text in bare(command.text), with_usual_verb:
            if found := re.fullmatch(pattern.replace("*", "(.+?)"), text):
                return meaning.format(*found.groups())
    return ""


def with_known_verb(command: Command) -> str:
    """For "unwrap parcel" this is "open parcel". It is nothing if the verb is no synonym."""
    for verb, synonyms in SYNONYMS.items():
        if not command.verb and command.phrase in synonyms.split():
            return f"{verb} {bare(command.noun)}".strip()
    return ""
