"""The one matcher: which things, or which rooms, some words can mean."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from adventure.house.names import normal
from adventure.house.parser.words import FILLERS, bare, singular, stems, words_of

# These say how well a noun fits a thing. "coins" fits a gold coin only in another number.
OTHER_NUMBER, SOME_WORDS, ALIAS, NAME_WITH_THE, EXACT_NAME = range(5)
SPARE_WORDS = 3  # A noun may mix a thing's names, and so be this much longer than any one of them.


class Noun(NamedTuple):
    words: tuple[str, ...]
    things: frozenset[str] = frozenset()  # Each of these has all the words in its names.
    whole: frozenset[str] = frozenset()  # For these, the words are the whole of a name.

    def narrowed(self, at_hand: Collection[str]) -> "Noun":
        """Keep the things that are most likely meant: those at hand, and those named in full."""
        near = self.things.intersection(at_hand)
        return self._replace(things=(self.whole & near) or near or self.whole or self.things)


class Lexicon:
    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        """Each thing has its own name first, and then its aliases."""
        self.names = {thing: list(map(normal, some)) for thing, some in names.items()}
        self.by_name: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self.by_word: dict[str, set[str]] = defaultdict(set)
        for thing, spellings in self.names.items():
            for words in map(stems, spellings):
                self.by_name[words].add(thing)
                for word in set(words) - FILLERS:
                    self.by_word[word].add(thing)
        self.longest = max(map(len, self.by_name), default=0)

    def noun(self, words: tuple[str, ...]) -> Noun:
        having = [self.by_word.get(word, set()) for word in words if word not in FILLERS]
        whole = frozenset(self.by_name.get(words, ()))
        return Noun(words, whole.union(set.intersection(*having) if having else ()), whole)

    def first_noun(self, words: tuple[str, ...]) -> Noun:
        """As many of the first words as can be the name of one thing."""
        for length in range(min(len(words), self.longest + SPARE_WORDS), 1, -1):
            start = words[:length]
            is_plain = FILLERS.isdisjoint(start) and len(set(start)) == length
            if (start in self.by_name or is_plain) and (noun := self.noun(start)).things:
                return noun
        return self.noun(words[:1])

    def match(self, text: str, among: Iterable[str]) -> list[str]:
        """Those things that the text fits best, in the order given."""
        possible = self.noun(stems(text)).things | self.noun(stems(without_the(text))).whole
        fits = {thing: self.fit(text, thing) for thing in among if thing in possible}
        if not words_of(text):  # Only an exact name can be made of small words.
            fits = {thing: fit for thing, fit in fits.items() if fit >= ALIAS}
        best = max(fits.values(), default=None)
        return [thing for thing, fit in fits.items() if fit == best]

    def fit(self, text: str, thing: str) -> int:
        names = self.names[thing]
        if names[0] == text:
            return EXACT_NAME
        if names[0] == without_the(text):
            return NAME_WITH_THE
        if without_the(text) in names:
            return ALIAS
        return SOME_WORDS if words_of(text) <= words_of(" ".join(names)) else OTHER_NUMBER

    def mentioned(self, text: str, among: Collection[str]) -> list[str]:
        """The things that a longer text, such as "the dog a bone", speaks of.

        "red key" does not speak of a blue key, if there is a red one anywhere.
        """
        if things := self.match(text, among):
            return things
        if len(words_of(text)) > 1 and self.noun(stems(without_the(text))).whole:
            return []
        return [thing for thing in among if not words_of(text).isdisjoint(self.heads(thing))]

    def heads(self, thing: str) -> set[str]:
        """The last word of a name says what a thing is: a gate key is a key, and no gate."""
        return {name.rpartition(" ")[2] for name in self.names[thing]}

    def is_a(self, thing: str, text: str) -> bool:
        return not set(stems(text)).isdisjoint(map(singular, self.heads(thing)))


def without_the(text: str) -> str:
    return bare(bare(text).removeprefix("the "))
