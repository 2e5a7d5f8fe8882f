"""Finding the rule of a world that a command sets off.

A *fit* is a rule that applies here, with one of its phrases that is like the command. Of several,
the earliest in the world's file wins. A rule that *only speaks* changes nothing, so it must also be
about the right thing: the parrot's rule for "talk" does not answer "talk to Tom".
"""

from collections.abc import Iterable
from typing import NamedTuple

from adventure.house.parser.builtin.people import person_in
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.scope import Scope
from adventure.house.parser.verbs import SPEECH, VERBS
from adventure.house.parser.words import WITH, bare, halves
from adventure.house.state import Visit
from adventure.house.world import ANYTHING, Rule

# For each verb that is typed, a stock reply is looked for among the rules with these verbs.
STOCK_REPLIES = {
    "talk": ["ask", "talk"],
    "ask": ["ask", "talk"],
    "tell": ["tell", "ask", "talk"],
    "give": ["give"],
    "show": ["show", "give"],
}


class Fit(NamedTuple):
    """Fits are compared field by field, so min() gives the earliest rule and phrase."""

    rule_number: int
    phrase_number: int
    phrase: str
    rule: Rule

    @property
    def is_general(self) -> bool:
        """The phrase "*" fits any command, and a verb alone fits any noun."""
        return self.phrase == ANYTHING or self.phrase in VERBS


def fits_of(visit: Visit, phrases: Iterable[str]) -> list[Fit]:
    """For each phrase, the first rule that has it and applies here."""
    fits = []
    for phrase in phrases:
        if rule := visit.machine.rules.first(visit.position, visit.world.phrases[phrase]):
            fits.append(Fit(rule.number, rule.on.index(phrase), phrase, rule))
    return fits


def loose_fits(book: Phrasebook, scope: Scope, command: Command) -> list[Fit]:
    return fits_of(scope.visit, book.phrases_for_command(command, scope.at_hand, is_loose=True))


def fits_without_second_noun(book: Phrasebook, scope: Scope, command: Command) -> list[Fit]:
    """The command "open box with key" fits "open box", if the rule is about the key anyway."""
    first, link, second = halves(command.noun)
    if not link or command.name in SPEECH:
        return []
    among = scope.held if link in WITH else scope.at_hand  # What follows "with" has to be held.
    tools = set(scope.things.mentioned(second, among))
    tools -= set(scope.things.match(first, scope.at_hand))  # Nothing is its own tool.
    fits = []
    for fit in loose_fits(book, scope, command.about(first)):
        needed = {fact.item for fact in fit.rule.when if not fact.negated}
        if tools & (needed | things_named(book, fit.rule, skip=1)):
            fits.append(fit)
    return fits


def things_named(book: Phrasebook, rule: Rule, skip: int = 0) -> set[str]:
    """The things in all of a rule's phrases. With `skip=1`, each first noun is left out."""
    named: set[str] = set()
    for phrase in rule.on:
        for noun in book.gists[phrase].nouns[skip:]:
            named |= noun.things
    return named


def on_topic(book: Phrasebook, scope: Scope, command: Command, fits: list[Fit]) -> list[Fit]:
    """If the first rule is off topic, a later one may answer, but not one that changes anything."""
    if not fits or not is_off_topic(book, scope, command, min(fits)):
        return fits
    speaking = [fit for fit in fits if fit.rule.only_speaks]
    return [fit for fit in speaking if not is_off_topic(book, scope, command, fit)]


def is_off_topic(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> bool:
    """Whether a rule fits the words, but would only speak, and of something else."""
    if not fit.rule.only_speaks:
        return False
    if " about " in command.noun and is_an_order(scope, parse(fit.phrase)):
        return True  # "ask Tom about the open door" is not "ask Tom to open the door".
    if " about " in fit.phrase:
        return is_an_order(scope, command)  # "ask her to dance" is not "ask her about the dance".
    is_a_verb_alone = fit.phrase in VERBS
    return is_a_verb_alone and is_about_another_thing(book, scope, command, fit.rule)


def is_about_another_thing(book: Phrasebook, scope: Scope, command: Command, rule: Rule) -> bool:
    """A rule for "listen" and "feed parrot" is the parrot's, so "listen to radio" does not fit."""
    in_rule = things_named(book, rule)
    typed = scope.things.match(object_of(scope, command), scope.at_hand)
    both_name_things = bool(in_rule) and bool(typed)
    return both_name_things and in_rule.isdisjoint(typed)


def stock_reply(book: Phrasebook, scope: Scope, command: Command) -> Fit | None:
    """The rule for "ask Tom" answers "ask Tom about eggs", if no rule has that topic."""
    if command.name not in STOCK_REPLIES or command.noun.startswith("about "):
        return None
    nouns = book.gist(command, scope.at_hand).nouns
    if not nouns or is_an_order(scope, command):
        return None
    listener = nouns[0] if command.name in SPEECH else nouns[-1]  # It is last in "give egg to Tom".
    for verb in stock_verbs(scope, command):
        shorter = Command(VERBS[verb], verb, " ".join(listener.words))
        # The phrase must name the listener, so a verb alone and "*" are left out.
        fits = [fit for fit in loose_fits(book, scope, shorter) if book.gists[fit.phrase].nouns]
        if fits and min(fits).rule.only_speaks:
            return min(fits)
    return None


def stock_verbs(scope: Scope, command: Command) -> list[str]:
    """A person's own text for unknown topics is a better reply than their rule for "talk"."""
    verbs = STOCK_REPLIES[command.name]
    name = person_in(scope, command)
    if name and scope.world.people[name].otherwise:
        return [verb for verb in verbs if verb != "talk"]
    return verbs


def is_an_order(scope: Scope, command: Command) -> bool:
    """Examples are "ask Tom to sit" and "Tom, sit"."""
    words = scope.speech(command.noun).words
    if command.name in ("ask", "tell") and words.startswith("to "):
        return True
    return command.name == "tell" and parse(bare(words)).verb is not None


def object_of(scope: Scope, command: Command) -> str:
    """The words for the thing that a command is aimed at, which is never a topic or a quotation."""
    first, link, second = halves(command.noun)
    if command.name == "say":
        return second if link == "to" else ""
    if first.startswith("about "):
        return ""
    return scope.speech(first).listener or first
