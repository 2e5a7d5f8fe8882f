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
SPARE_WORDS = 3  # A noun that mixes a thing's names can be so many words longer than any one.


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
    """The names of some things, with two indexes for finding a thing by its words.

    by_name[("iron", "key")] is {"iron key"}, and by_word["key"] is {"iron key", "brass key"}.
    """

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
        """Look some words up. Small ones, such as "the" and "of", need not be in a thing's name."""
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
            if (start in self.by_name or may_mix_names(start)) and self.noun(start).things:
                return self.noun(start)
        return self.noun(words[:1])

    def match(self, text: str, among: Iterable[str]) -> list[str]:
        """Those of the things that the text fits best, in the order given."""
        possible = self.noun(stems(text)).things | self.named_in_full(text)
        fits = {thing: self.fit(text, thing) for thing in among if thing in possible}
        if not fits:
            return []
        best = max(fits.values())
        has_only_small_words = not words_of(text)
        if has_only_small_words and best < ALIAS:  # "ups" must not fit a balloon called "Up".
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
        words = words_of(text)
        if things := [thing for thing in among if words & self.kinds(thing)]:
            return things
        # Failing that, "the dusty box" may be one of the "boxes".
        return [thing for thing in among if words & set(map(singular, self.kinds(thing)))]

    def kinds(self, thing: str) -> set[str]:
        """The last word of a name says what a thing is: a gate key is a key, and not a gate."""
        return {name.rpartition(" ")[2] for name in self.names[thing]}

    def is_a(self, thing: str, text: str) -> bool:
        """Whether some word of the text says what the thing is."""
        return any(singular(kind) in stems(text) for kind in self.kinds(thing))


def may_mix_names(words: tuple[str, ...]) -> bool:
    """One can call a gold coin that has the alias "ducat" the "gold ducat".

    But a small word or a repeated word shows that a second noun has begun, as in "coin to tom".
    """
    return SMALL_WORDS.isdisjoint(words) and len(set(words)) == len(words)


def without_the(text: str) -> str:
    """`bare` takes off punctuation, which can stand before "the" and after it: the "lamp"."""
    return bare(bare(text).removeprefix("the "))
