"""The way into the parser: obey the commands on a line, one after the other."""

from adventure.core.lines import Line
from adventure.core.rules import Moves, Refusal, Remark
from adventure.house.names import normal
from adventure.house.narration.texts import worded
from adventure.house.parser.command import Unclear
from adventure.house.parser.grammar import split_line
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.readings import obey_command, remembered
from adventure.house.parser.results import Result, take_steps, together
from adventure.house.parser.rewriting.followups import completed
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare
from adventure.house.state import Visit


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
