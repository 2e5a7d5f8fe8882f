"""What one command comes to: a world's rule if one fits, and otherwise its verb's handler."""

from adventure.core.rules import Remark
from adventure.house import asking, finding, looking
from adventure.house.acting import Result, follow, take_steps
from adventure.house.command import Answer, Command, Steps, Unclear
from adventure.house.facts import carried_in
from adventure.house.rulebook import ANYTHING, Phrase, Rulebook, in_order
from adventure.house.verbs import VERBS
from adventure.house.visit import Visit
from adventure.house.words import halves, mentioned

SINGLE_MOVES = ("go", "take", "drop")
# If no rule has what is said or given to someone, one that only speaks may answer for them.
FALLBACKS = {"ask": ("ask", "talk"), "tell": ("tell", "ask", "talk"), "talk": ("ask", "talk")}
FALLBACKS |= {"give": ("give",), "show": ("show", "give")}


def understand(book: Rulebook, visit: Visit, command: Command) -> Result:
    """Raises `Unclear` if nothing can be made of it."""
    try:
        answer: Answer | Unclear = built_in(book, visit, command)
    except Unclear as unclear:
        answer = unclear
    phrases = phrases_for(book, visit, command) if book.written else []

    if isinstance(answer, Steps):
        # A rule for any move, or for any "take", waits for the single moves.
        whole = [p for p in phrases if p.text != ANYTHING]
        whole = [p for p in whole if p.action or command.name not in SINGLE_MOVES]
        first_step = book.fitting(answer.moves[0], visit.position.room)
        phrase = book.first(visit.position, in_order(whole + first_step))
        if phrase in whole and phrase not in first_step:
            return follow(book, visit, phrase, command.text)
        return take_steps(book, visit, answer.moves)

    if phrase := book.first(visit.position, phrases):
        ask_which(book, visit, command, phrase)
        result = follow(book, visit, phrase, command.text)
        is_put_off = command.name in SINGLE_MOVES and not result.moves
        return result._replace(kind="stopped") if is_put_off else result
    if isinstance(answer, Unclear):
        raise answer
    if book.written and (phrase := fallback(book, visit, command)):
        return follow(book, visit, phrase, command.text)
    return Result(visit, answer.lines, kind="done" if isinstance(answer, Remark) else "refused")


def built_in(book: Rulebook, visit: Visit, command: Command) -> Answer:
    if command.verb:
        return command.verb.handler(visit, command)
    if book.written and command.phrase in book.own_verbs:
        return looking.idle(visit, command)
    raise asking.puzzled(visit, command.text)


def phrases_for(book: Rulebook, visit: Visit, command: Command) -> list[Phrase]:
    """A rule that needs the key anyway takes "open box with key" for its "open box"."""
    things, room = visit.things(), visit.position.room
    phrases = book.matching(command, things, room)
    first, link, tool = halves(command.noun)
    if link in ("with", "using") and (held := mentioned(tool, visit.names(visit.carrying()))):
        shorter = book.matching(command._replace(noun=first), things, room)
        phrases += (p for p in shorter if set(held) & set(carried_in(p.rule.when)))
    if command.text in book.written:
        phrases += book.fitting(command.text, room)
    return in_order(phrases)


def ask_which(book: Rulebook, visit: Visit, command: Command, phrase: Phrase) -> None:
    """If the rule is about one of two things at hand, the player must say which they mean."""
    if not phrase.action or command.text in book.written:
        return
    near = set(visit.carrying() + visit.in_sight())
    typed = book.lexicon.action(command, visit.things())
    for noun, written in zip(typed.nouns, phrase.action.nouns, strict=False):
        if len(items := sorted(noun.things & near)) > 1 and not written.things.issuperset(items):
            raise finding.which(" ".join(noun.words), items)


def fallback(book: Rulebook, visit: Visit, command: Command) -> Phrase | None:
    things = visit.things()
    nouns = book.lexicon.action(command, things).nouns
    someone = nouns[-1:] if command.name in ("give", "show") else nouns[:1]
    for verb in FALLBACKS.get(command.name, ()) if someone else ():
        shorter = Command(VERBS[verb], verb, " ".join(someone[0].words))
        phrases = (p for p in book.matching(shorter, things, visit.position.room) if p.action)
        if (phrase := book.first(visit.position, phrases)) and phrase.rule.only_speaks:
            return phrase
    return None
