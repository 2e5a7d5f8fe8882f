"""Who "him" or "her" is, and who is spoken to when no name is given."""

from collections.abc import Collection

from adventure.house.names import TITLES
from adventure.house.parser.command import Command
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import stems

# "him" and "her" never mean someone who has one of these titles, or one of these pronouns.
WRONG_TITLES = {"him": {"mrs", "ms", "miss", "madame", "aunt"}, "her": {"mr", "sir", "uncle"}}
WRONG_PRONOUNS = {"him": ("she", "they"), "her": ("he", "they")}


def likeliest_person(scope: Scope, pronoun: str = "") -> str:
    """The only person here, or else the one named last. With no person, a fixed item will do."""
    possible = [thing for thing in scope.at_hand if can_stand_for(scope, pronoun, thing)]
    people = [thing for thing in possible if thing in scope.people]
    fixed = [thing for thing in possible if thing in scope.in_sight and thing not in scope.loose]
    for things in people, fixed:
        if len(things) == 1:
            return scope.things.name_of(things[0])
        if name := last_named(scope, things):
            return name
    # Even a piece of scenery, such as a hen, can be "her" just after it has been named.
    last = scope.visit.named.last
    could_be_last = pronoun and scope.things.match(last, possible) and not scope.is_held(last)
    return last if could_be_last else ""


def can_stand_for(scope: Scope, pronoun: str, thing: str) -> bool:
    first_word = stems(scope.things.name_of(thing))[:1]
    has_wrong_title = WRONG_TITLES.get(pronoun, set()).intersection(first_word)
    return not has_wrong_title and pronoun_of(scope, thing) not in WRONG_PRONOUNS.get(pronoun, ())


def last_named(scope: Scope, things: Collection[str]) -> str:
    """The name by which one of these things was last spoken of."""
    for name in scope.visit.named.recent:
        if set(things).intersection(scope.things.match(name, scope.at_hand)):
            return name
    return ""


def pronoun_of(scope: Scope, thing: str) -> str:
    return scope.world.people[thing].pronoun if thing in scope.world.people else ""


def is_he_or_she(scope: Scope, thing: str) -> bool:
    """A parrot can be talked to and still be "it", but nobody with a title or a pronoun is."""
    has_title = TITLES.intersection(stems(scope.things.name_of(thing))[:1])
    return bool(has_title) or pronoun_of(scope, thing) in ("he", "she")


def is_person(scope: Scope, noun: str) -> bool:
    return bool(scope.things.match(noun, scope.people))


def with_receiver_last(scope: Scope, command: Command) -> str:
    """The noun of "give Ann the egg and the shoes" becomes "the egg and the shoes to Ann"."""
    if command.name not in ("give", "show"):
        return command.noun
    receiver, gifts = scope.speech(command.noun)
    is_a_gift = gifts and not gifts.startswith(("and ", "to "))
    return f"{gifts} to {receiver}" if is_a_gift and is_person(scope, receiver) else command.noun
