"""The matcher, which finds the things (or the rooms) that a noun can mean.

keys = Lexicon({"iron key": ["iron key", "latchkey"], "brass key": ["brass key"]})
keys.match("the latchkey", keys.names)   gives ["iron key"]
keys.match("key", keys.names)            gives ["iron key", "brass key"]
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from adventure.house.names import normal
from adventure.house.parser.words import SMALL_WORDS, bare, singular, stems, words_of

# These say how well a noun fits a thing, from the worst to the best. For a gold coin that has the
# alias "ducat", examples are "coins", "gold", "ducat", "the gold coin" and "gold coin".
SINGULAR_OR_PLURAL, SOME_WORDS, ALIAS, NAME_WITH_THE, EXACT_NAME = range(5)
SPARE_WORDS = 3  # A noun may mix a thing's names, and so be this much longer than any one of them.


class Noun(NamedTuple):
    """Some words, and all the things in the world that they can mean."""

    words: tuple[str, ...]
    things: frozenset[str] = frozenset()  # Each of these has all the words in its names.
    whole: frozenset[str] = frozenset()  # For these, the words are the whole of a name.

    def narrowed(self, at_hand: Collection[str]) -> "Noun":
        """Keep the things that are most likely meant: those at hand, and those named in full."""
        near = self.things.intersection(at_hand)
        likeliest = (self.whole & near) or near or self.whole or self.things
        return Noun(self.words, likeliest, self.whole)


class Lexicon:
    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        """Each thing has its own name first, and then its aliases."""
        self.names = {thing: list(map(normal, texts)) for thing, texts in names.items()}
        self.by_name: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self.by_word: dict[str, set[str]] = defaultdict(set)
        for thing, spellings in self.names.items():
            for words in map(stems, spellings):
                self.by_name[words].add(thing)
                for word in set(words) - SMALL_WORDS:
                    self.by_word[word].add(thing)
        self.longest_name = max(map(len, self.by_name), default=0)

    def name_of(self, thing: str) -> str:
        return self.names[thing][0]

    def names_of(self, things: Iterable[str]) -> list[str]:
        return [name for thing in things for name in self.names[thing]]

    def noun(self, words: tuple[str, ...]) -> Noun:
        whole = frozenset(self.by_name.get(words, ()))
        having = [self.by_word.get(word, set()) for word in words if word not in SMALL_WORDS]
        having_all = set.intersection(*having) if having else set()
        return Noun(words, whole | having_all, whole)

    def nouns(self, words: tuple[str, ...]) -> list[Noun]:
        """Group ("iron", "key", "to", "tom") into the nouns "iron key", "to" and "tom"."""
        nouns = []
        while words:
            nouns.append(self.first_noun(words))
            words = words[len(nouns[-1].words) :]
        return nouns

    def first_noun(self, words: tuple[str, ...]) -> Noun:
        """As many of the first words as can be the name of one thing."""
        for length in range(min(len(words), self.longest_name + SPARE_WORDS), 1, -1):
            start = words[:length]
            can_be_mixed = SMALL_WORDS.isdisjoint(start) and len(set(start)) == length
            if (start in self.by_name or can_be_mixed) and self.noun(start).things:
                return self.noun(start)
        return self.noun(words[:1])

    def match(self, text: str, among: Iterable[str]) -> list[str]:
        """Those of the things that the text fits best, in the order given."""
        possible = self.noun(stems(text)).things | self.named_in_full(text)
        fits = {thing: self.fit(text, thing) for thing in among if thing in possible}
        best = max(fits.values(), default=EXACT_NAME)
        if best < ALIAS and not words_of(text):  # Small words alone must be a whole name.
            return []
        return [thing for thing, fit in fits.items() if fit == best]

    def named_in_full(self, text: str) -> set[str]:
        return self.by_name.get(stems(without_the(text)), set())

    def fit(self, text: str, thing: str) -> int:
        names = self.names[thing]
        if names[0] == text:
            return EXACT_NAME
        if names[0] == without_the(text):
            return NAME_WITH_THE
        if without_the(text) in names:
            return ALIAS
        return SOME_WORDS if words_of(text) <= words_of(" ".join(names)) else SINGULAR_OR_PLURAL

    def mentioned(self, text: str, among: Collection[str]) -> list[str]:
        """The things that a longer text, such as "the dog a bone", speaks of."""
        if things := self.match(text, among):
            return things
        if len(words_of(text)) > 1 and self.named_in_full(text):
            return []  # "red key" does not speak of a blue key, if there is a red one anywhere.
        return [thing for thing in among if words_of(text) & self.kinds(thing)]

    def kinds(self, thing: str) -> set[str]:
        """The last word of a name says what a thing is: a gate key is a key, and not a gate."""
        return {name.rpartition(" ")[2] for name in self.names[thing]}

    def is_a(self, thing: str, text: str) -> bool:
        """Whether some word of the text says what the thing is."""
        return any(singular(kind) in stems(text) for kind in self.kinds(thing))


def without_the(text: str) -> str:
    return bare(bare(text).removeprefix("the "))
