"""The choice of what answers a command: one of the world's rules, or a built-in verb.

A Fit is a rule that applies here and has a phrase like the command. The earliest in the world's
file, which is min(fits), is followed. If there is none, the verb answers. A rule that changes
nothing must also be about the right thing: the parrot's "talk" does not answer "talk to Tom".
"""

from adventure.core.rules import Remark
from adventure.house.parser.builtin import people, queries, senses, things
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.grammar import parse
from adventure.house.parser.phrasebook import Phrasebook
from adventure.house.parser.results import Fit, Result, fits_of, follow_rule, take_steps
from adventure.house.parser.scope import Scope
from adventure.house.parser.verbs import BUILT_IN_MOVES, SPEECH, VERBS
from adventure.house.parser.words import WITH, bare, halves, words_of
from adventure.house.prose import paragraphs
from adventure.house.world import Rule

# If no rule has the topic or the gift, a rule such as "ask Tom" or "give Tom" is Tom's stock reply.
# For each verb that is typed, the rules with these verbs are tried in turn.
STOCK_REPLIES = {
    "talk": ["ask", "talk"],
    "ask": ["ask", "talk"],
    "tell": ["tell", "ask", "talk"],
    "give": ["give"],
    "show": ["show", "give"],
}


def obey(book: Phrasebook, scope: Scope, command: Command) -> Result:
    """Carry out one command. If its meaning is unclear, the result says so."""
    try:
        result = by_rule_or_verb(book, scope, command)
    except Unclear as unclear:
        result = Result(scope.visit, paragraphs(unclear.text), stops=unclear.stops, unclear=unclear)
        return result._replace(is_refused=unclear.stops or unclear.gap is not None)
    if command.name == "talk" and result.source != "verb" and not result.visit.outcome:
        # A rule's greeting is followed by the list of topics, just as the verb's is.
        after = Scope(result.visit, book.glossary)
        topics = people.topic_list(after, people.person_in(after, command))
        return result._replace(lines=[*result.lines, *topics])
    return result


def by_rule_or_verb(book: Phrasebook, scope: Scope, command: Command) -> Result:
    visit, text = scope.visit, command.text
    # A phrase that is typed as its author wrote it sets off its rule at once. The exceptions are
    # "go", "take" and "drop", since an earlier rule may fit their first step.
    fits = fits_of(visit, book.phrases_for(text)) if text in scope.world.phrases else []
    if fits and command.name not in BUILT_IN_MOVES:
        return by_rule(book, scope, command, min(fits))

    fits += fits_of(visit, book.phrases_like(command, scope.at_hand))
    fits += fits_without_second_noun(book, scope, command)
    answer = by_verb(scope, command)
    if isinstance(answer, Steps):
        return by_rule_or_steps(book, scope, command, fits, answer)
    if fits and is_off_topic(book, scope, command, min(fits)):
        # A later rule may answer in its place, but only one that changes nothing either.
        fits = [fit for fit in fits if rule_of(scope, fit).only_speaks]
        fits = [fit for fit in fits if not is_off_topic(book, scope, command, fit)]
    if fits:
        return by_rule(book, scope, command, min(fits))
    if isinstance(answer, Unclear):
        raise answer
    if fit := stock_reply(book, scope, command):
        return follow_rule(visit, fit, text)._replace(source="general rule")
    is_refused = not isinstance(answer, Remark)
    return Result(visit, answer.lines, is_refused=is_refused, stops=is_refused)


def by_verb(scope: Scope, command: Command) -> Answer | Unclear:
    """What would come of the command if the world had no rules."""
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
    # A rule for "*", or for "take" alone, is not for the whole. It is tried at each step.
    for_whole = [fit for fit in fits if not (fit.is_general and book.is_built_in(fit.phrase))]
    if for_whole:
        for_first_step = fits_of(scope.visit, book.phrases_for(steps.moves[0]))
        if min(for_whole + for_first_step) not in for_first_step:
            return follow_rule(scope.visit, min(for_whole), command.text)
    return take_steps(book, scope.visit, steps.moves)


