"""What the player's words can refer to, here and now.

A *thing* is an item or a piece of scenery. A scope lists the things in these groups:

    held        the items that the player carries
    in_sight    the other items within reach, of which those that can be taken are `loose`
    items       held and in_sight together
    at_hand     those items, and the room's scenery too

The room's *prose* is the text of its descriptions, which may mention what is not a thing at all.
"""

from collections.abc import Collection, Mapping, Sequence, Set
from string import capwords
from typing import NamedTuple

from adventure.core.text import listed
from adventure.house.names import normal, takes_the, the
from adventure.house.narration.places import description
from adventure.house.narration.texts import told
from adventure.house.parser.command import Command, Unclear
from adventure.house.parser.nouns import Lexicon
from adventure.house.parser.words import (
    DOORWAYS,
    PRONOUNS,
    SMALL_WORDS,
    is_plural,
    shortened,
    words_of,
)
from adventure.house.state import Question, Visit

MAX_OPTIONS = 8  # A question offers at most this many answers.
LONGEST_NAME = 8  # Someone who is spoken to is named in at most this many words.


class Glossary(NamedTuple):
    """What the parser knows of a world, wherever the player is. glossary.py works it out."""

    things: Lexicon
    rooms: Lexicon
    verbs: Collection[str]  # The rules have these verbs, which need not be built in.
    people: Collection[str]
    contents: Mapping[str, Collection[str]]  # The rules bring these items out of each thing.
    spoken: Mapping[str, Set[str]]  # The rules of each room say these words.


class Speech(NamedTuple):
    listener: str
    words: str


class Scope:
    def __init__(self, visit: Visit, glossary: Glossary) -> None:
        self.visit = visit
        self.world = visit.world
        self.glossary = glossary
        self.things = glossary.things
        self.rooms = glossary.rooms
        self.people = glossary.people
        self.held = visit.carrying()
        self.in_sight = visit.in_sight()
        self.loose = [item for item in self.in_sight if not self.world.items[item].fixed]
        self.scenery = [] if visit.is_dark() else list(visit.room.scenery)
        self.items = self.held + self.in_sight
        self.at_hand = self.items + self.scenery

    def understands(self, command: Command) -> bool:
        return bool(command.verb) or command.phrase in self.glossary.verbs

    def find(self, noun: str, besides: str = "") -> list[str]:
        """The thing at hand that a noun means. There are several only for a plural.

        If "key" could mean either of two items, this raises Unclear, which asks the player which.
        """
        candidates = [thing for thing in self.at_hand if thing != besides]
        mentioned = self.things.mentioned(noun, candidates)
        found = [thing for thing in mentioned if self.can_be_called(thing, noun)]
        if len(found) > 1 and not self.things.match(noun, found):  # No one name has all its words.
            found = self.named_by_last_word(noun, found)
        items = [thing for thing in found if thing in self.items]
        if len(items) > 1 and not is_plural(noun):
            raise self.which(noun, items)
        return items or found[:1]  # An item comes before scenery.

    def named_by_last_word(self, noun: str, things: list[str]) -> list[str]:
        """If the room has "an umbrella stand", those words mean the stand and not the umbrella."""
        if shortened(noun) not in self.room_text():
            return things
        last_word = noun.rpartition(" ")[2]
        return [thing for thing in things if self.things.is_a(thing, last_word)] or things

    def can_be_called(self, thing: str, noun: str) -> bool:
        """Where the world has a gate, "gate" does not mean the gate key."""
        if self.things.is_a(thing, noun):
            return True
        return not (self.is_a_name(noun) or shortened(noun) in DOORWAYS)

    def is_a_name(self, noun: str) -> bool:
        """Whether the noun says what some thing is, anywhere in the world."""
        things = self.things.match(noun, self.things.names)
        return any(self.things.is_a(thing, noun) for thing in things)

    def is_held(self, noun: str) -> bool:
        return bool(self.things.match(noun, self.held))

    def is_at_hand(self, noun: str) -> bool:
        return bool(self.things.match(noun, self.at_hand))

    def is_here(self, noun: str) -> bool:
        """Whether the player has reason to think so: it is a thing at hand, or the prose has it."""
        return self.is_at_hand(noun) or self.is_in_prose(noun)

    def is_in_prose(self, noun: str) -> bool:
        words = words_of(noun)
        return bool(words) and shortened(noun) not in PRONOUNS and words <= self.prose()

    def is_elsewhere(self, noun: str) -> bool:
        """Whether it names an item that is not here, such as the parrot that a portrait shows."""
        things = set(self.things.match(noun, self.things.names))
        is_absent = bool(things & self.world.items.keys()) and things.isdisjoint(self.at_hand)
        return is_absent and not words_of(noun) <= words_of(self.room_text())

    def room_text(self) -> str:
        return normal(description(self.visit))

    def prose(self) -> frozenset[str]:
        """The words of every description that can be read here."""
        visit = self.visit
        if visit.is_dark():
            return frozenset()
        parts = [visit.room.name, description(visit)]
        parts += (told(visit, prose) for prose in visit.room.scenery.values())
        parts += (told(visit, self.world.items[item].description) for item in self.in_sight)
        return words_of(normal(" ".join(parts)))

    def speech(self, text: str) -> Speech:
        """Split "the old man to sit down" after the name of whoever is spoken to."""
        words = text.split()
        before_topic = words.index("about") if "about" in words else len(words)
        for length in range(min(before_topic, LONGEST_NAME), 0, -1):
            name = " ".join(words[:length])
            if words[length - 1] not in SMALL_WORDS and self.things.match(name, self.things.names):
                return Speech(name, " ".join(words[length:]))
        return Speech("", text)

    def called(self, thing: str, noun: str = "") -> str:
        """What a reply calls a thing. Scenery has many names, so it gets the player's own noun."""
        if thing in self.world.items:
            return self.world.called(thing)
        name = shortened(noun)
        return the(name) if takes_the(name) else capwords(name)  # "the door", but "Mrs West".

    def which(self, noun: str, items: Sequence[str]) -> Unclear:
        choices = listed(map(self.called, items[:MAX_OPTIONS]), "or")
        return Unclear(f"Which do you mean: {choices}?", question=Question(noun, tuple(items)))
