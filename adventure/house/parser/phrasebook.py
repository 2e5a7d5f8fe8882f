"""The phrases of a world's rules, and which of them fit a command.

A rule with `on = "give pear to Tom"` has that one phrase. The command "offer Tom the fruit" fits
it, because the two have the same gist (see gists.py).
"""

from collections import defaultdict
from collections.abc import Collection, Set
from functools import cached_property
from itertools import chain

from adventure.house.facts import room_in
from adventure.house.names import TITLES, normal
from adventure.house.parser.command import Command
from adventure.house.parser.gists import Gist, agree, gist_of
from adventure.house.parser.grammar import parse
from adventure.house.parser.nouns import Lexicon
from adventure.house.parser.scope import Glossary
from adventure.house.parser.verbs import ABOUT_THE_GAME, BUILT_IN_MOVES, SPEECH, VERBS
from adventure.house.parser.words import stems, words_of
from adventure.house.world import ANYTHING, World, scenery_names

NO_RULES: frozenset[int] = frozenset()  # Most moves have none, and sharing one set saves memory.


class Phrasebook:
    """Each table in it is built when it is first needed, which may be never."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.item_named = {normal(item): item for item in world.items}
        self.topic_phrases = set(chain(*(rule.on for rule in world.rules if rule.topic)))
        self.rules_by_move: dict[str, Set[int]] = {}

    def parsed(self, text: str) -> Command:
        """An item's name may hold any words, so "take" and "drop" with a whole name come first."""
        verb, _, name = text.partition(" ")
        if verb in ("take", "drop") and name in self.item_named:
            return Command(VERBS[verb], verb, name)
        return parse(text)

    def gist(self, command: Command, at_hand: Collection[str] = ()) -> Gist:
        return gist_of(command, self.lexicon, self.item_named.get(command.noun, ""), at_hand)

    def phrases_like(self, command: Command, at_hand: Collection[str] | None = None) -> set[str]:
        """The phrases that fit. If the things at hand are given, nouns are compared loosely."""
        if not self.world.phrases:
            return set()
        gist = self.gist(command, at_hand or ())
        is_loose = at_hand is not None
        found = {
            phrase
            for phrase in self.candidates(gist)
            if agree(gist, self.gists[phrase], self.world.items, is_loose)
        }
        # "the porter" and "Tom" may be one person, but as topics they are not the same word.
        exact = {phrase for phrase in found if self.gists[phrase].last_words == gist.last_words}
        if exact & self.topic_phrases:
            found = exact
        found.update(self.index.get((gist.verb, ANYTHING), ()))  # A verb alone fits any noun.
        is_understood = command.verb or command.phrase in self.verbs
        if ANYTHING in self.world.phrases and is_understood and command.name not in ABOUT_THE_GAME:
            found.add(ANYTHING)
        return found

    def candidates(self, gist: Gist) -> list[str]:
        """A phrase that fits is in the index under every noun, so the shortest list will do."""
        by_noun = []
        for keys in index_keys(gist):
            by_noun.append([self.index.get((gist.verb, key), []) for key in keys])
        shortest = min(by_noun, key=lambda lists: sum(map(len, lists)))
        return list(chain(*shortest))

    def phrases_for(self, move: str) -> set[str]:
        """The phrases that fit a move, which means the same wherever the player is."""
        text = normal(move)
        return self.phrases_like(self.parsed(text)) | ({text} & self.world.phrases.keys())

    def rules_for(self, move: str) -> Set[int]:
        """The numbers of the rules that a move would fit, if their conditions held."""
        if not self.world.phrases:
            return NO_RULES
        if move not in self.rules_by_move:
            numbers = [self.world.phrases[phrase] for phrase in self.phrases_for(move)]
            self.rules_by_move[move] = NO_RULES.union(*numbers) or NO_RULES
        return self.rules_by_move[move]

    def is_built_in(self, phrase: str) -> bool:
        """Whether a phrase is a way to say a direction, a take or a drop."""
        return phrase == ANYTHING or self.gists[phrase].verb in BUILT_IN_MOVES

    @cached_property
    def gists(self) -> dict[str, Gist]:
        return {phrase: self.gist(self.parsed(phrase)) for phrase in self.world.phrases}

    @cached_property
    def verbs(self) -> set[str]:
        return {gist.verb for gist in self.gists.values()} - {ANYTHING}

    @cached_property
    def index(self) -> dict[tuple[str, str], list[str]]:
        """The phrases, by their verb and each thing that they name. A verb alone has ANYTHING."""
        index = defaultdict(list)
        for phrase, gist in self.gists.items():
            keys = set(chain(*index_keys(gist))) if self.parsed(phrase).noun else {ANYTHING}
            for key in keys:
                index[gist.verb, key].append(phrase)
        return index

    @cached_property
    def lexicon(self) -> Lexicon:
        names: dict[str, list[str]] = {}
        for room in self.world.rooms.values():
            names |= {key: scenery_names(key) for key in room.scenery}
        for item in self.world.items.values():
            names[item.name] = [item.name, *item.aliases]
        return Lexicon(names)

    @cached_property
    def glossary(self) -> Glossary:
        world = self.world
        rooms = Lexicon({room.name: [room.name, *room.aliases] for room in world.rooms.values()})
        spoken: dict[str, set[str]] = defaultdict(set)
        for rule in world.rules_and_events:
            spoken[room_in(rule.when)] |= words_of(normal(rule.say))
        return Glossary(self.lexicon, rooms, self.verbs, self.people(), self.contents(), spoken)

    def people(self) -> set[str]:
        """A thing counts as a person if it has a title, such as "Mrs", or if a rule talks to it."""
        people = set(self.world.people)
        for thing in self.lexicon.names:
            if TITLES.intersection(stems(self.lexicon.name_of(thing))[:1]):
                people.add(thing)
        for phrase, (verb, nouns, _) in self.gists.items():
            if verb in SPEECH and nouns and not self.parsed(phrase).noun.startswith("about "):
                people |= nouns[0].things
        return people or self.world.proper_names

    def contents(self) -> dict[str, set[str]]:
        """A thing counts as holding the items that a rule for opening or searching it moves."""
        contents: dict[str, set[str]] = defaultdict(set)
        for phrase, (verb, nouns, _) in self.gists.items():
            if verb in ("open", "unlock", "search") and nouns:
                rules = [self.world.rules[number] for number in self.world.phrases[phrase]]
                items = {fact.item for rule in rules for fact in rule.then if fact.item}
                for thing in nouns[0].things:
                    contents[thing] |= items
        return {thing: items for thing, items in contents.items() if items}


def index_keys(gist: Gist) -> list[Collection[str]]:
    """For each noun, the things that it can mean, or else its word. With no noun, the key is ""."""
    return [noun.things or noun.words[:1] for noun in gist.nouns] or [[""]]
