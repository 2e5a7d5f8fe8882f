"""What "it", "them", "him" and "her" stand for.

A pronoun most likely means whatever was named last. If the verb can do nothing with that, other
meanings are tried, so "take bone", "x dog" and then "drop it" drops the bone. So each function here
gives a list of meanings, with the likeliest first.

The state's `named` remembers the thing that was named `last`, and the item that was last `handled`,
which means taken or dropped. memory.py brings it up to date after each command.
"""

from itertools import islice, product

from adventure.house.names import normal
from adventure.house.parser.builtin.senses import details
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.rewriting.persons import (
    is_he_or_she,
    is_person,
    last_named,
    likeliest_person,
    pronoun_of,
)
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import ON_FOOT, SPEECH, WITH_AN_ITEM
from adventure.house.parser.words import (
    LINKS,
    PARTICLES,
    PRONOUNS,
    WITH,
    bare,
    is_plural,
    word_after,
)

MAX_READINGS = 8
AFTER_A_PRONOUN = {"", "and", "the", "a", "an", "my", "some", *LINKS, *PARTICLES}


def without_pronouns(scope: Scope, command: Command) -> list[Command]:
    """Each way to put a name in place of each pronoun in the command."""
    if command.text in scope.world.phrases or command.name == "say":
        return [command]
    words = command.noun.split()
    choices = [meanings(scope, command.name, words, place) for place in range(len(words))]
    return [command.about(" ".join(names)) for names in islice(product(*choices), MAX_READINGS)]


def likeliest_meaning(scope: Scope, command: Command) -> Command:
    return without_pronouns(scope, command)[0]


def meanings(scope: Scope, verb: str, words: list[str], place: int) -> list[str]:
    """What the word at this place may stand for. Any word but a pronoun stands for itself."""
    typed = words[place]
    word = bare(typed)
    following = word_after(words, place)
    if word not in PRONOUNS or following == "all":  # "them all" is "everything".
        return [typed]
    if word in ("her", "that") and following not in AFTER_A_PRONOUN:
        return [typed, *listener_before_noun(scope, verb, word, place)]
    if word in ("him", "her"):
        return [him_or_her(scope, verb, word)]
    if word == "them" and (names := them(scope, verb, typed, place)):
        return [names]
    if verb == "take":
        return things_to_take(scope, word)
    things = things_to_use(scope, verb, words, place)
    if word == "them":
        return [*things, *earlier_plurals(scope)]
    return [*instead_of_person(scope, verb, word), *things]


def earlier_plurals(scope: Scope) -> list[str]:
    """After "reach for the shoes" and "stand on the tins", "them" may still be the shoes."""
    return [
        name for name in scope.visit.named.recent[1:] if is_plural(name) and scope.is_here(name)
    ]


def listener_before_noun(scope: Scope, verb: str, word: str, place: int) -> list[str]:
    """The word "her" is no pronoun in "take her shoes", but it is one in "ask her why"."""
    starts_with_a_person = verb in (*SPEECH, "give", "show")
    someone = likeliest_person(scope, word) if place == 0 and starts_with_a_person else ""
    return [someone] if someone else []


def him_or_her(scope: Scope, verb: str, pronoun: str) -> str:
    """A statue can be "him" in "kick him", but not in "ask him about the egg"."""
    someone = likeliest_person(scope, pronoun) or pronoun
    is_scenery = scope.things.match(someone, scope.scenery) and not is_person(scope, someone)
    return pronoun if verb in SPEECH and is_scenery else someone


def them(scope: Scope, verb: str, typed: str, place: int) -> str:
    """The things that were last named together, or else one person whose pronoun is "they"."""
    if things := scope.visit.named.them:
        # The verbs "take" and "drop" look the items up themselves, however many there are.
        return typed if verb in ("take", "drop") else " and ".join(things[:MAX_OPTIONS])
    wants_a_person = verb in SPEECH or (verb in ("give", "show") and place > 0)
    they = [item for item in scope.items if pronoun_of(scope, item) == "they"]
    return normal(they[0]) if wants_a_person and len(they) == 1 else ""


def instead_of_person(scope: Scope, verb: str, pronoun: str) -> list[str]:
    """After "ask Mrs West about the bill", "it" is the bill, although she was named last."""
    recent = scope.visit.named.recent
    if pronoun != "it" or verb in SPEECH or len(recent) < 2:
        return []
    is_human = any(is_he_or_she(scope, one) for one in scope.things.match(recent[0], scope.at_hand))
    return [recent[1]] if is_human and scope.is_held(recent[1]) else []


def things_to_take(scope: Scope, pronoun: str) -> list[str]:
    """Try what was named, then what was dropped, and then the one item that was just described."""
    named = scope.visit.named
    likeliest = named.last if scope.is_here(named.last) else pronoun
    is_held = scope.is_held(likeliest)
    # After "take key" and "north", "take it" is no longer about the key.
    names = [pronoun if is_held and has_moved_on(scope) else likeliest]
    if scope.things.match(named.handled, scope.loose):
        names.append(named.handled)
    described = [] if is_held else just_described(scope, likeliest)
    return [*names, normal(described[0])] if len(described) == 1 else names


def just_described(scope: Scope, noun: str) -> list[str]:
    """The items to take that the room shows, or that the description of the noun mentions."""
    if has_moved_on(scope):
        return scope.loose
    texts = [details(scope, thing) for thing in scope.things.match(noun, scope.at_hand)]
    return scope.things.mentioned(normal(" ".join(texts)), scope.loose)


def things_to_use(scope: Scope, verb: str, words: list[str], place: int) -> list[str]:
    """Try what was named, or else what was just taken. Some verbs can also use what is in hand."""
    named = scope.visit.named
    just_taken = named.handled if scope.is_held(named.handled) else ""
    likeliest = named.last if scope.is_here(named.last) else just_taken or bare(words[place])
    if likeliest == just_taken and scope.things.mentioned(" ".join(words), scope.held):
        # In "give the bone to it", "it" is also left out, and then means whatever bars the way.
        return [likeliest, ""]
    if must_be_held(verb, words_before=set(words[:place])):
        return [likeliest, *others_in_hand(scope, verb, just_taken)]
    return [likeliest]


def must_be_held(verb: str, words_before: set[str]) -> bool:
    """The thing must be held in "give it" and "open box with it", but not in "give egg to it"."""
    is_first_noun = words_before.isdisjoint(LINKS)
    return (verb in WITH_AN_ITEM and is_first_noun) or not words_before.isdisjoint(WITH)


def others_in_hand(scope: Scope, verb: str, just_taken: str) -> list[str]:
    """The items in hand that were last named and last taken, and for "drop" the only one."""
    only_item = [normal(scope.held[0])] if verb == "drop" and len(scope.held) == 1 else []
    if scope.visit.named.last == scope.visit.named.handled:
        # Straight after "drop oar", "drop it" must not drop something else.
        return only_item if has_moved_on(scope) else []
    if scope.visit.machine.rules.active:
        names = [last_named(scope, scope.held), just_taken]
    else:  # Old scripts for worlds without rules count on this order.
        names = [just_taken, last_named(scope, scope.held)]
    return [name for name in names if name] + only_item


def has_moved_on(scope: Scope) -> bool:
    """Whether the last command was a walk, was undone, or had no noun, as "look" has none."""
    last = parse(scope.visit.said.command)
    return last.name in ON_FOOT or not last.noun or scope.visit.said.is_undone
