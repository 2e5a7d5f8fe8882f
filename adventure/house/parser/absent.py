"""What to say when a noun means nothing that is here.

The reply never names a thing that is elsewhere, since that could give a puzzle away.
"""

from collections.abc import Sequence

from adventure.core.text import did_you_mean, quoted
from adventure.house.names import the
from adventure.house.narration.places import TOO_DARK
from adventure.house.parser.command import Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import PRONOUNS, SMALL_WORDS, bare_word, shortened, words_of
from adventure.house.state import Question


def not_here(scope: Scope, noun: str, stops: bool = True) -> Unclear:
    """`stops` says whether the rest of the player's line is given up."""
    if scope.visit.is_dark():
        return Unclear(TOO_DARK, stops=stops)
    if is_only_spoken_of(scope, noun):
        name = shortened(noun)
        return Unclear(f"You need not trouble with {the(name)}.", slip=name, stops=stops)
    return missing(scope, noun, "You see no {} here.", scope.at_hand, stops)


def is_only_spoken_of(scope: Scope, noun: str) -> bool:
    """A rule may say that sparks fly here, although the world has no thing called "sparks"."""
    if shortened(noun) in PRONOUNS or scope.things.mentioned(noun, scope.things.names):
        return False
    spoken_here = scope.glossary.spoken.get(scope.visit.room.name, set())
    return bool(words_of(noun)) and words_of(noun) <= spoken_here


def missing(
    scope: Scope, noun: str, template: str, among: Sequence[str], stops: bool = True
) -> Unclear:
    """Put the noun into a reply, with a guess if it may be a slip for one of these things."""
    name = shortened(noun) or noun
    if name in PRONOUNS:
        return Unclear(f"What do you mean by {quoted(name)}?", question=Question(name), stops=stops)
    names = scope.things.names_of(among)
    known_words = words_of(" ".join(names))
    slip = likely_slip(name, known_words)
    reply = template.format(spelling(scope, name))
    if not scope.is_a_name(name):
        reply += did_you_mean(name, names) or did_you_mean(slip, sorted(known_words - {slip}))
    return Unclear(reply, slip, stops=stops)


def likely_slip(name: str, known_words: frozenset[str]) -> str:
    """The first word that is not known, such as "lmap" in "brass lmap"."""
    for word in name.split():
        if bare_word(word) not in known_words | SMALL_WORDS:
            return word
    return name


def spelling(scope: Scope, name: str) -> str:
    """An item has its author's capitals. Any other name is quoted, unless it is all letters."""
    if name in scope.world.item_named:
        return scope.world.item_named[name]
    return name if name.replace(" ", "").isalpha() else quoted(name)
