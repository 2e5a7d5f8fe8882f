"""Trying the *readings* of one command: the things that the player may have meant by it.

After "x dog", the likeliest reading of "drop it" is "drop dog", and another is "drop bone". To obey
a reading changes nothing, since it only gives a new state. So each is simply tried, until one
works. If none does, the most helpful of their replies is given.
"""

import re
from collections.abc import Iterable

from adventure.house.parser.choice import obey
from adventure.house.parser.command import Command
from adventure.house.parser.first_release import is_passed_over
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.results import Result, together
from adventure.house.parser.rewriting.guesses import guesses
from adventure.house.parser.rewriting.memory import named_after
from adventure.house.parser.rewriting.paraphrases import paraphrases
from adventure.house.parser.rewriting.persons import with_receiver_last
from adventure.house.parser.rewriting.pronouns import likeliest_meaning, without_pronouns
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import BUILT_IN_MOVES, QUERIES, SPEECH
from adventure.house.parser.words import bare, halves
from adventure.house.state import Said

LOOKS = ("examine", "search")


class Failures:
    """The readings that have been tried in vain, in order. The first is the likeliest."""

    def __init__(self) -> None:
        self.results: dict[Command, Result] = {}

    def note(self, reading: Command, result: Result) -> None:
        self.results.setdefault(reading, result)

    def most_helpful(self, scope: Scope) -> Command:
        """Prefer a guess that looks at a thing, then the author's words, then any known verb."""
        likeliest, *others = self.results
        looks = [one for one in others if one.name in LOOKS and not self.results[one].unclear]
        by_rules = [one for one in self.results if self.results[one].source == "general rule"]
        understood = [one for one in self.results if scope.understands(one)]
        return (looks or by_rules or understood or [likeliest])[-1]


def obey_command(book: Phrasebook, scope: Scope, command: Command) -> Result:
    """Try the command itself, then its paraphrases, and last of all the guesses."""
    failures = Failures()
    if result := first_that_works(book, scope, [command], failures):
        return result
    likeliest = likeliest_meaning(scope, command)
    if result := first_that_works(book, scope, paraphrases(scope, likeliest), failures):
        return result
    if result := obey_for_each(book, scope, likeliest):
        return result

    # A failure usually *stops* the later commands on the typed line. A guess may give a better
    # reply, but it must never stop a line that would have gone on.
    stops = failures.results[likeliest].stops and not is_passed_over(scope, command)
    if result := first_that_works(book, scope, guesses(scope, command), failures):
        if command.name in SPEECH:  # The guess has cut out words that "it" may still mean.
            result = remembered(scope, likeliest, result)
        return result._replace(stops=result.stops and stops)
    return best_failure(book, scope, command, failures)._replace(stops=stops)


def first_that_works(
    book: Phrasebook, scope: Scope, commands: Iterable[Command], failures: Failures
) -> Result | None:
    """Try each command with each meaning of its pronouns, and note those that fail."""
    for command in commands:
        has_clear_reply = False  # Once "it" has had one, no other meaning's failure replaces that.
        for number, reading in enumerate(without_pronouns(scope, command)):
            result = obey(book, scope, reading)
            if has_worked(reading, result):
                return remembered(scope, reading, result)
            if not has_clear_reply:
                failures.note(reading, result)
            if number == 0 and not result.unclear:
                has_clear_reply = True
    return None


def has_worked(reading: Command, result: Result) -> bool:
    is_an_answer = reading.name in QUERIES and not result.is_refused  # An example is "score".
    return bool(result.moves) or result.source == "rule" or is_an_answer


def best_failure(book: Phrasebook, scope: Scope, command: Command, failures: Failures) -> Result:
    reading = failures.most_helpful(scope)
    result = failures.results[reading]
    if reading != command and not scope.understands(reading) and result.unclear:
        # The reply "I don't understand" should quote any pronouns as they were typed.
        result = result._replace(lines=obey(book, scope, command).lines)
    return remembered(scope, reading, result)


def obey_for_each(book: Phrasebook, scope: Scope, command: Command) -> Result | None:
    """Obey "give egg and shoes to Ann" as two commands, since one may work without the other."""
    if command.name in (*BUILT_IN_MOVES, "combine", "say"):  # These read a list for themselves.
        return None
    first, link, second = halves(with_receiver_last(scope, command))
    nouns = [noun for noun in re.split(", ?| and ", first) if bare(noun)]
    is_a_list = 1 < len(nouns) <= MAX_OPTIONS and not scope.is_a_name(first)
    if not is_a_list or not all(map(scope.is_a_name, nouns)):
        return None
    results = []
    room = scope.visit.position.room
    for noun in nouns:
        results.append(obey_command(book, scope, command.about(f"{noun} {link} {second}".strip())))
        scope = Scope(results[-1].visit, book.glossary)
        if scope.visit.outcome or scope.visit.position.room != room:
            break
    return together(results)


def remembered(scope: Scope, command: Command, result: Result) -> Result:
    """Note in the state what was said, asked and named, for a later "again", answer or "it"."""
    said = Said(command.text)
    if unclear := result.unclear:
        said = Said(command.text, unclear.slip, unclear.question)
    named = named_after(scope, command, result.moves, result.visit)
    return result._replace(visit=result.visit._replace(said=said, named=named))
