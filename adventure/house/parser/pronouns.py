"""What "it", "them", "him" and "her" stand for: whatever was last named."""

from adventure.house import finding
from adventure.house.actions import LITERAL, ON_FOOT
from adventure.house.command import Command, Unclear
from adventure.house.rulebook import ABOUT_THE_GAME
from adventure.house.visit import Named, Visit
from adventure.house.words import (
    LINKS,
    PARTICLES,
    bare,
    halves,
    heading,
    matches,
    normal,
    shortened,
)

MAX_THEM = 8  # things that "them" is spelt out as


def with_names(visit: Visit, command: Command) -> Command:
    """With each pronoun replaced by its meaning. One that has none is left for the handler."""
    words, them = command.noun.split(), visit.named.them
    if command.name in LITERAL or set(map(bare, words)).isdisjoint(finding.PRONOUNS):
        return command
    for place, word in enumerate(map(bare, words)):
        following = "".join(words[place + 1 : place + 2])
        if following == "all":
            continue
        if word == "them" and len(them) > 1:
            if command.name not in ("take", "drop"):  # which can deal with any number
                words[place] = " and ".join(them[:MAX_THEM])
        elif word in ("it", "them", "him") or (
            word in finding.PRONOUNS and following in ("", "and", *LINKS, *PARTICLES)
        ):
            words[place] = meaning(visit, command.name, word) or word
    noun = " ".join(words)
    return command._replace(noun=noun, typed="" if noun != command.noun else command.typed)


def meaning(visit: Visit, verb: str, pronoun: str) -> str:
    it, _, handled = visit.named
    held = visit.names(visit.carrying())
    if verb == "take" and matches(it, held) and heading(visit.said.command.removeprefix("go ")):
        return ""  # it is what the new room has just listed
    if pronoun in ("him", "her"):  # a character is an item that is fixed, or else scenery
        people = visit.names(item for item in visit.in_sight() if visit.world.items[item].fixed)
        if len(people) == 1 and not matches(it, people):
            return normal(next(iter(people)))
        return "" if matches(it, held) or not matches(it, visit.things()) else it
    if it and (matches(it, visit.things()) or finding.is_in_prose(visit, it)):
        return it
    if verb == "take":
        return ""
    return handled if matches(handled, held) else ""


def newly_named(visit: Visit, command: Command, moves: tuple[str, ...]) -> Named:
    items = [move[5:] for move in moves if move.startswith(("take ", "drop "))]
    names = tuple(normal(item) for item in items if item in visit.world.items)
    handled = names[-1] if names else visit.named.handled
    if not (names := names or things_named(visit, command)):
        return visit.named
    them = names if len(names) > 1 or len(visit.named.them) < 2 else visit.named.them
    return Named(names[-1], them, handled)


def things_named(visit: Visit, command: Command) -> tuple[str, ...]:
    noun = halves(command.noun)[0]
    if not bare(noun) or visit.world.is_classic or command.name in ON_FOOT - {"move"}:
        return ()
    if command.name in ABOUT_THE_GAME | LITERAL:
        return ()
    try:
        things = finding.found(visit, noun)
    except Unclear:
        return (shortened(noun),)
    if things and things[0] in visit.world.items:
        return tuple(map(normal, things))
    if things:
        return (
            shortened(noun) if matches(noun, visit.scenery()) else visit.scenery()[things[0]][0],
        )
    return (shortened(noun),) if finding.is_in_prose(visit, noun) else ()
