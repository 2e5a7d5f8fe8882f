"""What "it", "them", "him" and "her" stand for.

A pronoun's literal meaning is whatever was named last. If the verb can do nothing with that, other
meanings are tried, so "take bone", "x dog" and then "drop it" drops the bone. A command with one
meaning chosen for each pronoun is a "reading".

The state's `named` remembers the thing that was named `last`, and the item that was last `handled`,
which means taken or dropped. `named_after` brings it up to date after each command.
"""

from collections.abc import Collection, Sequence
from itertools import islice, product

from adventure.house.names import is_take_or_drop, normal
from adventure.house.parser.builtin.carrying import EVERYTHING
from adventure.house.parser.builtin.senses import details
from adventure.house.parser.command import Command, Unclear
from adventure.house.parser.grammar import parse
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import ABOUT_THE_GAME, ON_FOOT, SPEECH, WITH_AN_ITEM
from adventure.house.parser.words import (
    LINKS,
    PARTICLES,
    PRONOUNS,
    WITH,
    bare,
    halves,
    shortened,
    stems,
    word_after,
)
from adventure.house.state import Named, Visit

# "him" and "her" never mean someone who has one of these titles, or one of these pronouns.
WRONG_TITLES = {"him": {"mrs", "ms", "miss", "madame", "aunt"}, "her": {"mr", "sir", "uncle"}}
WRONG_PRONOUNS = {"him": ("she", "they"), "her": ("he", "they")}
# These verbs do not change what the pronouns mean.
NAMING_NOTHING = (ON_FOOT - {"move"}) | ABOUT_THE_GAME | {"say"}
MAX_READINGS = 8


def readings(scope: Scope, command: Command) -> list[Command]:
    """The command with a name in place of each pronoun. The literal reading is the first."""
    if command.text in scope.world.phrases:
        return [command]
    words = command.noun.split()
    choices = [meanings(scope, command.name, words, place) for place in range(len(words))]
    return [command.about(" ".join(names)) for names in islice(product(*choices), MAX_READINGS)]


def meanings(scope: Scope, verb: str, words: list[str], place: int) -> list[str]:
    """What the word at this place may stand for. Any word but a pronoun stands for itself."""
    typed, following = words[place], word_after(words, place)
    word = bare(typed)
    if verb == "say" or word not in PRONOUNS or following == "all":  # "them all" is "everything".
        return [typed]
    if word in ("her", "that") and following not in ("", "and", *LINKS, *PARTICLES):
        # The word is a pronoun in "ask her why", but not in "take her shoes".
        someone = likeliest_person(scope, word) if place == 0 and verb in SPEECH else ""
        return [typed, someone] if someone else [typed]
    if word in ("him", "her"):
        someone = likeliest_person(scope, word) or word
        is_scenery = scope.things.match(someone, scope.scenery) and not is_person(scope, someone)
        return [word] if verb in SPEECH and is_scenery else [someone]
    them = scope.visit.named.them
    if word == "them" and them:
        # The verbs "take" and "drop" look the items up themselves, however many there are.
        return [typed if verb in ("take", "drop") else " and ".join(them[:MAX_OPTIONS])]
    if word == "them" and (verb in SPEECH or (verb in ("give", "show") and place > 0)):
        # In "ask them" and "give it to them", it can be one person whose pronoun is "they".
        they = [item for item in scope.items if pronoun_of(scope, item) == "they"]
        if len(they) == 1:
            return [normal(they[0])]
    if verb == "take":
        return things_to_take(scope, word)
    return things_to_use(scope, verb, words, place)


def things_to_take(scope: Scope, pronoun: str) -> list[str]:
    """Try what was named, then what was dropped, and then the one item that was just described."""
    named = scope.visit.named
    literal = named.last if scope.is_here(named.last) else pronoun
    is_held = scope.is_held(literal)
    # After "take key" and "north", "take it" is no longer about the key.
    names = [pronoun if is_held and has_moved_on(scope) else literal]
    if scope.things.match(named.handled, scope.loose):
        names.append(named.handled)
    described = [] if is_held else just_described(scope, literal)
    return [*names, normal(described[0])] if len(described) == 1 else names


def just_described(scope: Scope, noun: str) -> list[str]:
    """The items to take that the room shows, or that the description of the noun mentions."""
    if has_moved_on(scope):
        return scope.loose
    texts = [details(scope, thing) for thing in scope.things.match(noun, scope.at_hand)]
    return scope.things.mentioned(normal(" ".join(texts)), scope.loose)


