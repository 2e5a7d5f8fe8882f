"""The failed commands after which a line still goes on, because old scripts rely on that.

As a rule, "hit piano with key, east" would stop when the first command fails. The first release
went on, so a script that was written for it expects to walk east. That release had no rules, so all
this is only for worlds in which no rule changes anything.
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
    if scope.visit.machine.active_rules or not command.verb:
        return False
    handler = command.verb.handler
    is_about_all = bare(command.noun) in ("it", "them") and scope.visit.named.was_all
    if is_about_all and "all" in scope.prose():
        # The second release took the pronoun for the word "all" in the room's text.
        return handler in (act_on, act_with, examine)
    verb, *others = command.text.split()
    is_put = verb in ("put", "throw") and others[:1] != ["down"]  # This did not mean "drop" then.
    if handler is examine:
        return is_mentioned(scope, old_noun(scope, command))
    if handler in (act_on, act_with) or is_put:
        return used_nothing(scope, command.name, old_noun(scope, command))
    return handler is force


def used_nothing(scope: Scope, verb: str, noun: str) -> bool:
    """Whether the noun names no locked way, no item in sight, and nothing held but a light."""
    is_locked = not all(map(scope.visit.has_passed, locked_ways(scope, noun)))
    if is_locked or not noun or scope.things.mentioned(noun, scope.in_sight):
        return False
    if held := scope.things.mentioned(noun, scope.held):
        return scope.world.items[held[0]].light
    return verb != "open" or is_mentioned(scope, noun)


def is_mentioned(scope: Scope, noun: str) -> bool:
    is_in_prose = bool(words_of(noun)) and words_of(noun) <= scope.prose()
    return is_in_prose or bool(scope.things.mentioned(noun, scope.at_hand))


def old_noun(scope: Scope, command: Command) -> str:
    """In that release "it" was the item last taken or dropped, or else the first in sight."""
    first_in_sight = normal(scope.in_sight[0]) if scope.in_sight else "it"
    it = scope.visit.named.handled or first_in_sight
    return " ".join(it if bare(word) in ("it", "them") else word for word in command.noun.split())
