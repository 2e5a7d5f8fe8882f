"""The verbs "take" and "drop", whose noun may be a list such as "cap and key" or "all but oar".

If any one thing in the list cannot be found, nothing is taken or dropped.
"""

import re

from adventure.core.rules import refuse
from adventure.core.text import nearest
from adventure.house.narration.deeds import STAYS
from adventure.house.narration.places import TOO_DARK
from adventure.house.parser.absent import missing, not_here
from adventure.house.parser.builtin.requests import EVERYTHING, Request, items_to_take, request_in
from adventure.house.parser.builtin.walking import walk
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.nouns import SINGULAR_OR_PLURAL
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import PRONOUNS, bare, is_plural, words_of
from adventure.house.state import Question

EACH = "^(all|both|every) "  # An example is "both keys".


def take(scope: Scope, command: Command) -> Answer:
    if scope.visit.is_dark() and not scope.in_sight:
        return refuse(TOO_DARK)
    items = items_for_noun(scope, "take", command.noun, scope.in_sight)
    return Steps([f"take {item}" for item in items])


def drop(scope: Scope, command: Command) -> Answer:
    items = items_for_noun(scope, "drop", command.noun, scope.held)
    return Steps([f"drop {item}" for item in items])


def leave(scope: Scope, command: Command) -> Answer:
    """One can leave a thing behind, or leave a room."""
    return drop(scope, command) if scope.is_held(command.noun) else walk(scope, command)


def items_for_noun(scope: Scope, verb: str, noun: str, items: list[str]) -> list[str]:
    """Those of the items that the noun asks for. There is always at least one."""
    if not noun and items:
        raise Unclear(f"{verb.title()} what?", question=Question())
    if scope.things.match(noun, items):  # An item may be called "letter from home".
        return items_for_request(scope, verb, Request(noun), items)
    request = request_in(noun)
    return items_for_request(
        scope, verb, request, items_to_take(scope, request) if verb == "take" else items
    )


def items_for_request(scope: Scope, verb: str, request: Request, items: list[str]) -> list[str]:
    left_out: set[str] = set()
    for part in parts_of_list(scope, request.exception, items):
        left_out.update(items_excepted(scope, verb, part, items))
    wanted: list[str] = []
    for part in parts_of_list(scope, request.wanted, items):
        wanted += items_for_part(scope, verb, part, items)
    found = [item for item in dict.fromkeys(wanted) if item not in left_out]  # Each comes once.
    if not found:
        raise Unclear(f"There is nothing to {verb}.")
    return found


def parts_of_list(scope: Scope, text: str, items: list[str]) -> list[str]:
    """Split "oar, key and lamp". One name may look like a list, as "cut and thrust" does."""
    if len(scope.things.match(text, items)) == 1:
        return [text]
    return [part.strip() for part in re.split(",| and ", text) if bare(part)]


def items_for_part(scope: Scope, verb: str, part: str, items: list[str]) -> list[str]:
    """The items that one part of a list means."""
    # "all" and "it" pass over a fixed item. One that is named gets its own refusal, or its rule.
    portable = [item for item in items if verb == "drop" or not scope.world.items[item].fixed]
    if bare(part) in EVERYTHING:
        return portable
    things = scope.things.match(part, items)
    if len(things) == 1:
        return things
    if bare(part) in PRONOUNS:
        return items_for_pronoun(scope, verb, part, portable)
    noun = re.sub(EACH, "", part)
    things = scope.things.match(noun, items)
    if not things:
        raise why_not(scope, verb, noun)
    if len(things) > 1 and not asks_for_several(scope, part, things[0]):
        raise scope.which(part, things)
    return things


def asks_for_several(scope: Scope, part: str, item: str) -> bool:
    """The words "both keys" and "keys" mean every key, unless an item is itself called "keys"."""
    if re.match(EACH, part):
        return True
    return is_plural(part) and scope.things.fit(part, item) == SINGULAR_OR_PLURAL


def items_for_pronoun(scope: Scope, verb: str, pronoun: str, items: list[str]) -> list[str]:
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


def items_excepted(scope: Scope, verb: str, part: str, items: list[str]) -> list[str]:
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
        return missing(scope, noun, "You are not carrying any {}.", scope.held)
    for thing in scope.things.match(noun, scope.at_hand):
        if thing in scope.held:
            return Unclear(f"You already have {scope.called(thing)}.")
    return Unclear(STAYS) if scope.is_here(noun) else not_here(scope, noun)
