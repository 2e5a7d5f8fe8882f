"""What the player's words can refer to, here and now, and what to say if they refer to nothing.

A "thing" is an item or a piece of scenery. It is "at hand" if it is carried or can be seen. The
room's "prose" is the text of its descriptions, which may mention what is not a thing at all. An
item is "loose" if it is in sight and can be taken.
"""

from collections.abc import Collection, Mapping, Sequence, Set
from string import capwords
from typing import NamedTuple

from adventure.core.text import did_you_mean, listed, quoted
from adventure.house.names import normal, the
from adventure.house.narration.places import TOO_DARK, description
from adventure.house.narration.texts import told
from adventure.house.parser.command import Command, Unclear
from adventure.house.parser.nouns import Lexicon
from adventure.house.parser.words import (
    DOORWAYS,
    PRONOUNS,
    SMALL_WORDS,
    bare_word,
    is_plural,
    shortened,
    words_of,
)
from adventure.house.state import Visit

MAX_OPTIONS = 8  # A question offers at most this many answers.
LONGEST_NAME = 8  # Someone who is spoken to is named in at most this many words.


class Glossary(NamedTuple):
    """What the parser knows of a world, wherever the player is. phrasebook.py works it out."""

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
        """The thing at hand that a noun means. There are several only for a plural."""
        things = self.things.mentioned(noun, [thing for thing in self.at_hand if thing != besides])
        things = [thing for thing in things if self.can_be_called(thing, noun)]
        names_several = len(things) > 1 and not self.things.match(noun, things)
        if names_several and shortened(noun) in self.room_text():
            # If the room has "an umbrella stand", those words mean the stand and not the umbrella.
            last_word = noun.rpartition(" ")[2]
            things = [thing for thing in things if self.things.is_a(thing, last_word)] or things
        items = [thing for thing in things if thing in self.items]
        if len(items) > 1 and not is_plural(noun):
            raise self.which(noun, items)
        return items or things[:1]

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
        for length in range(min(len(words), LONGEST_NAME), 0, -1):
            name = " ".join(words[:length])
            if words[length - 1] not in SMALL_WORDS and self.things.match(name, self.things.names):
                return Speech(name, " ".join(words[length:]))
        return Speech("", text)

    # The rest put things into words for the player.

    def called(self, thing: str, noun: str = "") -> str:
        """Scenery has many names, so a reply keeps to the noun that the player used."""
        if thing in self.world.items:
            return self.world.called(thing)
        name = shortened(noun)
        return the(name) if the(name) != name else capwords(name)  # "mrs west" takes no "the".

    def which(self, noun: str, items: Sequence[str]) -> Unclear:
        choices = listed(map(self.called, items[:MAX_OPTIONS]), "or")
        return Unclear(f"Which do you mean: {choices}?", gap=noun, options=items)

    def not_here(self, noun: str) -> Unclear:
        if self.visit.is_dark():
            return Unclear(TOO_DARK)
        name, words = shortened(noun), words_of(noun)
        is_spoken_of = words and words <= self.glossary.spoken.get(self.visit.room.name, set())
        is_unknown = name not in PRONOUNS and not self.things.mentioned(noun, self.things.names)
        if is_spoken_of and is_unknown:
            return Unclear(f"You need not trouble with {the(name)}.", slip=name)
        return self.missing(noun, "You see no {} here.", self.at_hand)

    def missing(self, noun: str, reply: str, among: Sequence[str]) -> Unclear:
        """The reply, with a guess if the noun may be a typing slip for one of these things."""
        name = shortened(noun) or noun
        if name in PRONOUNS:
            return Unclear(f"What do you mean by {quoted(name)}?", gap=name)
        names = self.things.names_of(among)
        known = words_of(" ".join(names))
        unknown = (word for word in name.split() if bare_word(word) not in known | SMALL_WORDS)
        slip = next(unknown, name)
        shown = name if name.replace(" ", "").isalpha() else quoted(name)
        reply = reply.format(self.world.item_named.get(name, shown))
        if not self.is_a_name(name):
            reply += did_you_mean(name, names) or did_you_mean(slip, sorted(known - {slip}))
        return Unclear(reply, slip)
