"""Guesses that leave some of a command's words out, since its rule may have fewer.

Each function gives the commands to try, or none if it finds nothing to leave out.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.scope import LONGEST_NAME, Scope
from adventure.house.parser.verbs import ON_FOOT, SPEECH, WITH_AN_ITEM
from adventure.house.parser.words import (
    ARTICLES,
    LINKS,
    PARTICLES,
    SMALL_WORDS,
    WITH,
    bare,
    halves,
    words_of,
)

# This finds " out of the water" in "cable out of the water with the hook", or just " out".
OUT_OF_A_PLACE = " (?:(?:out of|away from|off of|clear of) .+?|out|away)(?= with | using |$)"
# "give egg to the bishop" must not become "give egg", even in a world that has no bishop.
NEEDS_ITS_TAIL = {"say", *SPEECH, *ON_FOOT, *WITH_AN_ITEM}


def without_article(scope: Scope, command: Command) -> list[str]:
    """Try "buy ticket" for "buy a ticket", since a rule's exact phrase needs no ticket here."""
    article, _, noun = bare(command.noun).partition(" ")
    text = f"{command.phrase} {noun}"
    is_worth_trying = text in scope.world.phrases or command.name == "buy"
    return [text] if article in ARTICLES and noun and is_worth_trying else []


def without_detail(scope: Scope, command: Command) -> list[str]:
    """Shorten "lid of a bin" to "bin", and "cable out of the water" to "cable"."""
    if not command.verb or command.name == "take":  # For a take, it matters where the item is.
        return []
    noun = re.sub(OUT_OF_A_PLACE, "", bare(command.noun))
    part, _, whole = noun.partition(" of ")
    is_a_part = len(words_of(part)) == 1 and not scope.is_a_name(part)
    if is_a_part and scope.things.match(whole, scope.scenery):
        noun = whole
    return [f"{command.phrase} {noun}"] if noun != bare(command.noun) else []


def without_tail(scope: Scope, command: Command) -> list[str]:
    """Words after the noun may name nothing, as in "tear the bill in half" and "hook it down"."""
    if not scope.understands(command) or command.name in NEEDS_ITS_TAIL:
        return []
    first, link, tool = halves(bare(command.noun), set(WITH))
    if command.name == "take" and not tool:  # For a plain take, it matters where the item is.
        return []
    noun, tail = split_after_name(scope, first)
    starts_with_small_word = tail.partition(" ")[0] in LINKS | PARTICLES
    if starts_with_small_word and not scope.things.mentioned(tail, scope.things.names):
        return [f"{command.phrase} {noun} {link} {tool}".strip()]  # Any tool is kept.
    return []


def split_after_name(scope: Scope, text: str) -> tuple[str, str]:
    """The longest start of a text that names something here, and the words that are left over."""
    words = text.split()
    longest = min(len(words) - 1, LONGEST_NAME)  # At least one word is left over.
    for length in range(longest, 0, -1):
        name = words[:length]
        if name[-1] not in SMALL_WORDS and scope.is_here(" ".join(name)):
            return " ".join(name), " ".join(words[length:])
    return text, ""
