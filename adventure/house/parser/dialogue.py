"""A line as part of a conversation: several commands, "it", "again", "oops" and answers."""

import re

from adventure.core.lines import Line
from adventure.core.rules import Meaning, Moves, Refusal, Remark
from adventure.house.acting import Result, follow, take_steps
from adventure.house.command import Unclear
from adventure.house.parser import BREAK, first_clause, parse
from adventure.house.pronouns import MAX_THEM, newly_named, with_names
from adventure.house.rulebook import Rulebook
from adventure.house.understanding import SINGLE_MOVES, understand
from adventure.house.visit import Said, Visit
from adventure.house.words import bare, matches, normal
from adventure.house.world import paragraphs


def interpret_line(book: Rulebook, visit: Visit, line: str) -> Meaning:
    """Its commands are obeyed until one is refused, and give one reply."""
    say: list[Line] = []
    moves: list[str] = []
    while True:
        clause, line = split(book, visit, line)
        if not bare(clause) and line:
            continue
        visit, lines, made, kind = obey_clause(book, visit, clause)
        say += lines
        moves += made
        if kind != "done" or visit.outcome or not bare(line):
            break
    if moves:
        return Moves(tuple(moves), say, state=visit)
    return Refusal(say, state=visit) if kind == "refused" else Remark(say, visit)


def split(book: Rulebook, visit: Visit, line: str) -> tuple[str, str]:
    if not re.search(BREAK, line) or normal(line) in book.written or visit.exact_move(line):
        return line, ""
    if (whole := parse(line)).name == "travel" and whole.noun in visit.world.room_named:
        return line, ""
    line, things = normal(line), visit.things()

    def is_command(text: str) -> bool:
        is_known = (is_understood(book, text) and text.strip() != "help") or text in ("again", "g")
        return is_known and not matches(text, visit.names(visit.carrying() + visit.in_sight()))

    someone, comma, order = line.partition(",")
    if comma and not is_understood(book, someone) and matches(someone, things):
        line = f"tell {someone} {order.strip().replace(',', '')}"  # "Bishop, sit"
    return first_clause(line, (name for names in things.values() for name in names), is_command)


def is_understood(book: Rulebook, text: str) -> bool:
    command = parse(text)
    return bool(command.verb or (book.written and command.phrase in book.own_verbs))


def obey_clause(book: Rulebook, visit: Visit, typed: str) -> Result:
    try:
        whole = completed(book, visit, normal(typed))
    except Unclear as unclear:
        return Result(visit, paragraphs(unclear.text), kind="refused")
    command = book.parsed(whole) if whole in book.written else with_names(visit, parse(whole))
    said = Said(command.text)
    try:
        if move := visit.exact_move(typed):
            result = take_steps(book, visit, [move])
        else:
            result = as_written(book, visit, whole) or understand(book, visit, command)
    except Unclear as unclear:
        said = Said(command.text, unclear.slip, unclear.about, unclear.options)
        result = Result(visit, paragraphs(unclear.text), kind="refused")
    named = newly_named(visit, command, result.moves)
    return result._replace(visit=result.visit._replace(said=said, named=named))


def as_written(book: Rulebook, visit: Visit, text: str) -> Result | None:
    """A phrase typed as its author wrote it sets off its rule, whatever the parser makes of it."""
    if text not in book.written or book.parsed(text).name in SINGLE_MOVES:
        return None
    phrase = book.first(visit.position, book.fitting(text, visit.position.room))
    return follow(book, visit, phrase, text) if phrase and phrase.text == text else None


def completed(book: Rulebook, visit: Visit, text: str) -> str:
    """The whole command, if these words only repeat, mend or finish the last one."""
    last, slip, about, options = visit.said
    if text in book.written:
        return text
    word, _, rest = bare(text).partition(" ")
    if word in ("again", "g") and not rest:
        if not last:
            raise Unclear("There is no command to repeat yet.")
        return last
    if word in ("oops", "o"):
        if not (slip and rest):
            raise Unclear('After a word that was not understood, "oops WORD" puts it right.')
        return replaced(last, slip, rest)
    if about is None or text in ("", "it"):
        return text
    if options and bare(text) in ("both", "all"):
        return replaced(last, about, " and ".join(map(normal, options[:MAX_THEM])))
    if options:
        names = visit.names if options[0] in visit.world.items else visit.room_names
        chosen = matches(bare(text).removesuffix(" one"), names(options))
        if not chosen:
            return text
        return replaced(last, about, normal(chosen[0]) if len(chosen) == 1 else text)
    is_answer = not is_understood(book, text) or matches(text, visit.names(visit.in_sight()))
    return replaced(last, about, text) if is_answer else text


def replaced(command: str, old: str, new: str) -> str:
    """The last place where the old words stand whole. With none, the new ones go at the end."""
    places = list(re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", command)) if old else []
    if not places:
        return f"{command} {new}"
    return command[: places[-1].start()] + new + command[places[-1].end() :]
