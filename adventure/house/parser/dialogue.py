"""The way into the parser: obey the commands on a line, one after the other.

A command can have several "readings". After "x dog", the literal reading of "drop it" is "drop
dog", and another is "drop bone". They are tried in order, and the first that works is the one that
counts.
"""

import re
from collections.abc import Sequence

from adventure.core.lines import Line
from adventure.core.rules import Moves, Refusal, Remark
from adventure.house.names import normal
from adventure.house.narration.texts import worded
from adventure.house.parser.choice import obey
from adventure.house.parser.command import Command, Unclear
from adventure.house.parser.first_release import is_passed_over
from adventure.house.parser.grammar import parse, split_line
from adventure.house.parser.phrasebook import Phrasebook
from adventure.house.parser.results import Result, take_steps
from adventure.house.parser.rewriting import pronouns
from adventure.house.parser.rewriting.followups import completed
from adventure.house.parser.rewriting.paraphrases import close_paraphrases, loose_paraphrases
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import BUILT_IN_MOVES
from adventure.house.parser.words import bare, halves
from adventure.house.state import Said, Visit


def interpret_line(book: Phrasebook, visit: Visit, line: str) -> Moves | Remark | Refusal:
    """Obey the line's commands until one of them stops it, and give one reply for them all."""
    results: list[Result] = []
    while True:
        scope = Scope(visit, book.glossary)
        typed, line = split_line(scope, line)
        if line and not bare(typed):
            continue  # There was nothing between two full stops.
        result = obey_typed(book, scope, typed)
        visit, lines = worded(result.visit, result.lines)
        results.append(result._replace(lines=lines))
        if result.stops or visit.outcome or not bare(line):
            break
    whole = together(results)
    if whole.moves:
        return Moves(whole.moves, whole.lines, state=visit)
    return Refusal(whole.lines, state=visit) if whole.is_refused else Remark(whole.lines, visit)


def obey_typed(book: Phrasebook, scope: Scope, typed: str) -> Result:
    """Obey one command as it was typed, which may be "again" or the answer to a question."""
    try:
        text = completed(scope, normal(typed))
    except Unclear as unclear:
        return Result(scope.visit, [Line(unclear.text)], is_refused=True, stops=True)
    # A move that is spelt out, such as "north" or "take lamp", has no other reading.
    move = scope.visit.exact_move(typed)
    if move and text == normal(typed):
        return remembered(scope, book.parsed(text), take_steps(book, scope.visit, [move]))
    return obey_command(book, scope, book.parsed(text))


def obey_command(book: Phrasebook, scope: Scope, command: Command) -> Result:
    """Try the readings of a command, from the most literal to the loosest."""
    literal, *others = pronouns.readings(scope, command)
    first = obey(book, scope, literal)
    if has_worked(first):
        return remembered(scope, literal, first)

    failures = {literal: first}
    for reading in [*others, *map(parse, close_paraphrases(scope, literal))]:
        result = obey(book, scope, reading)
        if has_worked(result):
            return remembered(scope, reading, result)
        # If "it" has had a clear reply, the failure of another meaning does not replace that.
        if first.unclear or reading not in others:
            failures.setdefault(reading, result)
    if result_for_each := obey_for_each(book, scope, literal):
        return result_for_each

    # A looser reading may give a better reply, but it never stops a line that would have gone on.
    stops = first.stops and not is_passed_over(scope, command)
    for reading in map(parse, loose_paraphrases(scope, literal)):
        result = obey(book, scope, reading)
        if has_worked(result):
            return remembered(scope, reading, result._replace(stops=result.stops and stops))
        failures.setdefault(reading, result)

    if literal != command and not scope.understands(command):
        # "I don't understand" quotes the pronouns as they were typed.
        failures[literal] = first._replace(lines=obey(book, scope, command).lines)
    # Nothing has worked. The reply is the last that a rule gave, or else the last of all.
    by_rules = [reading for reading in failures if failures[reading].source == "general rule"]
    best = by_rules[-1] if by_rules else list(failures)[-1]
    return remembered(scope, best, failures[best]._replace(stops=stops))


def has_worked(result: Result) -> bool:
    return bool(result.moves) or result.source == "rule"


def obey_for_each(book: Phrasebook, scope: Scope, command: Command) -> Result | None:
    """Obey "give egg and shoes to Ann" as two commands, since one may work without the other."""
    first, link, second = halves(command.noun)
    nouns = [noun for noun in re.split(", ?| and ", first) if bare(noun)]
    takes_a_list = command.name in (*BUILT_IN_MOVES, "combine", "say")
    if takes_a_list or not 1 < len(nouns) <= MAX_OPTIONS:
        return None
    if scope.is_a_name(first) or not all(map(scope.is_a_name, nouns)):
        return None
    results = []
    room = scope.visit.position.room
    for noun in nouns:
        results.append(obey_command(book, scope, command.about(f"{noun} {link} {second}".strip())))
        scope = Scope(results[-1].visit, book.glossary)
        if scope.visit.outcome or scope.visit.position.room != room:
            break
    return together(results)


def together(results: Sequence[Result]) -> Result:
    """The last result, with the lines and the moves of them all."""
    lines = [line for result in results for line in result.lines]
    moves = tuple(move for result in results for move in result.moves)
    return results[-1]._replace(lines=lines, moves=moves)


def remembered(scope: Scope, command: Command, result: Result) -> Result:
    """Note in the state what was said, asked and named, for a later "again", answer or "it"."""
    said = Said(command.text)
    if unclear := result.unclear:
        said = Said(command.text, unclear.slip, unclear.gap, unclear.options)
    named = pronouns.named_after(scope, command, result.moves, result.visit)
    return result._replace(visit=result.visit._replace(said=said, named=named))
