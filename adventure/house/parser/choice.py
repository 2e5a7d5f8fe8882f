"""What one command comes to: a world's rule if one fits, and otherwise what its verb does."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from adventure.core.lines import Line
from adventure.core.rules import Remark
from adventure.core.text import listed
from adventure.house.actions.built_in import WAIT
from adventure.house.moves import make_move, move_and_news
from adventure.house.names import is_take_or_drop
from adventure.house.narration import deeds, places
from adventure.house.parser.builtin import people, queries, senses, things
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.grammar import parse
from adventure.house.parser.phrasebook import Phrasebook
from adventure.house.parser.scope import Scope
from adventure.house.parser.verbs import BUILT_IN_MOVES, SPEECH, VERBS
from adventure.house.parser.words import WITH, bare, halves, words_of
from adventure.house.prose import paragraphs
from adventure.house.state import Deed, Visit
from adventure.house.world import ANYTHING, Rule

# If no rule has what is said or given to someone, their rule for one of these verbs may answer.
FALLBACKS = {"ask": ("ask", "talk"), "tell": ("tell", "ask", "talk"), "talk": ("ask", "talk")}
FALLBACKS |= {"give": ("give",), "show": ("show", "give")}


class Result(NamedTuple):
    visit: Visit
    lines: Sequence[Line]
    moves: tuple[str, ...] = ()
    is_refused: bool = False
    stops: bool = False  # The rest of the line is not obeyed.
    source: Literal["verb", "general rule", "rule"] = "verb"  # A general rule fits any words.
    unclear: Unclear | None = None


class Fit(NamedTuple):
    """A rule that applies, and the phrase of it that fits. Earlier rules sort first."""

    number: int
    place: int
    phrase: str


def is_general(fit: Fit) -> bool:
    return fit.phrase == ANYTHING or fit.phrase in VERBS


def obey(book: Phrasebook, scope: Scope, command: Command) -> Result:
    try:
        result = by_rule_or_verb(book, scope, command)
    except Unclear as unclear:
        lines = paragraphs(unclear.text)
        is_refused = unclear.stops or unclear.gap is not None
        return Result(scope.visit, lines, (), is_refused, unclear.stops, unclear=unclear)
    if command.name == "talk" and result.source != "verb" and not result.visit.outcome:
        # A rule's greeting is followed by the topics, just as a plain "talk" is.
        after = Scope(result.visit, book.glossary)
        topics = people.topic_list(after, people.person_in(after, command))
        return result._replace(lines=[*result.lines, *topics])
    return result


def by_rule_or_verb(book: Phrasebook, scope: Scope, command: Command) -> Result:
    visit, text = scope.visit, command.text
    # A phrase typed as its author wrote it sets off its rule, whatever the verb would make of it.
    found = rules_with(visit, book.phrases_for(text)) if text in book.gists else []
    if found and command.name not in BUILT_IN_MOVES:
        return by_rule(book, scope, command, min(found))

    found += rules_with(visit, book.phrases_like(command, scope.at_hand))
    found += rules_for_shorter_command(book, scope, command)
    answer = by_verb(book, scope, command)
    if isinstance(answer, Steps):
        # A rule for anything, or for any "take", waits for the single moves.
        whole = [fit for fit in found if not (is_general(fit) and book.is_built_in(fit.phrase))]
        first_step = rules_with(visit, book.phrases_for(answer.moves[0]))
        if not whole or min(whole + first_step) in first_step:
            return take_steps(book, visit, answer.moves)
        return follow(visit, min(whole), text)
    if found and is_beside_the_point(book, scope, command, min(found)):
        remarks = [fit for fit in found if scope.world.rules[fit.number].only_speaks]
        found = [fit for fit in remarks if not is_beside_the_point(book, scope, command, fit)]
    if found:
        return by_rule(book, scope, command, min(found))
    if isinstance(answer, Unclear):
        raise answer
    if fit := fallback(book, scope, command):
        return follow(visit, fit, text)._replace(source="general rule")
    is_refused = not isinstance(answer, Remark)
    return Result(visit, answer.lines, (), is_refused, stops=is_refused)


def by_verb(book: Phrasebook, scope: Scope, command: Command) -> Answer | Unclear:
    try:
        if person := people.person_in(scope, command):
            return people.reply_of(scope, command, person)
        if command.verb:
            return things.with_a_thing(scope, command) or command.verb.handler(scope, command)
        if book.is_understood(command):
            return senses.idle(scope, command)
        return queries.puzzled(scope, command.text)
    except Unclear as unclear:
        return unclear


# Choosing a rule


def rules_with(visit: Visit, phrases: Iterable[str]) -> list[Fit]:
    """For each phrase, the first rule that has it and applies here."""
    found = []
    for phrase in phrases:
        if rule := visit.machine.first_rule(visit.position, visit.world.phrases[phrase]):
            found.append(Fit(rule.number, rule.on.index(phrase), phrase))
    return found


def rules_for_shorter_command(book: Phrasebook, scope: Scope, command: Command) -> list[Fit]:
    """The command "open box with key" fits "open box", if the rule is about the key anyway."""
    first, link, second = halves(command.noun)
    others = set(scope.things.mentioned(second, scope.held if link in WITH else scope.at_hand))

    def is_about_them(rule: Rule) -> bool:
        needed = {fact.item for fact in rule.when if not fact.negated}
        named = (noun.things for phrase in rule.on for noun in book.gists[phrase].nouns[1:])
        tools = others.difference(scope.things.match(first, scope.at_hand))
        return not tools.isdisjoint(needed.union(*named))

    if not others or command.name in SPEECH:
        return []
    shorter = rules_with(scope.visit, book.phrases_like(command.about(first), scope.at_hand))
    return [fit for fit in shorter if is_about_them(scope.world.rules[fit.number])]


def is_beside_the_point(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> bool:
    """Whether a rule fits the words, but would only speak, and of something else."""
    rule = scope.world.rules[fit.number]
    if not rule.only_speaks:
        return False
    if " about " in fit.phrase:
        return is_an_order(scope, command)  # "ask her to dance" is not "ask her about the dance".
    # A rule for both "listen" and "feed parrot" is about the parrot, and not about the wireless.
    theirs = {thing for text in rule.on for noun in book.gists[text].nouns for thing in noun.things}
    ours = scope.things.match(object_of(scope, command), scope.at_hand)
    return fit.phrase in VERBS and bool(theirs and ours) and theirs.isdisjoint(ours)


def is_an_order(scope: Scope, command: Command) -> bool:
    """Examples are "ask Tom to sit" and "Tom, sit"."""
    words = scope.addressed(command.noun)[1]
    if command.name in ("ask", "tell") and words.startswith("to "):
        return True
    return command.name == "tell" and parse(bare(words)).verb is not None


def by_rule(book: Phrasebook, scope: Scope, command: Command, fit: Fit) -> Result:
    """Obey a rule, unless the player may have meant something that it is not about."""
    written = () if command.text in book.gists else book.gists[fit.phrase].nouns
    for typed, theirs in zip(book.gist(command, scope.at_hand).nouns, written, strict=False):
        items = sorted(typed.things.intersection(scope.items))
        if len(items) > 1 and not theirs.things.issuperset(items):
            raise scope.which(" ".join(typed.words), items)
    # The parrot's rule for "talk" does not answer for a porter who is somewhere else.
    if fit.phrase in VERBS and scope.world.rules[fit.number].only_speaks:
        noun = object_of(scope, command)
        is_a_thing = scope.is_a_name(noun) or (command.name in SPEECH and words_of(noun))
        if is_a_thing and not (scope.things.mentioned(noun, scope.at_hand) or scope.is_here(noun)):
            raise scope.not_here(noun).in_passing(command.name not in BUILT_IN_MOVES)
    result = follow(scope.visit, fit, command.text)
    return result._replace(stops=command.name in BUILT_IN_MOVES and not result.moves)


def object_of(scope: Scope, command: Command) -> str:
    """The words for what a command is aimed at. Neither a topic nor what is said is that."""
    first, link, second = halves(command.noun)
    if command.name == "say":
        return second if link == "to" else ""
    return "" if first.startswith("about ") else scope.addressed(first)[0] or first


def fallback(book: Phrasebook, scope: Scope, command: Command) -> Fit | None:
    """A rule that only speaks, for "ask Tom" or "give Tom", answers for any topic or gift."""
    nouns, verbs = book.gist(command, scope.at_hand).nouns, FALLBACKS.get(command.name, ())
    someone = nouns[:1] if command.name in SPEECH else nouns[-1:]
    if not someone or command.noun.startswith("about ") or is_an_order(scope, command):
        return None
    person = scope.world.people.get(people.person_in(scope, command))
    if person and person.otherwise:  # That, and not their greeting, answers what they do not know.
        verbs = tuple(verb for verb in verbs if verb != "talk")
    for verb in verbs:
        shorter = Command(VERBS[verb], verb, " ".join(someone[0].words))
        phrases = book.phrases_like(shorter, scope.at_hand)
        with_nouns = (phrase for phrase in phrases if book.gists[phrase].nouns)
        fit = min(rules_with(scope.visit, with_nouns), default=None)
        if fit and scope.world.rules[fit.number].only_speaks:
            return fit
    return None


# Carrying it out


def follow(visit: Visit, fit: Fit, typed: str) -> Result:
    """Obey a rule. Its move is the phrase that fitted, which will always find it again."""
    move = typed if fit.phrase == ANYTHING else fit.phrase
    action = visit.machine.recorded(visit.position, move)
    assert action and action.rule
    if not visit.is_changed_by(action):
        lines = paragraphs(action.rule.say or "Nothing more happens.")
        return Result(visit, lines, source="general rule" if is_general(fit) else "rule")
    return Result(*make_move(visit, action), (move,), source="rule")


def take_steps(book: Phrasebook, visit: Visit, steps: Sequence[str]) -> Result:
    """Make built-in moves, until one of them fails or a rule steps in."""
    done: list[Deed] = []
    news: list[list[Line]] = []  # After each step, this is what happened by itself.
    stop = None
    for step in steps:
        action = visit.machine.action_for(visit.position, step)
        # A rule for "wait" may be obeyed many times over, if that is how its record will read.
        is_a_wait = (
            action
            and action is visit.machine.recorded(visit.position, step)
            and visit.machine.is_a_wait(action)
        )
        if action and action.rule and not (is_a_wait and step == WAIT.move):
            stop = follow(visit, min(rules_with(visit, book.phrases_for(step))), step.casefold())
            stop = stop._replace(stops=not stop.moves or step != steps[-1])
            if is_take_or_drop(step) and not stop.visit.outcome:
                stop = stop._replace(lines=[*stop.lines, *left_undone(visit, steps, step)])
        elif action:
            deed, visit, lines = move_and_news(visit, action)
            done.append(deed)
            news.append(lines)
        else:
            why = paragraphs(deeds.why_barred(visit, step))
            stop = Result(visit, why, is_refused=True, stops=True)
        if stop or visit.outcome or visit.position.room != done[-1].after.position.room:
            break
    say, moves = deeds.summary(done, news), tuple(steps[: len(done)])
    if stop:
        return stop._replace(lines=[*say, *stop.lines], moves=(*moves, *stop.moves))
    return Result(visit, say + places.ending(visit), moves)


def left_undone(visit: Visit, steps: Sequence[str], last: str) -> list[Line]:
    """Name the items that were not reached, because a rule ended a list of takes or drops."""
    verb, rest = last.partition(" ")[0], steps[steps.index(last) + 1 :]
    items = [visit.world.called(step.partition(" ")[2]) for step in rest if step.startswith(verb)]
    return [Line(f"You stop there, and do not {verb} {listed(items, 'or')}.")] if items else []
