"""The failed commands after which a line still goes on, because old scripts rely on that.

As a rule, "hit piano with key, east" stops when the first command fails. The first release went on,
so a script that was written for it expects to walk east. It went on after these three:

    hit piano with key    any use of force
    x piano               a look at something that is mentioned here
    use piano             a use that named no lock, no item in sight and no key in hand

That release had no rules, so all this is only for worlds in which no rule changes anything.
"""

from adventure.house.names import normal
from adventure.house.parser.builtin.senses import examine
from adventure.house.parser.builtin.tools import act_on, act_with, force
from adventure.house.parser.builtin.ways import locked_ways
from adventure.house.parser.command import Command
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare, words_of


def is_passed_over(scope: Scope, command: Command) -> bool:
    """Whether the rest of the line is obeyed although this command has failed."""
    if scope.visit.machine.rules.active or not command.verb:
        return False
    if means_the_word_all(scope, command):
        return command.verb.handler in (act_on, act_with, examine)
    if command.verb.handler is examine:
        return is_mentioned(scope, old_noun(scope, command))
    if was_a_use(command):
        return used_nothing(scope, command.name, old_noun(scope, command))
    return command.verb.handler is force


def means_the_word_all(scope: Scope, command: Command) -> bool:
    """In the second release, "take all" and then "x it" looked at the word "all" in the text."""
    is_a_pronoun = bare(command.noun) in ("it", "them")
    return is_a_pronoun and scope.visit.named.was_all and "all" in scope.prose()


def was_a_use(command: Command) -> bool:
    """The command "put bone down" now drops the bone, but then it was a way to use it."""
    if command.verb and command.verb.handler in (act_on, act_with):
        return True
    verb, *others = command.text.split()
    return verb in ("put", "throw") and others[:1] != ["down"]


def used_nothing(scope: Scope, verb: str, noun: str) -> bool:
    """Whether the first release answered this use with a remark, and not with a refusal."""
    names_a_lock = not all(map(scope.visit.has_passed, locked_ways(scope, noun)))
    if names_a_lock or not noun or scope.things.mentioned(noun, scope.in_sight):
        return False
    if held := scope.things.mentioned(noun, scope.held):
        return scope.world.items[held[0]].light  # It said that a lamp need only be carried.
    if verb == "open":  # It took "open piano" for a look at the piano.
        return is_mentioned(scope, noun)
    return True


def is_mentioned(scope: Scope, noun: str) -> bool:
    is_in_prose = bool(words_of(noun)) and words_of(noun) <= scope.prose()
    return is_in_prose or bool(scope.things.mentioned(noun, scope.at_hand))


def old_noun(scope: Scope, command: Command) -> str:
    """In that release "it" was the item last taken or dropped, or else the first in sight."""
    first_in_sight = normal(scope.in_sight[0]) if scope.in_sight else "it"
    it = scope.visit.named.handled or first_in_sight
    return " ".join(it if bare(word) in ("it", "them") else word for word in command.noun.split())
