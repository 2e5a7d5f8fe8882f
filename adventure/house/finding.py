"""Finding the thing that a noun means, and saying why when there is none."""

from collections.abc import Iterable, Sequence

from adventure.core.text import did_you_mean, listed, quoted
from adventure.house.command import Unclear
from adventure.house.narration import TOO_DARK, description
from adventure.house.visit import Visit
from adventure.house.words import (
    FILLERS,
    matches,
    matches_in_any_number,
    mentioned,
    normal,
    plain,
    shortened,
    singular,
    words_of,
)
from adventure.house.world import the

SELF = ("me", "myself", "self")
PRONOUNS = ("it", "them", "that", "him", "her")


def found(visit: Visit, noun: str) -> list[str]:
    """Items or keys of scenery. There are several only for a plural."""
    items, scenery = visit.names(visit.carrying() + visit.in_sight()), visit.scenery()
    for find in matches, matches_in_any_number, mentioned:
        if things := find(noun, items):
            if len(things) > 1 and not is_plural(noun):
                raise which(noun, things)
            return things
        if things := find(noun, scenery):
            return things[:1]
    return []


def is_plural(noun: str) -> bool:
    return any(singular(word) != word for word in words_of(noun))


def is_in_prose(visit: Visit, noun: str) -> bool:
    """Whether the room speaks of it, though it has no description of its own."""
    if visit.is_dark() or shortened(noun) in PRONOUNS:
        return False
    room, words = visit.room, words_of(noun)
    parts = [room.name, description(visit.world, visit.position, visit.passed)]
    parts += map(visit.told, room.scenery.values())
    parts += (visit.told(visit.world.items[item].description) for item in visit.in_sight())
    return bool(words) and words <= words_of(normal(" ".join(parts)))


def called(visit: Visit, thing: str, noun: str) -> str:
    """For a reply. Scenery has many names, so it keeps the one that the player used."""
    if thing in visit.world.items:
        return the(thing)
    name = shortened(noun)
    return the(name) if the(name) != name else name.title()


def which(noun: str, items: Sequence[str]) -> Unclear:
    question = f"Which do you mean: {listed(map(the, items[:8]), 'or')}?"
    return Unclear(question, about=noun, options=items)


def not_here(visit: Visit, noun: str) -> Unclear:
    if visit.is_dark():
        return Unclear(TOO_DARK)
    if visit.world.is_classic:
        return Unclear("You see no such thing here.")
    return missing(visit, noun, "You see no {} here.", visit.things().values())


def not_held(visit: Visit, noun: str) -> Unclear:
    return missing(visit, noun, "You have no {}.", visit.names(visit.carrying()).values())


def missing(visit: Visit, noun: str, reply: str, spellings: Iterable[Sequence[str]]) -> Unclear:
    name, names = shortened(noun), [name for names in spellings for name in names]
    if name in PRONOUNS:
        return Unclear(f"What do you mean by {quoted(name)}?", about=name)
    known = {word for name in names for word in words_of(name)}
    slip = next((w for w in name.split() if plain(w) not in known and w not in FILLERS), name)
    guess = did_you_mean(name, names) or did_you_mean(slip, sorted(known - {slip}))
    return Unclear(
        reply.format(name if name.replace(" ", "").isalpha() else quoted(name)) + guess, slip
    )
