"""Guesses at what a command means: "leave the cup on the table" is probably "put cup on table".

They are tried last, so that none can take a move away from another reading. Each function here
knows one kind of command. It gives the commands to try, or none if the command is not of its kind.
"""

import re

from adventure.house.names import normal
from adventure.house.parser.builtin.requests import without_place
from adventure.house.parser.builtin.senses import details
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.rewriting.idioms import plain_for_idiom, with_known_verb
from adventure.house.parser.rewriting.paraphrases import paraphrases
from adventure.house.parser.rewriting.speech import as_topics, to_whoever_is_here
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import (
    ARTICLES,
    PRONOUNS,
    WITH,
    bare,
    halves,
    shortened,
    stems,
    words_of,
)

# This finds " out of the water" in "cable out of the water with the hook", or just " out".
OUT_OF_A_PLACE = " (?:(?:out of|away from|off of|clear of) .+?|out|away)(?= with | using |$)"


def guesses(scope: Scope, command: Command) -> list[str]:
    """The first kind that fits decides."""
    if scope.world.is_classic:
        return []
    for kind in KINDS:
        if texts := kind(scope, command):
            return texts
    return []


def in_plain_words(scope: Scope, command: Command) -> list[str]:
    text = plain_for_idiom(command) or with_known_verb(command)
    return [text, *paraphrases(scope, parse(text))] if text else []


def with_another_verb(scope: Scope, command: Command) -> list[str]:
    noun = bare(command.noun)
    first, link, second = halves(noun)
    if command.name == "leave" and link in ("in", "on") and scope.is_held(first):
        return [f"put {noun}"]  # "leave the cup on the table"
    if command.name in ("open", "unlock") and link in WITH and second.replace(" ", "").isdigit():
        return [
            f"dial {second}",
            f"type {second}",
            f"{command.name} {first}",
        ]  # "open safe with 12"
    if command.phrase == "order" and not scope.things.mentioned(noun, scope.people):
        return [f"buy {noun}"]  # "order a drink"
    if command.name == "examine" and shortened(noun) == "time" and not scope.is_here(noun):
        return ["what time is it"]  # "check the time"
    return []


def as_gift(scope: Scope, command: Command) -> list[str]:
    """The commands "hand over the egg" and "return the egg" give it to the only person here."""
    words = bare(command.noun).split()
    noun = " ".join(word for word in words if word != "over")
    is_a_return = command.phrase == "return" and scope.is_held(halves(noun).first)
    is_a_gift = command.name == "give" and noun.partition(" ")[0] not in PRONOUNS
    if not (is_a_return or is_a_gift):
        return []
    people = [thing for thing in scope.at_hand if thing in scope.people]
    if len(people) == 1 and scope.is_held(noun):
        return [f"give {noun}", f"give {noun} to {scope.things.name_of(people[0])}"]
    return [f"give {noun}"] if halves(noun).link else []


def taking_out(scope: Scope, command: Command) -> list[str]:
    """The command "take cap from chest" is "take cap", if the chest is where the cap is."""
    if command.name != "take":
        return []
    thing, place = without_place(bare(command.noun))
    for container in scope.things.match(place, scope.at_hand):
        if scope.things.match(thing, scope.glossary.contents.get(container, ())):
            return [f"remove {thing} from {place}", f"take {thing}"]
    return []


def as_a_look(scope: Scope, command: Command) -> list[str]:
    """What the player is looking for may be told of in the description of a thing."""
    noun = bare(command.noun)
    if command.name in ("look under", "look behind"):  # The bed's text may say what is under it.
        place = command.name.removeprefix("look ")
        things = scope.things.match(noun, scope.at_hand)
        if any(place in stems(normal(details(scope, thing))) for thing in things):
            return [f"examine {noun}"]
    if command.name in ("read", "search") and (thing := thing_described_with(scope, noun)):
        return [f"examine {thing}"]
    return []


def thing_described_with(scope: Scope, noun: str) -> str:
    """The one thing whose description mentions the noun, as a parrot's may mention its ring."""
    words = words_of(noun)
    if not words or scope.is_a_name(noun) or words <= words_of(scope.room_text()):
        return ""
    things = [thing for thing in scope.at_hand if words <= words_of(normal(details(scope, thing)))]
    return scope.things.name_of(things[0]) if len(things) == 1 else ""


def without_article(scope: Scope, command: Command) -> list[str]:
    """The command "buy a ticket" is about a ticket, even if only a ticket machine is here."""
    article, _, noun = bare(command.noun).partition(" ")
    text = f"{command.phrase} {noun}"
    is_worth_trying = text in scope.world.phrases or command.name == "buy"
    return [text] if article in ARTICLES and noun and is_worth_trying else []


def as_status(scope: Scope, command: Command) -> list[str]:
    """Examples are "what time is it", "status", "coins" and "count my coins"."""
    if not scope.world.status:
        return []
    asked = words_of(bare(command.text)) - {"count", "check", "examine", "x"}
    names = ["status", "time", "health", *scope.world.status]
    is_a_counter = any(asked == words_of(name) for name in names)
    if command.name == "time" or (is_a_counter and not scope.is_here(bare(command.noun))):
        return ["score"]
    return []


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


KINDS = [
    in_plain_words,
    as_topics,
    with_another_verb,
    as_gift,
    taking_out,
    as_a_look,
    without_article,
    as_status,
    without_detail,
    to_whoever_is_here,
]
