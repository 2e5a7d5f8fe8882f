"""The small words of English, and the forms in which words are compared."""

from functools import lru_cache

from adventure.house.names import HEADINGS

ARTICLES = {"the", "a", "an", "my", "some", "his", "her", "him", "its", "their", "of", "please"}
# A link joins one noun to the next, as in "give bone to dog".
LINKS = {"to", "at", "on", "onto", "in", "into", "with", "using", "from", "for", "about", "through"}
LINKS |= {"across", "against"}
# A particle can change what a verb means, as in "pull lever up".
PARTICLES = {"up", "down", "out", "off", "over", "under", "behind"}
FILLERS = ARTICLES | LINKS | PARTICLES
WITH = ("with", "using")
PRONOUNS = ("it", "them", "that", "him", "her")
SELF = ("me", "myself", "self")
DOORWAYS = {"door", "gate", "hatch", "lock", "trapdoor"}
FLOOR = {"floor", "ground", "here", "carpet"}
LONGEST_ECHO = 60  # A reply repeats at most this many of the player's characters.


def bare(text: str) -> str:
    return text.strip(".,;:!?\"' ")


def heading(text: str) -> str | None:
    """The direction in "north", "N." or "to the north"."""
    return HEADINGS.get(bare(text).removesuffix(" please").removeprefix("to ").removeprefix("the "))


def plain(word: str) -> str:
    return bare(word).removesuffix("'s")


@lru_cache(maxsize=4_096)
def words_of(text: str) -> frozenset[str]:
    """The words that carry meaning."""
    return frozenset(map(plain, text.split())) - FILLERS - {""}


def singular(word: str) -> str:
    """Near enough for comparing: "coins" and "coin" agree, and so do "boxes" and "box"."""
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("ies") and len(word) > len("pies"):
        return word[:-3] + "y"
    if word.endswith("ss") or len(word) <= len("gas"):
        return word
    return word.removesuffix("s")


def is_plural(noun: str) -> bool:
    return any(singular(word) != word for word in words_of(noun))


def stems(text: str) -> tuple[str, ...]:
    """Each word in the singular, without its punctuation."""
    return tuple(filter(None, (singular(plain(word)) for word in text.split())))


def halves(text: str, links: set[str] = LINKS) -> tuple[str, str, str]:
    """Split "bone to the dog" at its link. A link with nothing before it does not count."""
    words = text.split()
    for place, word in enumerate(words):
        if word in links and words_of(" ".join(words[:place])):
            return " ".join(words[:place]), word, " ".join(words[place + 1 :])
    return text, "", ""


def shortened(noun: str) -> str:
    """As a reply would repeat it: "dragon", from "at the dragon!"."""
    words = bare(noun).split()
    while len(words) > 1 and words[0] in FILLERS:
        del words[0]
    return bare(" ".join(words))[:LONGEST_ECHO]
