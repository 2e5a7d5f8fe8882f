"""Remembering which things a command has named, so that a later "it" or "them" can mean them.

after                   the recent names, latest first
take egg                egg
x hen                   hen, egg
give egg to Tom         egg, tom, hen
"""

from collections.abc import Sequence

from adventure.house.names import normal
from adventure.house.parser.builtin.requests import EVERYTHING
from adventure.house.parser.command import Command, Unclear
from adventure.house.parser.rewriting.persons import is_person, with_receiver_last
from adventure.house.parser.scope import Scope
from adventure.house.parser.verbs import ABOUT_THE_GAME, ON_FOOT, SPEECH
from adventure.house.parser.words import bare, halves, shortened
from adventure.house.spellings import is_take_or_drop
from adventure.house.state import Named, Visit

# These verbs do not change what the pronouns mean. "move" does, as in "move the sofa".
NAMING_NOTHING = (ON_FOOT - {"move"}) | ABOUT_THE_GAME | {"say"}


def named_after(scope: Scope, command: Command, moves: Sequence[str], after: Visit) -> Named:
    """What the pronouns can mean once a command has made these moves, and led to this state.

    "it" becomes what was taken or dropped, or else what was named, or else any new item in hand.
    """
    before = scope.visit.named
    if items := items_handled(scope, moves):
        return before.plus(items)._replace(handled=items[-1])
    if scope.world.is_classic or command.name in NAMING_NOTHING:
        return before

    command = command.about(with_receiver_last(scope, command))
    named = before
    for name in other_names(scope, command, after):  # Added together, they would become "them".
        named = named.plus((name,))
    noun = halves(command.noun).first
    if names := what_is_left(scope, command, after) or names_in(scope, noun):
        return named.plus(names)
    if named != before:  # After "dial 417" has handed over a letter, "it" is the letter.
        return named
    # In old scripts, an "it" after a failed "take all" is treated apart (see first_release.py).
    is_about_all = bare(noun).partition(" ")[0] == "all"
    return before._replace(was_all=before.was_all or is_about_all)


def items_handled(scope: Scope, moves: Sequence[str]) -> tuple[str, ...]:
    """The items that these moves take or drop."""
    names = [move.partition(" ")[2] for move in moves if is_take_or_drop(move)]
    return tuple(normal(name) for name in names if name in scope.world.items)


def other_names(scope: Scope, command: Command, after: Visit) -> list[str]:
    """The names of any new items in hand, of a gift's receiver, and of an item that is a topic."""
    names = [normal(item) for item in after.carrying() if item not in scope.held]
    first_noun, _, second_noun = halves(command.noun)
    if is_person(scope, second_noun):
        names += names_in(scope, second_noun)
    elif command.name in SPEECH and is_person(scope, first_noun):
        names += map(normal, scope.things.mentioned(second_noun, scope.held))
    return sorted(names)  # None of these matters more than another, so any fixed order will do.


def what_is_left(scope: Scope, command: Command, after: Visit) -> tuple[str, ...]:
    """After "put battery in torch" has used up the battery, "it" is the torch."""
    first, _, second = halves(command.noun)
    is_used_up = any(not after.place_of(item) for item in scope.things.match(first, scope.held))
    if not is_used_up or is_person(scope, second):
        return ()
    new_items = scope.things.match(second, after.carrying())  # A rule may have made it a lit torch.
    return tuple(map(normal, new_items)) or names_in(scope, second)


def names_in(scope: Scope, noun: str) -> tuple[str, ...]:
    """The names to remember for a noun. For all but an item, the player's own words are kept."""
    own_words = (shortened(noun),)
    try:
        things = scope.find(noun)
    except Unclear:  # The noun fits several things.
        return own_words
    if not things:
        is_mentioned = scope.is_in_prose(noun) and bare(noun) not in EVERYTHING
        return own_words if is_mentioned else ()
    if things[0] in scope.scenery and scope.things.match(noun, things):
        return own_words
    return tuple(map(scope.things.name_of, things))
