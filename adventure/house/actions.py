"""A command reduced to what it means, so that it can be compared with a rule's phrase."""

from collections.abc import Collection
from typing import NamedTuple

from adventure.house.command import Command
from adventure.house.verbs import WALKING
from adventure.house.visit import scenery_names
from adventure.house.words import FILLERS, PARTICLES, heading, normal, plain, singular
from adventure.house.world import World

ON_FOOT = {"go", "travel", "back", *(verb.name for verb in WALKING)}
LITERAL = {"say"}  # whose words are only words
TO_SOMEONE = {"give", "show", "feed"}


class Noun(NamedTuple):
    words: tuple[str, ...]
    things: frozenset[str] = frozenset()  # the items and scenery that it can mean
    best: frozenset[str] = frozenset()  # those of them that have just this name

    def narrowed(self, at_hand: Collection[str]) -> "Noun":
        """To what is most likely meant."""
        near = frozenset(thing for thing in self.things if thing in at_hand)
        return self._replace(things=(self.best & near) or near or self.best or self.things)


class Action(NamedTuple):
    verb: str
    nouns: tuple[Noun, ...] = ()
    particles: frozenset[str] = frozenset()


class Lexicon:
    """The names of all the things in a world, wherever they are."""

    def __init__(self, world: World) -> None:
        self.named: dict[tuple[str, ...], set[str]] = {}  # by a whole name
        self.worded: dict[str, set[str]] = {}  # by any word of a name
        self.items = {normal(item): item for item in world.items}
        names = [(i.name, name) for i in world.items.values() for name in (i.name, *i.aliases)]
        keys = {key for room in world.rooms.values() for key in room.scenery}
        for thing, name in names + [(key, name) for key in keys for name in scenery_names(key)]:
            words = stems(normal(name))
            self.named.setdefault(words, set()).add(thing)
            for word in set(words) - FILLERS:
                self.worded.setdefault(word, set()).add(thing)
        self.longest = max(map(len, self.named), default=0)

    def action(self, command: Command, at_hand: Collection[str] = ()) -> Action:
        verb, words = command.name, stems(command.noun)
        if verb in ON_FOOT and (direction := heading(command.noun)):
            return Action("go", (Noun((direction,)),))
        if item := self.items.get(command.noun) if verb not in LITERAL else None:
            return Action(verb, (Noun(words, frozenset([item])),))
        nouns, particles, has_link = [], set(), False
        while words:
            noun = Noun(words[:1]) if verb in LITERAL else self.first_noun(words)
            words = words[len(noun.words) :]
            if noun.things or noun.words[0] not in (*FILLERS, "and"):
                nouns.append(noun.narrowed(at_hand))
            elif noun.words[0] in PARTICLES:
                particles.add(noun.words[0])
            else:
                has_link |= noun.words[0] == "to"
        if verb in TO_SOMEONE and len(nouns) == 2 and not has_link:
            nouns.reverse()  # "give the cat a fish"
        if verb == "combine":  # in which the order does not matter
            nouns.sort(key=lambda noun: sorted(noun.things) or list(noun.words))
        return Action(verb, tuple(nouns), frozenset(particles))

    def first_noun(self, words: tuple[str, ...]) -> Noun:
        """As many of the words as can be the name of one thing."""
        length, things = 1, self.worded.get(words[0], set())
        while length < len(words) and words[length] not in words[:length]:
            if not (fewer := things & self.worded.get(words[length], set())):
                break
            length, things = length + 1, fewer
        for whole in range(min(len(words), self.longest), length - 1, -1):
            if best := self.named.get(words[:whole]):
                others = things if whole == length else set()
                return Noun(words[:whole], frozenset(best | others), frozenset(best))
        return Noun(words[:length], frozenset(things))


def stems(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (singular(plain(word)) for word in text.split())))
