"""From what adventure players type to a verb and its noun."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from adventure.core.lines import Line
from adventure.house.world import DIRECTIONS

Names = Mapping[str, Sequence[str]]  # each thing, and what it answers to: its own name first


USAGE_WIDTH = 21


class Command(NamedTuple):
    usage: str  # empty if help does not list it
    meaning: str
    phrasings: str


COMMANDS = {
    "go": Command(
        "north, ne, up, in",
        "walk that way",
        "go, walk, run, head, move, travel, climb, crawl, swim, row, sail, cross, descend,"
        " ascend, enter, leave, exit, follow, step, board, get in, get into, get on, get out",
    ),
    "back": Command("back", "return to the last room", "back, go back, return, b, walk back"),
    "travel": Command(
        "go to ROOM",
        "walk to a room that you have visited",
        "go to, goto, walk to, run to, head to, move to, travel to, return to, go back to, back to",
    ),
    "look": Command("look", "describe this room", "look, l, look around, where am i, where"),
    "examine": Command(
        "examine THING",
        "look closely at something",
        "examine, x, look at, l at, look in, look inside, look into, look under, look behind,"
        " look through, inspect, read, search, study, check, describe, talk to, speak to, ask,"
        " talk",
    ),
    "take": Command(
        "take ITEM, take all", "pick things up", "take, get, grab, pick up, pick, collect, carry, t"
    ),
    "drop": Command("drop ITEM", "put something down", "drop, put down, discard, set down"),
    "use": Command(
        "use ITEM",
        "try an item on what bars the way",
        "use, open, unlock, give, feed, offer, trade, swap, bribe, throw, toss, put, place,"
        " replace, insert, shelve, light, turn on, switch on, cut, prune, trim, snip, chop, oil,"
        " grease, lubricate, thaw, melt, heat, pour, tie, wear, put on, show, wave, turn, push,"
        " press, pull, pry, prise, force, attach, fix, fit, hang, hook, lift, lower, set, reach,"
        " distract",
    ),
    "fiddle": Command(
        "",
        "",
        "wait, z, sleep, rest, sit, lie, stand, ride, jump, dance, sing, shout, yell, say,"
        " hello, hi, pray, think, xyzzy, eat, drink, taste, fill, empty, make, close, shut,"
        " knock, ring, play, wind, shake, rub, clean, dig, burn, break, hit, kick, kill, attack,"
        " fight, shoo, scare, catch, hug, kiss, pet, pat, stroke, wake, tell, listen, smell,"
        " touch, feel, wash",
    ),
    "inventory": Command("inventory", "list what you carry", "inventory, inv, i, items"),
    "exits": Command("exits", "list the ways out of this room", "exits, directions"),
    "rooms": Command("rooms", "list the rooms and their exits", "rooms"),
    "map": Command("map", "draw the rooms that you have visited", "map, m, show map"),
    "goal": Command("goal", "recall what you are here for", "goal, story, quest, score"),
}
VERBS = {phrase: verb for verb, c in COMMANDS.items() for phrase in c.phrasings.split(", ")}

HEADINGS = (
    {direction: direction for direction in DIRECTIONS}
    | {direction[0]: direction for direction in ("north", "east", "south", "west", "up", "down")}
    | {
        spelling: a + b
        for a in ("north", "south")
        for b in ("east", "west")
        for spelling in (a[0] + b[0], f"{a} {b}", f"{a}-{b}")
    }
    | {f"{d}{ending}": d for d in DIRECTIONS for ending in ("ward", "wards")}
    | {"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"}
)
# Verbs that name a direction when they stand alone.
IMPLIED = {"enter": "in", "get in": "in", "climb": "up", "ascend": "up", "descend": "down"}
IMPLIED |= dict.fromkeys(("leave", "exit", "get out"), "out")
FILLERS = {"the", "a", "an", "my", "some", "to", "at", "on", "in", "into", "with", "from", "for"}
FILLERS |= {"of", "up", "down", "through", "over", "across", "off", "using", "about", "please"}
FILLERS |= {"out", "him", "her"}


class Parsed(NamedTuple):
    verb: str  # a key of COMMANDS, or empty if the words were not understood
    noun: str = ""
    phrase: str = ""  # the verb as it was typed


def parse(command: str) -> Parsed:
    words = command.removeprefix("please ").split()
    if direction := heading(" ".join(words)):
        return Parsed("go", direction)
    for length in range(min(3, len(words)), 0, -1):
        phrase, noun = " ".join(words[:length]).rstrip(".,!?"), " ".join(words[length:])
        if verb := VERBS.get(phrase):
            if verb == "look" and noun:
                verb = "examine"
            return Parsed(verb, noun, phrase)
    return Parsed("", command)


def clauses(command: str) -> list[str]:
    """The commands in "n. e then take the key and examine it"."""
    parts: list[str] = []
    for part in re.split(r"[.;] |,? (?:and )?then ", command):
        first, *pieces = re.split("(, ?| and )", part)
        parts.append(first)
        for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
            if parse(piece).verb:
                parts.append(piece)
            else:  # as in "take the lamp and the key"
                parts[-1] += joint + piece
    return parts


def bare(text: str) -> str:
    return text.strip(".,;:!?\"' ")


def heading(text: str) -> str | None:
    """The direction in "north", "N." or "to the north"."""
    return HEADINGS.get(bare(text).removesuffix(" please").removeprefix("to ").removeprefix("the "))


def words_of(text: str) -> set[str]:
    """The words that carry meaning."""
    return {bare(word).removesuffix("'s") for word in text.split()} - FILLERS - {""}


def matches(noun: str, names: Names) -> list[str]:
    """The things that a noun can mean: by a whole name, or else by words that are all in one."""
    short = bare(noun).removeprefix("the ")
    for whole in noun, short:
        if exact := [thing for thing, spellings in names.items() if whole == spellings[0]]:
            return exact
    if aliased := [thing for thing, spellings in names.items() if short in spellings]:
        return aliased
    words = words_of(noun)
    return [t for t, spellings in names.items() if words and words <= words_of(" ".join(spellings))]


def mentioned(text: str, names: Names) -> list[str]:
    """The things that a longer phrase, such as "bone to the dog", speaks of."""
    words = words_of(text)
    return matches(text, names) or [
        thing
        for thing, spellings in names.items()
        if any(spelling.rpartition(" ")[2] in words for spelling in spellings)
    ]


def help_lines() -> list[Line]:
    return [
        Line(f"{command.usage:<{USAGE_WIDTH}}{command.meaning}", "usage", (0, USAGE_WIDTH))
        for command in COMMANDS.values()
        if command.usage
    ]
