"""The verbs "take" and "drop", whose noun may be a list such as "cap and key" or "all but oar".

If any one thing in the list cannot be found, nothing is taken or dropped.
"""

import re

from adventure.core.rules import refuse
from adventure.core.text import nearest
from adventure.house.names import capital
from adventure.house.narration.places import STAYS, TOO_DARK
from adventure.house.parser.builtin.walking import walk
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.nouns import SINGULAR_OR_PLURAL
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import PRONOUNS, bare, halves, is_plural, words_of

EVERYTHING = ("all", "everything", "it all", "them all", "both")
FLOOR = {"floor", "ground", "here", "carpet"}
EXCEPT = " (?:but|except for|except|apart from) "  # An example is "all except the oar".
OUT_OF = " (?:out of|off of|off|from under|from behind) "  # An example is "cap out of chest".
EACH = "^(all|both|every) "  # An example is "both keys".


def take(scope: Scope, command: Command) -> Answer:
    if scope.visit.is_dark() and not scope.in_sight:
        return refuse(TOO_DARK)
    return Steps([f"take {item}" for item in chosen(scope, "take", command.noun, scope.in_sight)])


def drop(scope: Scope, command: Command) -> Answer:
    return Steps([f"drop {item}" for item in chosen(scope, "drop", command.noun, scope.held)])


def leave(scope: Scope, command: Command) -> Answer:
    """One can leave a thing behind, or leave a room."""
    return drop(scope, command) if scope.is_held(command.noun) else walk(scope, command)


def chosen(scope: Scope, verb: str, noun: str, items: list[str]) -> list[str]:
    """Those of the items that the noun asks for. There is always at least one."""
    if not noun and items:
        raise Unclear(f"{verb.title()} what?", gap="")
    if not scope.things.match(noun, items):  # An item may be called "letter from home".
        noun, place = without_place(noun)
        if verb == "take":
            noun, items = to_take_from(scope, noun, place)
    wanted, *exceptions = re.split(EXCEPT, noun, maxsplit=1)
    left_out: set[str] = set()
    for part in parts_of_list(scope, "".join(exceptions), items):
        left_out.update(excepted(scope, verb, part, items))
    picked: list[str] = []
    for part in parts_of_list(scope, wanted, items):
        picked += meant(scope, verb, part, items)
    picked = [item for item in dict.fromkeys(picked) if item not in left_out]  # Each comes once.
    if not picked:
        raise Unclear(f"There is nothing to {verb}.")
    return picked


def without_place(noun: str) -> tuple[str, str]:
    """Split "key from piano" into "key" and "piano". The floor does not count as a place."""
    noun = re.sub(OUT_OF, " from ", noun)
    thing, link, place = halves(noun.removesuffix(" here"))
    if words_of(place) <= FLOOR:
        return thing, ""
    is_a_place = link == "from" and not thing.endswith("apart")  # "all apart from oar" has none.
    return (thing, place) if is_a_place else (noun, "")


def to_take_from(scope: Scope, noun: str, place: str) -> tuple[str, list[str]]:
    """The noun, with any exception that came after the place, and the items in that place."""
    where, *exceptions = re.split(EXCEPT, place, maxsplit=1)
    for thing in scope.things.match(where, scope.items):
        if thing in scope.world.containers:
            return " but ".join([noun, *exceptions]), contents_of(scope, thing, noun)
    if bare(re.split(EXCEPT, noun)[0]) in EVERYTHING and not place:
        # "take all" leaves alone what is in the player's own bags.
        packed = scope.visit.with_contents(scope.held)
        return noun, [item for item in scope.in_sight if item not in packed]
    return noun, (all_from(scope, place) if bare(noun) in EVERYTHING else scope.in_sight)


def contents_of(scope: Scope, holder: str, noun: str) -> list[str]:
    """What can be taken from a container. It is an error if the noun means something outside it."""
    container, name = scope.world.containers[holder], scope.called(holder)
    if not scope.visit.holds(container.when_open):
        raise Unclear(f"{capital(name)} is shut.")
    _holder, *items = scope.visit.with_contents([holder])
    if scope.things.match(noun, scope.items) and not scope.things.match(noun, items):
        raise Unclear(f"That is not {container.preposition} {name}.")
    return items


def all_from(scope: Scope, place: str) -> list[str]:
    """A thing that is not a real container has only what the rules bring out of it."""
    contents = scope.glossary.contents
    for thing in scope.things.match(place, scope.at_hand):
        if thing in contents or thing in scope.people:
            return [item for item in scope.in_sight if item in contents.get(thing, ())]
    if scope.is_a_name(place) and not scope.is_here(place):
        raise scope.not_here(place)
    return scope.in_sight


def parts_of_list(scope: Scope, text: str, items: list[str]) -> list[str]:
    """Split "oar, key and lamp". One name may look like a list, as "cut and thrust" does."""
    if len(scope.things.match(text, items)) == 1:
        return [text]
    return [part.strip() for part in re.split(",| and ", text) if bare(part)]


def meant(scope: Scope, verb: str, part: str, items: list[str]) -> list[str]:
    """The items that one part of a list means."""
    portable = [item for item in items if verb == "drop" or not scope.world.items[item].fixed]
    if bare(part) in EVERYTHING:
        return portable
    things = scope.things.match(part, items)
    if len(things) == 1:
        return things
    if bare(part) in PRONOUNS:
        return meant_by_pronoun(scope, verb, part, portable)
    noun = re.sub(EACH, "", part)
    things = scope.things.match(noun, items)
    if not things:
        raise why_not(scope, verb, noun)
    # "both keys" and "keys" mean every key, but "key" has to mean just one.
    is_a_plural = is_plural(noun) and scope.things.fit(noun, things[0]) == SINGULAR_OR_PLURAL
    if len(things) > 1 and not (re.match(EACH, part) or is_a_plural):
        raise scope.which(part, things)
    return things


def meant_by_pronoun(scope: Scope, verb: str, pronoun: str, items: list[str]) -> list[str]:
    """The items that were last named together are "them". The only item there is may be "it"."""
    them = scope.visit.named.them
    if items and them and bare(pronoun) == "them":
        by_name = {scope.things.name_of(item): item for item in items}
        if still_there := [by_name[name] for name in them if name in by_name]:
            return still_there
        raise why_not(scope, verb, them[0])
    if len(items) > 1:
        raise scope.which(pronoun, items)
    return items


def excepted(scope: Scope, verb: str, part: str, items: list[str]) -> list[str]:
    """The items that follow "but". After "drop all but the lmap", the lamp must not be dropped."""
    noun = re.sub(EACH, "", part)
    things = scope.things.mentioned(noun, items)
    if things or scope.is_a_name(noun) or scope.is_here(noun):
        return things
    known_words = " ".join(scope.things.names_of(items)).split()
    if any(nearest(word, known_words) for word in words_of(noun)):
        raise why_not(scope, verb, noun)
    return []


def why_not(scope: Scope, verb: str, noun: str) -> Unclear:
    if verb == "drop":
        return scope.missing(noun, "You are not carrying any {}.", scope.held)
    for thing in scope.things.match(noun, scope.at_hand):
        if thing in scope.held:
            return Unclear(f"You already have {scope.called(thing)}.")
    return Unclear(STAYS) if scope.is_here(noun) else scope.not_here(noun)
