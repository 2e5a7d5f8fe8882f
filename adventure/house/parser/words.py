"""Words as players type them, and which things they can mean."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from adventure.core.text import fold
from adventure.house.world import DIRECTIONS

Names = Mapping[str, Sequence[str]]  # each thing, and what it answers to: its own name first

STRAIGHT = str.maketrans("‘’“”„«»", '\'\'"""""')  # noqa: RUF001
HEADINGS = (
    {direction: direction for direction in DIRECTIONS}
    | {direction[0]: direction for direction in ("north", "east", "south", "west", "up", "down")}
    | {
        spelling: a + b
        for a in ("north", "south")
        for b in ("east", "west")
        for spelling in (a[0] + b[0], f"{a} {b}", f"{a}-{b}")
    }
    | {f"{d}{ending}": d for d in DIRECTIONS for ending in ("ward", "wards")}
    | {"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"}
)
ARTICLES = {"the", "a", "an", "my", "some", "his", "her", "him", "of", "please"}
# These join one noun to the next: "give bone to dog".
LINKS = {"to", "at", "on", "onto", "in", "into", "with", "using", "from", "for", "about", "through"}
LINKS |= {"across", "against"}
# These can change what a verb means: "pull lever up".
PARTICLES = {"up", "down", "out", "off", "over", "under", "behind"}
FILLERS = ARTICLES | LINKS | PARTICLES
DOORWAYS = {"door", "gate", "hatch", "lock", "trapdoor"}


def normal(text: str) -> str:
    """A recorded move finds its rule in this form, so it must never change."""
    text = fold(text)
    return text if text.isascii() else text.translate(STRAIGHT)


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
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-1] if word.endswith("s") and len(word) > 3 and word[-2] != "s" else word


def matches(noun: str, names: Names) -> list[str]:
    """The things that a noun can mean: by a whole name, or else by words that are all in one."""
    short = bare(bare(noun).removeprefix("the "))
    for whole in noun, short:
        if exact := [thing for thing, spellings in names.items() if whole == spellings[0]]:
            return exact
    if aliased := [thing for thing, spellings in names.items() if short in spellings]:
        return aliased
    words = words_of(noun)
    return [t for t, spellings in names.items() if words and words <= words_of(" ".join(spellings))]


def matches_in_any_number(noun: str, names: Names) -> list[str]:
    """For "coins" where each is a coin, and for "clock" where there are clocks."""
    words = set(map(singular, words_of(noun)))
    return [
        thing
        for thing, spellings in names.items()
        if words and words <= set(map(singular, words_of(" ".join(spellings))))
    ]


def mentioned(text: str, names: Names) -> list[str]:
    """The things that a longer phrase, such as "bone to the dog", speaks of."""
    words = words_of(text)
    return matches(text, names) or [
        thing
        for thing, spellings in names.items()
        if any(spelling.rpartition(" ")[2] in words for spelling in spellings)
    ]


def halves(noun: str) -> tuple[str, str, str]:
    """Split "bone to the dog" at its link. A link with nothing before it does not count."""
    words = noun.split()
    for place, word in enumerate(words):
        if word in LINKS and words_of(" ".join(words[:place])):
            return " ".join(words[:place]), word, " ".join(words[place + 1 :])
    return noun, "", ""


def shortened(noun: str) -> str:
    """As a reply would repeat it: "dragon", from "at the dragon!"."""
    words = bare(noun).split()
    while len(words) > 1 and words[0] in FILLERS:
        del words[0]
    return bare(" ".join(words))[:60]
