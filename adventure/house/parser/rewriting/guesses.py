"""Guesses at what a command means: "leave the cup on the table" is probably "put cup on table".

They are tried last, so that none can take a move away from another reading. Each function here
knows one kind of command. It gives the commands to try, or none if the command is not of its kind.
"""

from adventure.house.names import normal
from adventure.house.parser.builtin.requests import without_place
from adventure.house.parser.builtin.senses import details
from adventure.house.parser.builtin.ways import ways_to
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.rewriting.idioms import plain_for_idiom, with_known_verb
from adventure.house.parser.rewriting.paraphrases import paraphrases
from adventure.house.parser.rewriting.pronouns import likeliest_meaning
from adventure.house.parser.rewriting.speech import as_topics, to_whoever_is_here
from adventure.house.parser.rewriting.trimming import without_article, without_detail, without_tail
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import (
    PRONOUNS,
    WITH,
    bare,
    halves,
    heading,
    shortened,
    stems,
    words_of,
)
from adventure.house.world import Item

MOST_IDIOMS = 4  # "now gently unwrap it please" has four.


def guesses(scope: Scope, command: Command) -> list[Command]:
    """Undo one idiom after another, and then guess from the plain words."""
    if scope.world.is_classic:
        return []
    found = []
    plain = command
    for _ in range(MOST_IDIOMS):
        plainer = plain_for_idiom(plain) or with_known_verb(plain)
        if not plainer:
            break
        plain = parse(plainer)
        found += [plain, *paraphrases(scope, likeliest_meaning(scope, plain))]
    if plain != command and command.phrase in scope.glossary.verbs:  # A rule has the verb as typed.
        found += by_first_kind(scope, command)
    return found + by_first_kind(scope, plain)


def by_first_kind(scope: Scope, command: Command) -> list[Command]:
    likeliest = likeliest_meaning(scope, command)
    for kind in KINDS:
        if texts := kind(scope, likeliest):
            return [parse(text) for text in texts]
    return []


def to_a_room(scope: Scope, command: Command) -> list[str]:
    """A player may name a room by who or what they saw there, or by "inside" or "outside"."""
    noun = bare(command.noun)
    visit = scope.visit
    if command.name == "go" and noun in ("inside", "outside"):
        if heading(noun) in visit.room.exits:
            return []
        if ways := ways_to(scope, noun):  # The next room has this word as an alias.
            return ways
        return ["leave"] if len(visit.room.exits) == 1 else ["go"]  # That asks "Which way?".
    if command.name != "travel":
        return []
    fixtures = [item.name for item in scope.world.items.values() if is_where_seen(scope, item)]
    found = scope.things.match(noun, fixtures)
    return [f"go to {normal(scope.world.items[found[0]].room)}"] if len(found) == 1 else []


def is_where_seen(scope: Scope, item: Item) -> bool:
    """Whether a fixed item is still in its own room, and the player must have seen it there."""
    is_at_home = item.fixed and scope.visit.place_of(item.name) == item.room
    has_been_there = is_at_home and item.room in scope.visit.visited
    return has_been_there and scope.world.rooms[item.room].dark is None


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


KINDS = [
    to_a_room,
    as_topics,
    with_another_verb,
    as_gift,
    taking_out,
    as_a_look,
    without_article,
    as_status,
    without_detail,
    without_tail,
    to_whoever_is_here,
]
