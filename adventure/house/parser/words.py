"""The small words of English, and the forms in which words are compared.

In the parser, a "noun" is all the words that name a thing, such as "the old brass key".
"""

from functools import lru_cache
from typing import NamedTuple

from adventure.house.spellings import HEADINGS

ARTICLES = {"the", "a", "an", "my", "some", "his", "her", "him", "its", "their", "of", "please"}
# A link joins one noun to the next, as in "give bone to dog".
LINKS = {"to", "at", "on", "onto", "in", "into", "with", "using", "from", "for", "about", "through"}
LINKS |= {"across", "against"}
# A particle can change what a verb means, as in "pull lever up".
PARTICLES = {"up", "down", "out", "off", "over", "under", "behind"}
SMALL_WORDS = ARTICLES | LINKS | PARTICLES
WITH = ("with", "using")
PRONOUNS = ("it", "them", "that", "him", "her")
# A remark, unlike an order, begins with one of these.
REMARK_WORDS = (
    "that", "i", "i'm", "i've", "my", "we", "you", "your", "she", "she's", "he", "he's", "it",
    "it's", "there", "sorry", "introduce",
)  # fmt: skip
DOORWAYS = {"door", "gate", "hatch", "lock", "trapdoor"}
LONGEST_ECHO = 60  # A reply repeats at most this many of the player's characters.


def bare(text: str) -> str:
    """The text without the punctuation at its ends."""
    return text.strip(".,;:!?\"' ")


def bare_word(word: str) -> str:
    return bare(word).removesuffix("'s")


def word_after(words: list[str], place: int) -> str:
    return words[place + 1] if place + 1 < len(words) else ""


def heading(text: str) -> str | None:
    """The direction in "north", "n." or "to the north"."""
    return HEADINGS.get(bare(text).removesuffix(" please").removeprefix("to ").removeprefix("the "))


@lru_cache(maxsize=4_096)  # One command asks for the words of the same few texts dozens of times.
def words_of(text: str) -> frozenset[str]:
    """The words that carry meaning: "key" and "box", from "the key to the box"."""
    return frozenset(map(bare_word, text.split())) - SMALL_WORDS - {""}


def singular(word: str) -> str:
    """This is near enough for comparing: "coins" and "coin" agree, and so do "boxes" and "box"."""
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word.removesuffix("es")
    if word.endswith("ies") and len(word) > len("pies"):
        return word.removesuffix("ies") + "y"
    if word.endswith("ss") or len(word) <= len("gas"):
        return word
    return word.removesuffix("s")


def is_plural(noun: str) -> bool:
    return any(singular(word) != word for word in words_of(noun))


def stems(text: str) -> tuple[str, ...]:
    """Each word in the singular, without its punctuation."""
    return tuple(singular(word) for word in map(bare_word, text.split()) if word)


class Halves(NamedTuple):
    first: str
    link: str = ""
    second: str = ""


def halves(text: str, links: set[str] = LINKS) -> Halves:
    """Split "bone to the dog" at its link. A link with no noun before it does not count."""
    words = text.split()
    for place, word in enumerate(words):
        if word in links and words_of(" ".join(words[:place])):
            return Halves(" ".join(words[:place]), word, " ".join(words[place + 1 :]))
    return Halves(text)


def shortened(noun: str) -> str:
    """The noun as a reply would repeat it: "dragon", from "at the dragon!"."""
    words = bare(noun).split()
    while len(words) > 1 and words[0] in SMALL_WORDS:
        del words[0]
    return bare(" ".join(words))[:LONGEST_ECHO]
