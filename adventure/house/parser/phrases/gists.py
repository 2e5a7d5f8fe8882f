"""When two commands mean the same.

Each is reduced to its "gist": the verb, and the things that each noun can mean. If the pear has the
alias "fruit", then "offer Tom the fruit" and "give pear to Tom" have the same gist: give, pear,
Tom.
"""

from collections.abc import Collection
from typing import NamedTuple

from adventure.house.parser.command import Command
from adventure.house.parser.nouns import Lexicon, Noun
from adventure.house.parser.verbs import ON_FOOT
from adventure.house.parser.words import PARTICLES, SMALL_WORDS, heading, stems


class Gist(NamedTuple):
    verb: str
    nouns: tuple[Noun, ...] = ()
    particles: frozenset[str] = frozenset()  # "pull lever up" is not "pull lever down".

    @property
    def last_words(self) -> tuple[str, ...]:
        return self.nouns[-1].words if self.nouns else ()


def gist_of(command: Command, things: Lexicon, item: str, at_hand: Collection[str]) -> Gist:
    """Keep the verb, the nouns and words such as "up". Links such as "to" are left out.

    If the command's whole noun is an item's exact name, that is given as `item`.
    """
    verb = command.name
    words = stems(command.noun)
    direction = heading(command.noun)
    if verb in ON_FOOT and direction:  # "n", "walk north" and "climb north" are all "go north".
        return Gist("go", (Noun((direction,)),))
    if item and verb != "say":
        return Gist(verb, (Noun(words, frozenset([item])),))
    # Words that are said do not stand for things.
    parts = [Noun((word,)) for word in words] if verb == "say" else things.nouns(words)

    nouns = []
    small_words = set()
    for part in parts:
        if not part.things and part.words[0] in (*SMALL_WORDS, "and"):
            small_words.add(part.words[0])
        else:
            nouns.append(part.narrowed(at_hand))
    if verb in ("give", "show", "feed") and len(nouns) == 2 and "to" not in small_words:
        nouns.reverse()  # "give the cat a fish" is "give a fish to the cat".
    if verb == "combine":  # The order of the two things makes no difference.
        nouns.sort(key=lambda noun: sorted(noun.things) or list(noun.words))
    return Gist(verb, tuple(nouns), frozenset(small_words & PARTICLES))


def agree(typed: Gist, written: Gist, items: Collection[str], is_loose: bool) -> bool:
    """Whether what a player typed fits what an author wrote, given that the verb is the same."""
    if typed.particles != written.particles or len(typed.nouns) != len(written.nouns):
        return False
    pairs = zip(typed.nouns, written.nouns, strict=True)
    return all(can_stand_for(noun, other, items, is_loose) for noun, other in pairs)


def can_stand_for(typed: Noun, written: Noun, items: Collection[str], is_loose: bool) -> bool:
    if not typed.things:  # A word such as "weather" names no thing, so it must be the same word.
        return typed.words == written.words
    shared = typed.things & written.things
    if not shared:
        return False
    if typed.words == written.words:
        return True
    is_ambiguous = shared != typed.things  # "key" for "iron key", when there is a brass key too.
    if is_ambiguous and not is_loose:
        return False
    is_scenery = not any(thing in items for thing in shared)
    return not (is_scenery and name_different_parts(typed, written))


def name_different_parts(one: Noun, other: Noun) -> bool:
    """One piece of scenery may be both the "red button" and the "blue button".

    Such names have a word in common, and each has a word of its own.
    """
    ours = set(one.words)
    theirs = set(other.words)
    return bool(ours & theirs and ours - theirs and theirs - ours)