def things_to_use(scope: Scope, verb: str, words: list[str], place: int) -> list[str]:
    """Where the verb needs something that is carried, "it" can also be a thing in hand."""
    named = scope.visit.named
    handled = named.handled if scope.is_held(named.handled) else ""
    literal = handled or bare(words[place])
    if scope.is_here(named.last):
        literal = named.last
    if literal == handled and scope.things.mentioned(" ".join(words), scope.held):
        # In "give the bone to it", "it" is also left out, and then means whatever bars the way.
        return [literal, ""]
    if not must_be_held(verb, words_before=set(words[:place])):
        return [literal]

    only_item = [normal(scope.held[0])] if verb == "drop" and len(scope.held) == 1 else []
    if named.last == named.handled:
        # Straight after "drop oar", "drop it" must not drop something else.
        return [literal, *only_item] if has_moved_on(scope) else [literal]
    in_hand = [name for name in (last_named(scope, scope.held), handled) if name]
    if not scope.visit.machine.active_rules:
        # The first release had no rules, and there "it" was always what was last handled.
        in_hand.reverse()
    return [literal, *in_hand, *only_item]


def must_be_held(verb: str, words_before: set[str]) -> bool:
    """The thing must be held in "give it" and "open box with it", but not in "give egg to it"."""
    is_first_noun = words_before.isdisjoint(LINKS)
    return (verb in WITH_AN_ITEM and is_first_noun) or not words_before.isdisjoint(WITH)


def has_moved_on(scope: Scope) -> bool:
    """Whether the last command was a walk, was undone, or had no noun, as "look" has none."""
    last = parse(scope.visit.said.command)
    return last.name in ON_FOOT or not last.noun or scope.visit.said.is_undone


def last_named(scope: Scope, things: Collection[str]) -> str:
    """The name by which one of these things was last spoken of."""
    for name in scope.visit.named.recent:
        if set(things).intersection(scope.things.match(name, scope.at_hand)):
            return name
    return ""


def likeliest_person(scope: Scope, pronoun: str = "") -> str:
    """The only person here, or else the one named last. With no person, a fixed item will do."""
    possible = [thing for thing in scope.at_hand if can_stand_for(scope, pronoun, thing)]
    people = [thing for thing in possible if thing in scope.people]
    fixed = [thing for thing in possible if thing in scope.in_sight and thing not in scope.loose]
    for things in people, fixed:
        if len(things) == 1:
            return scope.things.name_of(things[0])
        if name := last_named(scope, things):
            return name
    last = scope.visit.named.last
    could_be_last = pronoun and scope.things.match(last, possible) and not scope.is_held(last)
    return last if could_be_last else ""


def can_stand_for(scope: Scope, pronoun: str, thing: str) -> bool:
    first_word = stems(scope.things.name_of(thing))[:1]
    has_wrong_title = WRONG_TITLES.get(pronoun, set()).intersection(first_word)
    return not has_wrong_title and pronoun_of(scope, thing) not in WRONG_PRONOUNS.get(pronoun, ())


def pronoun_of(scope: Scope, thing: str) -> str:
    return scope.world.people[thing].pronoun if thing in scope.world.people else ""


def is_person(scope: Scope, noun: str) -> bool:
    return bool(scope.things.match(noun, scope.people))


def named_after(scope: Scope, command: Command, moves: Sequence[str], after: Visit) -> Named:
    """What the pronouns can mean once a command has been obeyed."""
    named = scope.visit.named
    handled = [move.partition(" ")[2] for move in moves if is_take_or_drop(move)]
    if items := tuple(normal(item) for item in handled if item in scope.world.items):
        return named.plus(items)._replace(handled=items[-1])
    if scope.world.is_classic or command.name in NAMING_NOTHING:
        return named

    first, _, second = halves(command.noun)
    now_held = set(after.carrying())
    # A new item in hand, or whoever was given something, is remembered as less recent than `first`.
    others = [normal(item) for item in now_held.difference(scope.held)]
    if is_person(scope, second):
        others += names_in(scope, second)
    for name in sorted(others):
        named = named.plus((name,))
    is_used_up = not now_held.issuperset(scope.things.match(first, scope.held))
    if is_used_up and scope.things.match(second, now_held):
        first = second  # After "put battery in torch", "it" is the torch.
    if names := names_in(scope, first):
        return named.plus(names)
    before = scope.visit.named  # The command named nothing, so "it" keeps its meaning.
    was_all = before.was_all or bare(first).partition(" ")[0] == "all"
    return named.plus(before.recent[:1])._replace(was_all=was_all)


def names_in(scope: Scope, noun: str) -> tuple[str, ...]:
    """The names to remember for a noun. Scenery keeps the name that the player used."""
    try:
        things = scope.find(noun)
    except Unclear:
        return (shortened(noun),)
    if things and not (things[0] in scope.scenery and scope.things.match(noun, things)):
        return tuple(map(scope.things.name_of, things))
    if things or (scope.is_in_prose(noun) and bare(noun) not in EVERYTHING):
        return (shortened(noun),)
    return ()
