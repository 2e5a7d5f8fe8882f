"""Which of the phrases in a world's rules mean the same as a command."""

from collections import defaultdict
from collections.abc import Collection, Set
from functools import cached_property
from typing import NamedTuple

from adventure.house.names import TITLES, normal
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.lexicon import Lexicon, Noun
from adventure.house.parser.scope import Glossary
from adventure.house.parser.verbs import ABOUT_THE_GAME, BUILT_IN_MOVES, ON_FOOT, SPEECH, VERBS
from adventure.house.parser.words import FILLERS, PARTICLES, heading, stems
from adventure.house.world import ANYTHING, World, scenery_names


class Gist(NamedTuple):
    """A command without its small words, and with a synonym's verb in place of the synonym."""

    verb: str
    nouns: tuple[Noun, ...] = ()
    particles: frozenset[str] = frozenset()

    def entries(self) -> list[Collection[str]]:
        """For each noun, the things that it can mean, or else its word."""
        return [noun.things or noun.words[:1] for noun in self.nouns] or [[""]]


class Phrasebook:
    def __init__(self, world: World) -> None:
        self.world = world
        self.item_named = {normal(item): item for item in world.items}
        self.known_moves: dict[str, Set[int]] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        names = {key: scenery_names(key) for r in self.world.rooms.values() for key in r.scenery}
        for item in self.world.items.values():
            names[item.name] = [item.name, *item.aliases]
        return Lexicon(names)

    @cached_property
    def glossary(self) -> Glossary:
        """A world does not say who is a person or what is a container, but its rules show it."""
        world, contents = self.world, defaultdict[str, set[str]](set)
        people = {t for t, names in self.lexicon.names.items() if TITLES & {*stems(names[0])[:1]}}
        for phrase, gist in self.gists.items():
            things = gist.nouns[0].things if gist.nouns else frozenset()
            if gist.verb in SPEECH and not self.parsed(phrase).noun.startswith("about "):
                people |= things
            for thing in things if gist.verb in ("open", "unlock", "search") else ():
                effects = (fact for n in world.phrases[phrase] for fact in world.rules[n].then)
                contents[thing].update(fact.item for fact in effects if fact.item)
        rooms = Lexicon({room.name: [room.name, *room.aliases] for room in world.rooms.values()})
        containers = {thing: items for thing, items in contents.items() if items}
        return Glossary(self.lexicon, rooms, people or world.proper_names, containers)

    # What a command means

    def parsed(self, text: str) -> Command:
        """An item's name may hold any words, so "take" and "drop" with a whole name come first."""
        verb, _, name = text.partition(" ")
        if verb in ("take", "drop") and name in self.item_named:
            return Command(VERBS[verb], verb, name)
        return parse(text)

    def gist(self, command: Command, at_hand: Collection[str] = ()) -> Gist:
        verb, words = command.name, stems(command.noun)
        if verb in ON_FOOT and (direction := heading(command.noun)):
            return Gist("go", (Noun((direction,)),))
        if verb != "say" and (item := self.item_named.get(command.noun)):
            return Gist(verb, (Noun(words, frozenset([item])),))
        nouns, small_words = [], set()
        while words:
            noun = Noun(words[:1]) if verb == "say" else self.lexicon.first_noun(words)
            words = words[len(noun.words) :]
            if noun.things or noun.words[0] not in (*FILLERS, "and"):
                nouns.append(noun.narrowed(at_hand))
            else:
                small_words.add(noun.words[0])
        if verb in ("give", "show", "feed") and len(nouns) == 2 and "to" not in small_words:
            nouns.reverse()  # "give the cat a fish" is "give a fish to the cat".
        if verb == "combine":
            nouns.sort(key=lambda noun: sorted(noun.things) or list(noun.words))
        return Gist(verb, tuple(nouns), frozenset(small_words & PARTICLES))

    # Which phrases fit it

    @cached_property
    def gists(self) -> dict[str, Gist]:
        return {phrase: self.gist(self.parsed(phrase)) for phrase in self.world.phrases}

    @cached_property
    def index(self) -> dict[tuple[str, str], list[str]]:
        """The phrases by verb and by each entry for their nouns. A verb alone has ANYTHING."""
        index = defaultdict(list)
        for phrase, gist in self.gists.items():
            for key in set().union(*gist.entries()) if self.parsed(phrase).noun else [ANYTHING]:
                index[gist.verb, key].append(phrase)
        return index

    @cached_property
    def own_verbs(self) -> set[str]:
        return {gist.verb for gist in self.gists.values()} - {ANYTHING}

    def is_understood(self, command: Command) -> bool:
        return bool(command.verb) or command.phrase in self.own_verbs

    def fitting(self, command: Command, at_hand: Collection[str] | None = None) -> set[str]:
        """With the things at hand, a noun need only be one way to name the rule's thing."""
        gist = self.gist(command, at_hand or ())
        # A phrase that fits is listed under each of the nouns, so look under the rarest.
        choices = (
            [self.index.get((gist.verb, key), []) for key in keys] for keys in gist.entries()
        )
        lists = min(choices, key=lambda lists: sum(map(len, lists)))
        is_loose = at_hand is not None
        found = {p for some in lists for p in some if self.fits(gist, self.gists[p], is_loose)}
        found.update(self.index.get((gist.verb, ANYTHING), ()))
        if self.is_understood(command) and command.name not in ABOUT_THE_GAME:
            found.add(ANYTHING)
        return found & self.world.phrases.keys()

    def fits(self, typed: Gist, written: Gist, is_loose: bool) -> bool:
        if (typed.particles, len(typed.nouns)) != (written.particles, len(written.nouns)):
            return False
        pairs = zip(typed.nouns, written.nouns, strict=True)
        return all(self.can_stand_for(*pair, is_loose) for pair in pairs)

    def can_stand_for(self, typed: Noun, written: Noun, is_loose: bool) -> bool:
        shared = typed.things & written.things
        if typed.words == written.words and (shared or not typed.things):
            return True
        if not shared or not (is_loose or shared == typed.things):
            return False
        # One piece of scenery may be both the red button and the blue button.
        ours, theirs = set(typed.words), set(written.words)
        is_another_part = ours & theirs and ours - theirs and theirs - ours
        return not is_another_part or any(thing in self.world.items for thing in shared)

    def phrases_for(self, move: str) -> set[str]:
        """A move or a written phrase means the same wherever the player is."""
        text = normal(move)
        return self.fitting(self.parsed(text)) | ({text} & self.world.phrases.keys())

    # The machine asks these two questions.

    def rules_for(self, move: str) -> Set[int]:
        if move not in self.known_moves:
            phrases = self.phrases_for(move) if self.world.phrases else ()
            self.known_moves[move] = set().union(*(self.world.phrases[p] for p in phrases))
        return self.known_moves[move]

    def is_built_in(self, phrase: str) -> bool:
        return phrase == ANYTHING or self.gists[phrase].verb in BUILT_IN_MOVES
