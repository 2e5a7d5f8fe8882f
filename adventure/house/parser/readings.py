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
from adventure.house.parser.rewriting.persons import is_person
from adventure.house.parser.rewriting.pronouns import likeliest_meaning, without_pronouns
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import BUILT_IN_MOVES, QUERIES, SPEECH
from adventure.house.parser.words import bare, halves
from adventure.house.state import Said

Failures = dict[Command, Result]  # These readings have been tried, in this order.


def obey_command(book: Phrasebook, scope: Scope, command: Command) -> Result:
    """Try the command itself, then its paraphrases, and last of all the guesses."""
    failures: Failures = {}
    if result := first_that_works(book, scope, [command], failures):
        return result
    likeliest = likeliest_meaning(scope, command)
    if result := first_that_works(book, scope, paraphrases(scope, likeliest), failures):
        return result
    if result := obey_for_each(book, scope, likeliest):
        return result

    # A guess may give a better reply, but it never stops a line that would have gone on.
    stops = failures[likeliest].stops and not is_passed_over(scope, command)
    if result := first_that_works(book, scope, guesses(scope, command), failures):
        if command.name in SPEECH:  # The guess has cut out words that "it" may still mean.
            result = remembered(scope, likeliest, result)
        return result._replace(stops=result.stops and stops)

    if likeliest != command and not scope.understands(command):
        # The reply "I don't understand" should quote the pronouns as they were typed.
        failures[likeliest] = failures[likeliest]._replace(lines=obey(book, scope, command).lines)
    return best_failure(scope, failures)._replace(stops=stops)


def first_that_works(
    book: Phrasebook, scope: Scope, commands: Iterable[Command], failures: Failures
) -> Result | None:
    """Try each command with each meaning of its pronouns, and note those that fail."""
    for command in commands:
        readings = without_pronouns(scope, command)
        for reading in readings:
            result = obey(book, scope, reading)
            if has_worked(reading, result):
                return remembered(scope, reading, result)
            # If "it" has had a clear reply, the failure of another meaning must not replace that.
            if reading == readings[0] or failures[readings[0]].unclear:
                failures.setdefault(reading, result)
    return None


def has_worked(reading: Command, result: Result) -> bool:
    is_an_answer = reading.name in QUERIES and not result.is_refused  # An example is "score".
    return bool(result.moves) or result.source == "rule" or is_an_answer


def best_failure(scope: Scope, failures: Failures) -> Result:
    """The last reply that the author wrote, or else the last that understood its verb."""
    understood = [reading for reading in failures if scope.understands(reading)]
    by_rules = [reading for reading in failures if failures[reading].source == "general rule"]
    as_typed = list(failures)[:1]
    best = (by_rules or understood or as_typed)[-1]
    return remembered(scope, best, failures[best])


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


def with_receiver_last(scope: Scope, command: Command) -> str:
    """The noun of "give Ann the egg and the shoes" becomes "the egg and the shoes to Ann"."""
    receiver, gifts = scope.speech(command.noun)
    is_a_gift = command.name in ("give", "show") and not gifts.startswith(("and ", "to "))
    return f"{gifts} to {receiver}" if is_a_gift and is_person(scope, receiver) else command.noun


def remembered(scope: Scope, command: Command, result: Result) -> Result:
    """Note in the state what was said, asked and named, for a later "again", answer or "it"."""
    said = Said(command.text)
    if unclear := result.unclear:
        said = Said(command.text, unclear.slip, unclear.question)
    named = named_after(scope, command, result.moves, result.visit)
    return result._replace(visit=result.visit._replace(said=said, named=named))