def by_rule(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> Result:
    """Follow a rule, unless the player may have meant something that it is not about."""
    if command.text not in scope.world.phrases:
        ask_if_ambiguous(book, scope, command, fit)
    is_a_move = command.name in BUILT_IN_MOVES
    if fit.phrase in VERBS and rule_of(scope, fit).only_speaks:
        # A rule for "listen" alone does not answer "listen to radio" when the radio is elsewhere.
        noun = object_of(scope, command)
        is_a_thing = scope.is_a_name(noun) or (command.name in SPEECH and words_of(noun))
        if is_a_thing and not (scope.things.mentioned(noun, scope.at_hand) or scope.is_here(noun)):
            raise scope.not_here(noun).harmless(not is_a_move)
    result = follow_rule(scope.visit, fit, command.text)
    return result._replace(stops=is_a_move and not result.moves)


def ask_if_ambiguous(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> None:
    """Ask which key is meant, if two are here and the rule is about only one of them."""
    typed_nouns = book.gist(command, scope.at_hand).nouns
    for typed, written in zip(typed_nouns, book.gists[fit.phrase].nouns, strict=False):
        items = sorted(typed.things.intersection(scope.items))
        if len(items) > 1 and not written.things.issuperset(items):
            raise scope.which(" ".join(typed.words), items)


def fits_without_second_noun(book: Phrasebook, scope: Scope, command: Command) -> list[Fit]:
    """The command "open box with key" fits "open box", if the rule is about the key anyway."""
    first, link, second = halves(command.noun)
    if not link or command.name in SPEECH:
        return []
    tools = set(scope.things.mentioned(second, scope.held if link in WITH else scope.at_hand))
    tools -= set(scope.things.match(first, scope.at_hand))
    fits = []
    for fit in fits_of(scope.visit, book.phrases_like(command.about(first), scope.at_hand)):
        rule = rule_of(scope, fit)
        needed = {fact.item for fact in rule.when if not fact.negated}
        if tools & (needed | things_named(book, rule, skip=1)):
            fits.append(fit)
    return fits


def is_off_topic(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> bool:
    """Whether a rule fits the words, but would only speak, and of something else."""
    rule = rule_of(scope, fit)
    if not rule.only_speaks:
        return False
    if " about " in fit.phrase:
        return is_an_order(scope, command)  # "ask her to dance" is not "ask her about the dance".
    # A rule for both "listen" and "feed parrot" is about the parrot, and not about the radio.
    in_rule = things_named(book, rule)
    typed = scope.things.match(object_of(scope, command), scope.at_hand)
    return fit.phrase in VERBS and bool(in_rule and typed) and in_rule.isdisjoint(typed)


def stock_reply(book: Phrasebook, scope: Scope, command: Command) -> Fit | None:
    """The rule for "ask Tom" answers "ask Tom about eggs", if no rule has that topic."""
    if command.name not in STOCK_REPLIES or command.noun.startswith("about "):
        return None
    nouns = book.gist(command, scope.at_hand).nouns
    if not nouns or is_an_order(scope, command):
        return None
    listener = nouns[0] if command.name in SPEECH else nouns[-1]  # It is last in "give egg to Tom".
    person = scope.world.people.get(people.person_in(scope, command))
    for verb in STOCK_REPLIES[command.name]:
        if verb == "talk" and person and person.otherwise:
            continue  # The person's own text for unknown topics is better than their greeting.
        shorter = Command(VERBS[verb], verb, " ".join(listener.words))
        phrases = book.phrases_like(shorter, scope.at_hand)
        fits = fits_of(scope.visit, [phrase for phrase in phrases if book.gists[phrase].nouns])
        if fits and rule_of(scope, min(fits)).only_speaks:
            return min(fits)
    return None


def rule_of(scope: Scope, fit: Fit) -> Rule:
    return scope.world.rules[fit.rule_number]


def things_named(book: Phrasebook, rule: Rule, skip: int = 0) -> set[str]:
    """The things in all of a rule's phrases. With `skip=1`, each first noun is left out."""
    named: set[str] = set()
    for phrase in rule.on:
        for noun in book.gists[phrase].nouns[skip:]:
            named |= noun.things
    return named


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
