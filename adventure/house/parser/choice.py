"""The choice of what answers a command. The first of these that can answer does so:

1. a rule whose phrase has been typed just as its author wrote it;
2. the moves of a built-in verb, such as "take lamp", unless a rule takes their place;
3. a rule with a phrase that is like the command;
4. a rule with a person's stock reply, such as "Tom shrugs.";
5. the built-in verb's own reply.

A *fit* is a rule that applies here, with its phrase. Of several, min(fits) is the earliest.
"""

from adventure.core.rules import Remark
from adventure.house.parser.absent import not_here
from adventure.house.parser.builtin import people, queries, senses, things
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.phrases.fits import (
    Fit,
    fits_of,
    fits_without_second_noun,
    loose_fits,
    object_of,
    on_topic,
    stock_reply,
)
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.results import Result, follow_rule, take_steps
from adventure.house.parser.scope import Scope
from adventure.house.parser.verbs import BUILT_IN_MOVES, SPEECH, VERBS
from adventure.house.parser.words import words_of
from adventure.house.prose import paragraphs


def obey(book: Phrasebook, scope: Scope, command: Command) -> Result:
    """Carry out one command. If its meaning is unclear, the result says so."""
    try:
        result = by_rule_or_verb(book, scope, command)
    except Unclear as unclear:
        result = Result(scope.visit, paragraphs(unclear.text), stops=unclear.stops, unclear=unclear)
        return result._replace(is_refused=unclear.stops or unclear.question is not None)
    if command.name == "talk" and result.source != "verb" and not result.visit.outcome:
        # A rule's greeting is followed by the list of topics, just as the verb's is.
        after = Scope(result.visit, book.glossary)
        topics = people.topic_list(after, people.person_in(after, command))
        return result._replace(lines=[*result.lines, *topics])
    return result


def by_rule_or_verb(book: Phrasebook, scope: Scope, command: Command) -> Result:
    """Try the five kinds of answer in turn."""
    exact = exact_fits(book, scope, command)
    # "go", "take" and "drop" wait for step 2, since an earlier rule may fit their first move.
    if exact and command.name not in BUILT_IN_MOVES:  # 1
        return by_rule(book, scope, command, min(exact))

    fits = exact + loose_fits(book, scope, command) + fits_without_second_noun(book, scope, command)
    answer = by_verb(scope, command)
    if isinstance(answer, Steps):  # 2
        return by_rule_or_steps(book, scope, command, fits, answer)
    if relevant := on_topic(book, scope, command, fits):  # 3
        return by_rule(book, scope, command, min(relevant))
    if isinstance(answer, Unclear):
        raise answer
    if fit := stock_reply(book, scope, command):  # 4
        return follow_rule(scope.visit, fit, command.text)._replace(source="general rule")
    is_refused = not isinstance(answer, Remark)  # 5
    return Result(scope.visit, answer.lines, is_refused=is_refused, stops=is_refused)


def exact_fits(book: Phrasebook, scope: Scope, command: Command) -> list[Fit]:
    if command.text not in scope.world.phrases:
        return []
    return fits_of(scope.visit, book.phrases_for_move(command.text))


def by_verb(scope: Scope, command: Command) -> Answer | Unclear:
    """What would come of the command if the world had no rules.

    An Unclear is returned and not raised, since a rule may yet make sense of the command.
    """
    try:
        if person := people.person_in(scope, command):
            return people.reply_of(scope, command, person)
        if command.verb:
            return things.answer(scope, command) or command.verb.handler(scope, command)
        if scope.understands(command):
            return senses.idle(scope, command)
        return queries.not_understood(scope, command.text)
    except Unclear as unclear:
        return unclear


def by_rule_or_steps(
    book: Phrasebook, scope: Scope, command: Command, fits: list[Fit], steps: Steps
) -> Result:
    """A rule for the whole of "take all" comes first, unless the first step has an earlier rule."""
    for_whole = [fit for fit in fits if not is_for_each_step(book, fit)]
    if for_whole:
        for_first_step = fits_of(scope.visit, book.phrases_for_move(steps.moves[0]))
        first_step_has_earlier_rule = any(fit <= min(for_whole) for fit in for_first_step)
        if not first_step_has_earlier_rule:
            return follow_rule(scope.visit, min(for_whole), command.text)
    return take_steps(book, scope.visit, steps.moves)


def is_for_each_step(book: Phrasebook, fit: Fit) -> bool:
    """A rule for "*", or for "take", "drop" or "go" alone, is tried as each move is made."""
    return fit.is_general and book.is_built_in(fit.phrase)


def by_rule(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> Result:
    """Follow a rule, unless the player may have meant something that it is not about."""
    if command.text not in scope.world.phrases:
        ask_if_ambiguous(book, scope, command, fit)
    wanted_a_move = command.name in BUILT_IN_MOVES
    # A rule for "listen" alone does not answer "listen to radio" when the radio is elsewhere.
    if fit.phrase in VERBS and fit.rule.only_speaks and is_aimed_at_nothing(scope, command):
        raise not_here(scope, object_of(scope, command), stops=wanted_a_move)
    result = follow_rule(scope.visit, fit, command.text)
    # The later commands on the typed line may count on that move, so without it they are stopped.
    return result._replace(stops=wanted_a_move and not result.moves)


def is_aimed_at_nothing(scope: Scope, command: Command) -> bool:
    """Whether the command names a thing or a listener that is not here."""
    noun = object_of(scope, command)
    if scope.things.mentioned(noun, scope.at_hand) or scope.is_here(noun):
        return False
    names_a_listener = command.name in SPEECH and bool(words_of(noun))
    return names_a_listener or scope.is_a_name(noun)


def ask_if_ambiguous(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> None:
    """Ask which key is meant, if two are here and the rule is about only one of them."""
    typed_nouns = book.gist(command, scope.at_hand).nouns
    for typed, written in zip(typed_nouns, book.gists[fit.phrase].nouns, strict=False):
        items = sorted(typed.things.intersection(scope.items))
        if len(items) > 1 and not written.things.issuperset(items):
            raise scope.which(" ".join(typed.words), items)
