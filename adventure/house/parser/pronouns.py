"""What "it", "them", "him" and "her" stand for."""

from collections.abc import Iterable, Sequence

from adventure.house.names import normal
from adventure.house.parser.command import Command, Unclear
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import ABOUT_THE_GAME, ON_FOOT, SPEECH, WITH_AN_ITEM
from adventure.house.parser.words import (
    LINKS,
    PARTICLES,
    PRONOUNS,
    WITH,
    bare,
    halves,
    heading,
    shortened,
    stems,
)
from adventure.house.state import Named, Visit

NEVER = {"him": {"mrs", "ms", "miss", "madame", "aunt"}, "her": {"mr", "sir", "uncle"}}


def with_names(scope: Scope, command: Command, is_choosy: bool) -> Command:
    """With a name in place of each pronoun. One that has no meaning is left for the verb.

    If it is choosy, "it" passes over the things that the verb could do nothing with.
    """
    words, them = command.noun.split(), scope.visit.named.them
    for place, word in enumerate(map(bare, words)):
        following = "".join(words[place + 1 : place + 2])
        stands_alone = word not in ("her", "that") or following in ("", "and", *LINKS, *PARTICLES)
        stands_alone |= is_choosy and not place and command.name in SPEECH  # "ask her why"
        if command.name == "say" or word not in PRONOUNS or following == "all" or not stands_alone:
            continue
        if word == "them" and them:
            if command.name not in ("take", "drop"):  # These two can deal with any number.
                words[place] = " and ".join(them[:MAX_OPTIONS])
        elif word in ("him", "her"):
            words[place] = person(scope, word) or word
        else:
            chosen = is_choosy and latest(scope, suitable(scope, command, words[:place]))
            words[place] = chosen or it(scope, command.name, is_choosy) or word
    return command.about(" ".join(words))


def suitable(scope: Scope, command: Command, before: Sequence[str]) -> list[str]:
    """The items that can follow these words of a command, if only some can."""
    if command.name == "take":
        return scope.things.match(scope.visit.named.handled, scope.loose)
    is_first = LINKS.isdisjoint(before)
    is_tool = (command.name in WITH_AN_ITEM and is_first) or not set(before).isdisjoint(WITH)
    return scope.held if is_tool else []


def latest(scope: Scope, things: Iterable[str]) -> str:
    """The name by which one of these things was last spoken of."""
    named, things = scope.visit.named, set(things)
    names = (*named.recent, named.handled)
    return next((n for n in names if things.intersection(scope.things.match(n, scope.at_hand))), "")


def it(scope: Scope, verb: str, is_choosy: bool) -> str:
    named, has_walked = scope.visit.named, heading(scope.visit.said.command.removeprefix("go "))
    name = "".join(named.recent[:1])
    if verb == "take" and has_walked and (is_choosy or scope.things.match(name, scope.held)):
        return ""  # The player means what the new room has just listed.
    if scope.is_here(name):
        return name
    return named.handled if verb != "take" and scope.things.match(named.handled, scope.held) else ""


def person(scope: Scope, pronoun: str = "") -> str:
    """Whoever was named last, or else is the only one here. Failing that, anything fixed."""
    titles = NEVER.get(pronoun, set())
    able = [t for t in scope.at_hand if titles.isdisjoint(stems(scope.things.names[t][0])[:1])]
    fixed = [thing for thing in able if thing in scope.in_sight and thing not in scope.loose]
    for things in [thing for thing in able if thing in scope.people], fixed:
        if name := scope.things.names[things[0]][0] if len(things) == 1 else latest(scope, things):
            return name
    name = "".join(scope.visit.named.recent[:1]) if pronoun else ""
    return (
        name if scope.things.match(name, able) and not scope.things.match(name, scope.held) else ""
    )


def named_after(scope: Scope, command: Command, moves: Sequence[str], after: Visit) -> Named:
    """What the pronouns mean once a command has been given in this scope."""
    named = scope.visit.named
    handled = (move[5:] for move in moves if move.startswith(("take ", "drop ")))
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
    try:
        things = scope.find(noun)
    except Unclear:
        return (shortened(noun),)
    if things and not (things[0] in scope.scenery and scope.things.match(noun, things)):
        return tuple(scope.things.names[thing][0] for thing in things)
    return (shortened(noun),) if things or scope.is_in_prose(noun) else ()
