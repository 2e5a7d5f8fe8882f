"""The phrases of a world's rules, and which of them fit a command.

A rule with `on = "give pear to Tom"` has that one phrase. The command "offer Tom the fruit" fits
it, because the two have the same gist (see gists.py).
"""

from collections.abc import Collection, Set
from functools import cached_property
from itertools import chain

from adventure.house.names import normal
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.nouns import Lexicon
from adventure.house.parser.phrases.gists import Gist, agree, gist_of
from adventure.house.parser.phrases.glossary import glossary_of, things_in
from adventure.house.parser.phrases.index import PhraseIndex
from adventure.house.parser.scope import Glossary
from adventure.house.parser.verbs import ABOUT_THE_GAME, BUILT_IN_MOVES, VERBS
from adventure.house.world import ANYTHING, World

NO_RULES: frozenset[int] = frozenset()  # Most moves have none, and sharing one set saves memory.


class Phrasebook:
    """Looks up the phrases that fit a typed command, or that fit a move such as "take lamp".

    Each table in it is built when it is first needed, which may be never.
    """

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

    def phrases_for_command(
        self, command: Command, at_hand: Collection[str], is_loose: bool
    ) -> set[str]:
        """The phrases that fit. In a loose fit, "key" will do for one of several keys."""
        if not self.world.phrases:
            return set()
        gist = self.gist(command, at_hand)
        found = set()
        for phrase in self.index.candidates(gist):
            if agree(gist, self.gists[phrase], self.world.items, is_loose):
                found.add(phrase)
        return self.with_exact_topic(gist, found) | self.general_phrases(command, gist.verb)

    def with_exact_topic(self, gist: Gist, phrases: set[str]) -> set[str]:
        """A *topic* is what a person can be asked about, and there the very words matter.

        If Tom is the porter, "ask Ann about Tom" fits her topic "the porter" as well. But if she
        also has a topic "Tom", only that one is kept.
        """
        exact = {phrase for phrase in phrases if self.gists[phrase].last_words == gist.last_words}
        if exact.isdisjoint(self.topic_phrases):
            return phrases
        return exact

    def general_phrases(self, command: Command, verb: str) -> set[str]:
        """A phrase that is only a verb fits any noun, and the phrase "*" fits any verb."""
        found = set(self.index.verbs_alone.get(verb, ()))
        is_understood = command.verb or command.phrase in self.verbs
        if ANYTHING in self.world.phrases and is_understood and command.name not in ABOUT_THE_GAME:
            found.add(ANYTHING)
        return found

    def phrases_for_move(self, move: str) -> set[str]:
        """The phrases that fit a move, which means the same wherever the player is."""
        text = normal(move)
        found = self.phrases_for_command(self.parsed(text), at_hand=(), is_loose=False)
        if text in self.world.phrases:
            found.add(text)
        return found

    def rules_for(self, move: str) -> Set[int]:
        """The numbers of the rules that a move would fit, if their conditions held."""
        if not self.world.phrases:
            return NO_RULES
        if move not in self.rules_by_move:
            numbers: set[int] = set()
            for phrase in self.phrases_for_move(move):
                numbers |= self.world.phrases[phrase]
            self.rules_by_move[move] = numbers or NO_RULES
        return self.rules_by_move[move]

    def is_built_in(self, phrase: str) -> bool:
        """Whether a phrase is a way to say a direction, a take or a drop, as "*" may be."""
        return phrase == ANYTHING or self.gists[phrase].verb in BUILT_IN_MOVES

    @cached_property
    def gists(self) -> dict[str, Gist]:
        return {phrase: self.gist(self.parsed(phrase)) for phrase in self.world.phrases}

    @cached_property
    def verbs(self) -> set[str]:
        return {gist.verb for gist in self.gists.values()} - {ANYTHING}

    @cached_property
    def index(self) -> PhraseIndex:
        index = PhraseIndex()
        for phrase, gist in self.gists.items():
            if self.parsed(phrase).noun:
                index.add(phrase, gist)
            else:
                index.add_verb_alone(phrase, gist.verb)
        return index

    @cached_property
    def lexicon(self) -> Lexicon:
        return things_in(self.world)

    @cached_property
    def glossary(self) -> Glossary:
        return glossary_of(self.world, self.lexicon, self.verbs, self.gists)
