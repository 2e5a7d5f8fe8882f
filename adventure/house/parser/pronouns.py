"""What "it", "them", "him" and "her" stand for.

A pronoun has two readings. The literal one is whatever was named last. The helpful one passes over
the things that the verb could do nothing with, so "x dog" and then "drop it" drops the bone.
"""

from collections.abc import Iterable, Sequence

from adventure.house.names import normal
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


def with_names(scope: Scope, command: Command, is_helpful: bool) -> Command:
    """With a name in place of each pronoun. One that has no meaning is left for the verb."""
    words, them = command.noun.split(), scope.visit.named.them
    for place, word in enumerate(map(bare, words)):
        if not is_pronoun(command, place, is_helpful):
            continue
        if word == "them" and them:
            if command.name not in ("take", "drop"):  # These two can deal with any number.
                words[place] = " and ".join(them[:MAX_OPTIONS])
        elif word in ("him", "her"):
            words[place] = person(scope, word) or word
        else:
            preferred = suitable(scope, command, words[:place]) if is_helpful else []
            words[place] = latest(scope, preferred) or it(scope, command.name, is_helpful) or word
    return command.about(" ".join(words))


def is_pronoun(command: Command, place: int, is_helpful: bool) -> bool:
    """In "her shoes", "that key" and "take it all", the word at this place stands for nothing."""
    words = [*command.noun.split(), ""]
    word, following = bare(words[place]), words[place + 1]
    if command.name == "say" or word not in PRONOUNS or following == "all":
        return False
    if is_helpful and place == 0 and command.name in SPEECH:
        return True  # An example is "ask her why".
    return word not in ("her", "that") or following in ("", "and", *LINKS, *PARTICLES)


def suitable(scope: Scope, command: Command, before: Sequence[str]) -> list[str]:
    """The items that can follow these words of a command, if only some can."""
    if command.name == "take":
        return scope.things.match(scope.visit.named.handled, scope.loose)
    if scope.visit.named.last == scope.visit.named.handled:
        return []  # After "drop oar", another "drop it" must not drop something else.
    is_first = LINKS.isdisjoint(before)
    is_tool = (command.name in WITH_AN_ITEM and is_first) or not set(before).isdisjoint(WITH)
    return scope.held if is_tool else []


def latest(scope: Scope, things: Iterable[str]) -> str:
    """The name by which one of these things was last spoken of."""
    named, things = scope.visit.named, set(things)
    for name in *named.recent, named.handled:
        if things and things.intersection(scope.things.match(name, scope.at_hand)):
            return name
    return ""


def it(scope: Scope, verb: str, is_helpful: bool) -> str:
    """What was named last, if it is here, or else what was taken last."""
    named = scope.visit.named
    has_walked = parse(scope.visit.said.command).name in ON_FOOT
    if verb == "take" and has_walked and (is_helpful or scope.things.match(named.last, scope.held)):
        return ""  # The player means what the new room has just listed.
    if scope.is_here(named.last):
        return named.last
    return named.handled if verb != "take" and scope.things.match(named.handled, scope.held) else ""


def person(scope: Scope, pronoun: str = "") -> str:
    """Whoever is the only one here, or else was named last. Failing that, anything fixed."""
    names, titles = scope.things.names, WRONG_TITLES.get(pronoun, set())
    candidates = [thing for thing in scope.at_hand if titles.isdisjoint(stems(names[thing][0])[:1])]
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
    handled = (move.partition(" ")[2] for move in moves if move.startswith(("take ", "drop ")))
    if items := tuple(normal(item) for item in handled if item in scope.world.items):
        return named.plus(items)._replace(handled=items[-1])
    if command.name in (ON_FOOT - {"move"}) | ABOUT_THE_GAME | {"say"}:
        return named
    first, _, second = halves(command.noun)
    # Whatever came to hand, and whoever was given something, are named too, but not last.
    others = [normal(item) for item in set(after.carrying()).difference(scope.held)]
    if scope.things.match(second, scope.people):
        others += names_in(scope, second)
    for name in sorted(others):
        named = named.plus((name,))
    return named.plus(names_in(scope, first) or scope.visit.named.recent[:1])


def names_in(scope: Scope, noun: str) -> tuple[str, ...]:
    """The names to remember for a noun. Scenery keeps the name that the player used."""
    try:
        things = scope.find(noun)
    except Unclear:
        return (shortened(noun),)
    if things and not (things[0] in scope.scenery and scope.things.match(noun, things)):
        return tuple(scope.things.names[thing][0] for thing in things)
    return (shortened(noun),) if things or scope.is_in_prose(noun) else ()
