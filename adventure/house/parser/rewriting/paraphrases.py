"""Other ways to put a command, which are tried when it achieves nothing as it was typed.

Each function here knows one kind. It gives the commands to try, or none if the command is not of
its kind. These are sure to mean the same as what was typed. The less sure ones are in guesses.py.
"""

from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.rewriting.persons import with_receiver_last
from adventure.house.parser.rewriting.speech import with_listener
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import ARTICLES, bare, halves, shortened

AFTERTHOUGHTS = (" here", " back", " again", " now", " instead", " carefully", " closely")


def paraphrases(scope: Scope, command: Command) -> list[Command]:
    """The first kind that fits decides."""
    for kind in with_listener, with_plainer_verb, without_afterthought, whole_for_part, as_answer:
        if texts := kind(scope, command):
            return [parse(text) for text in texts]
    return []


def with_plainer_verb(scope: Scope, command: Command) -> list[str]:
    noun = command.noun
    if command.phrase == "remove" and scope.things.mentioned(noun, scope.loose):
        return [f"take {noun}"]  # "remove the cap", when it is not worn
    if command.name == "hang" and halves(noun).link:
        return [f"put {noun}"]  # "hang coat on hook"
    thing, has_article, gift = noun.rpartition(" a ")
    verb = gift.rpartition(" ")[2]
    if command.name == "give" and has_article and parse(verb).verb:
        return [f"{verb} {thing}"]  # "give the pump a good kick"
    reordered = with_receiver_last(scope, command)  # "offer Tom a nut"
    return [f"{command.name} {reordered}"] if reordered != noun else []


def without_afterthought(scope: Scope, command: Command) -> list[str]:
    """The command "open box again" is "open box"."""
    if command.noun.endswith(AFTERTHOUGHTS) and not scope.is_a_name(command.noun):
        return [f"{command.phrase} {command.noun.rpartition(' ')[0]}"]
    return []


def whole_for_part(scope: Scope, command: Command) -> list[str]:
    """The command "x back of the radio" is "x radio", if "back" is one of the radio's names."""
    part, _, whole = command.noun.partition(" of ")
    things = scope.things.match(whole, scope.at_hand)
    return [f"{command.phrase} {whole}"] if scope.things.match(part, things) else []


def as_answer(scope: Scope, command: Command) -> list[str]:
    """A riddle's answer may be typed as "echo", "an echo" or "say echo". Its rule has only one."""
    first_word = command.name
    answer = shortened(command.noun) if first_word in (*ARTICLES, "say") else bare(command.text)
    spellings = answer, f"a {answer}", f"an {answer}", f"the {answer}"
    return [text for text in spellings if text in scope.world.phrases and not parse(text).verb]
