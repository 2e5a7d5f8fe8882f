"""What "it", "them", "him" and "her" stand for.

The literal meaning is whatever was named last. If the verb can do nothing with that, other meanings
are tried, so "x dog" and then "drop it" drops the bone.
"""

from collections.abc import Iterable, Sequence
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
)
from adventure.house.state import Named, Visit

# A pronoun never means someone who has one of these titles.
WRONG_TITLES = {"him": {"mrs", "ms", "miss", "madame", "aunt"}, "her": {"mr", "sir", "uncle"}}
WRONG_PRONOUNS = {"him": ("she", "they"), "her": ("he", "they")}
MAX_READINGS = 8


def readings(scope: Scope, command: Command) -> list[Command]:
    """The command with a name in place of each pronoun. The literal reading is the first."""
    words = command.noun.split()
    choices = (meanings(scope, command.name, words, place) for place in range(len(words)))
    return [command.about(" ".join(names)) for names in islice(product(*choices), MAX_READINGS)]


def meanings(scope: Scope, verb: str, words: list[str], place: int) -> list[str]:
    """What the word at this place may stand for. If that is nothing, it is left for the verb."""
    typed, following = words[place], "".join(words[place + 1 : place + 2])
    word, named = bare(typed), scope.visit.named
    if verb == "say" or word not in PRONOUNS or following == "all":
        return [typed]
    if word in ("her", "that") and following not in ("", "and", *LINKS, *PARTICLES):
        # Compare "take her shoes" with "ask her why".
        return [typed, person(scope, word) or typed] if place == 0 and verb in SPEECH else [typed]
    if word in ("him", "her"):
        someone = person(scope, word)
        is_scenery = scope.things.match(someone, scope.scenery) and not is_person(scope, someone)
        return [word if verb in SPEECH and is_scenery else someone or word]
    if word == "them" and named.them:
        # "take" and "drop" can deal with any number.
        return [typed if verb in ("take", "drop") else " and ".join(named.them[:MAX_OPTIONS])]
    if word == "them" and verb in (*SPEECH, "give", "show"):
        they = [
            name
            for name in scope.items
            if (one := scope.world.people.get(name)) and one.pronoun == "they"
        ]
        if len(they) == 1 and (verb in SPEECH or place):
            return [normal(they[0])]
    if verb == "take":
        return things_to_take(scope, word)
    handled = named.handled if scope.things.match(named.handled, scope.held) else ""
    literal = named.last if scope.is_here(named.last) else handled or word
    before = set(words[:place])
    if literal == handled and scope.things.mentioned(" ".join(words), scope.held):
        return [literal, ""]  # In "give the bone to it", "it" can be whatever bars the way.
    is_tool = (verb in WITH_AN_ITEM and before.isdisjoint(LINKS)) or not before.isdisjoint(WITH)
    return [literal, *things_in_hand(scope, verb, handled)] if is_tool else [literal]


def things_to_take(scope: Scope, pronoun: str) -> list[str]:
    """The only item in sight is meant only if the player has just read about it."""
    named = scope.visit.named
    last = named.last if scope.is_here(named.last) else pronoun
    if scope.things.match(last, scope.held):
        names, listed = [pronoun if has_moved_on(scope) else last], []
    elif has_moved_on(scope):
        names, listed = [last], scope.loose
    else:
        shown = (details(scope, thing) for thing in scope.things.match(last, scope.at_hand))
        names, listed = [last], scope.things.mentioned(normal(" ".join(shown)), scope.loose)
    if scope.things.match(named.handled, scope.loose):
        names.append(named.handled)
    return [*names, normal(listed[0])] if len(listed) == 1 else names


def things_in_hand(scope: Scope, verb: str, handled: str) -> list[str]:
    named = scope.visit.named
    only = [normal(scope.held[0])] if verb == "drop" and len(scope.held) == 1 else []
    if named.last == named.handled:
        # Straight after "drop oar", another "drop it" must not drop something else.
        return only if has_moved_on(scope) else []
    names = [latest(scope, scope.held), handled]
    if not scope.visit.machine.active_rules:
        names.reverse()  # In the first release, "it" was always what was last handled.
    return [name for name in names + only if name]


def has_moved_on(scope: Scope) -> bool:
    """Whether the last command was a walk, was about nothing, as "look" is, or was undone."""
    last = parse(scope.visit.said.command)
    return last.name in ON_FOOT or not last.noun or scope.visit.said.is_undone


def latest(scope: Scope, things: Iterable[str]) -> str:
    """The name by which one of these things was last spoken of."""
    things = set(things)
    for name in scope.visit.named.recent:
        if things.intersection(scope.things.match(name, scope.at_hand)):
            return name
    return ""


def is_person(scope: Scope, name: str) -> bool:
    return bool(scope.things.match(name, scope.people))


def person(scope: Scope, pronoun: str = "") -> str:
    """Whoever is the only one here, or else was named last. Failing that, anything fixed."""
    names, titles = scope.things.names, WRONG_TITLES.get(pronoun, set())
    candidates = [thing for thing in scope.at_hand if titles.isdisjoint(stems(names[thing][0])[:1])]
    wrong = WRONG_PRONOUNS.get(pronoun, ())
    ruled_out = {name for name, one in scope.world.people.items() if one.pronoun in wrong}
    candidates = [thing for thing in candidates if thing not in ruled_out]
    people = [thing for thing in candidates if thing in scope.people]
    fixed = [thing for thing in candidates if thing in scope.in_sight and thing not in scope.loose]
    for things in people, fixed:
        if len(things) == 1:
            return names[things[0]][0]
        if name := latest(scope, things):
            return name
    last = scope.visit.named.last
    is_possible = scope.things.match(last, candidates) and not scope.things.match(last, scope.held)
    return last if pronoun and is_possible else ""


def named_after(scope: Scope, command: Command, moves: Sequence[str], after: Visit) -> Named:
    """What the pronouns mean once a command has been given in this scope."""
    named = scope.visit.named
    handled = (move.partition(" ")[2] for move in moves if is_take_or_drop(move))
    if items := tuple(normal(item) for item in handled if item in scope.world.items):
        return named.plus(items)._replace(handled=items[-1])
    if scope.world.is_classic or command.name in (ON_FOOT - {"move"}) | ABOUT_THE_GAME | {"say"}:
        return named
    first, _, second = halves(command.noun)
    # Whatever came to hand, and whoever was given something, are named too, but not last.
    others = [normal(item) for item in set(after.carrying()).difference(scope.held)]
    if is_person(scope, second):
        others += names_in(scope, second)
    for name in sorted(others):
        named = named.plus((name,))
    is_used_up = set(scope.things.match(first, scope.held)).difference(after.carrying())
    if is_used_up and scope.things.match(second, after.carrying()):
        first = second  # After "put battery in torch", "it" is the torch.
    if names := names_in(scope, first):
        return named.plus(names)
    was_all = scope.visit.named.was_all or bare(first).partition(" ")[0] == "all"
    return named.plus(scope.visit.named.recent[:1])._replace(was_all=was_all)


def names_in(scope: Scope, noun: str) -> tuple[str, ...]:
    """The names to remember for a noun. Scenery keeps the name that the player used."""
    try:
        things = scope.find(noun)
    except Unclear:
        return (shortened(noun),)
    if things and not (things[0] in scope.scenery and scope.things.match(noun, things)):
        return tuple(scope.things.names[thing][0] for thing in things)
    is_a_thing = scope.is_in_prose(noun) and bare(noun) not in EVERYTHING
    return (shortened(noun),) if things or is_a_thing else ()
