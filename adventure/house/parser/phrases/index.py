"""Finding the few phrases that may fit a command, without comparing it to them all.

Each phrase is listed under its verb and each thing that it names. So "give pear to tom" is under
("give", "pear"), and also under ("give", "Tom"). A *gist* is a command's verb and nouns.
"""

from collections import defaultdict
from collections.abc import Collection

from adventure.house.parser.nouns import Noun
from adventure.house.parser.phrases.gists import Gist

NO_NOUN = Noun(("",))  # This stands in for the noun of a phrase such as "look up".


class PhraseIndex:
    def __init__(self) -> None:
        self.by_thing: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.verbs_alone: dict[str, list[str]] = defaultdict(list)  # These fit any noun.

    def add(self, phrase: str, gist: Gist) -> None:
        keys = {key for noun in gist.nouns or [NO_NOUN] for key in keys_of(noun)}
        for key in keys:
            self.by_thing[gist.verb, key].append(phrase)

    def add_verb_alone(self, phrase: str, verb: str) -> None:
        self.verbs_alone[verb].append(phrase)

    def candidates(self, gist: Gist) -> list[str]:
        """A phrase that fits is listed under every noun, so the shortest list will do."""
        lists = [self.listed_under(gist.verb, noun) for noun in gist.nouns or [NO_NOUN]]
        return min(lists, key=len)

    def listed_under(self, verb: str, noun: Noun) -> list[str]:
        phrases = []
        for key in keys_of(noun):
            phrases += self.by_thing.get((verb, key), [])
        return phrases


def keys_of(noun: Noun) -> Collection[str]:
    """The things that a noun can mean. If there are none, its first word is the key."""
    return noun.things or noun.words[:1]
