"""Words that follow up the last command: "again", "oops", and the answer to a question.

> take lmap              The state notes "lmap" as the *slip*.
You see no lmap here.
> oops key               This is rewritten as "take key". The state notes "key" as the *gap*.
Which do you mean: the iron key or the brass key?
> the first one          This is rewritten as "take iron key".
"""

import re
from collections.abc import Sequence

from adventure.core.text import quoted
from adventure.house.names import normal
from adventure.house.parser.command import Unclear
from adventure.house.parser.grammar import parse
from adventure.house.parser.phrases.fits import fits_of
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.verbs import ON_THEIR_OWN
from adventure.house.parser.words import bare
from adventure.house.spellings import COMMON
from adventure.house.state import Said

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# These words choose an answer by its index in a question's list.
PLACES = {
    **{word: index for index, word in enumerate(ORDINALS)},
    **{str(index + 1): index for index in range(MAX_OPTIONS)},
    **{"1st": 0, "2nd": 1, "3rd": 2, "former": 0, "latter": -1, "last": -1},
}


def completed(scope: Scope, text: str) -> str:
    """The whole command that the text stands for. Most texts stand for themselves."""
    said = scope.visit.said
    word, _, rest = bare(text).partition(" ")
    if is_for_a_rule(scope, text):
        return text
    if word in ("again", "g") and not rest:
        return repeated(said)
    if word in ("oops", "o"):
        return corrected(said, rest)
    if bare(text) in ON_THEIR_OWN and not said.options:  # It was in a line such as "north. undo".
        raise Unclear(f"{quoted(COMMON[word])} needs a line of its own.")
    if said.question and (answer := answer_in(scope, text)):
        return replaced(said.command, said.question.gap, answer)
    return text


def is_for_a_rule(scope: Scope, text: str) -> bool:
    """After "Which do you mean?", a rule's phrase may be an answer, unless it applies here."""
    if text not in scope.world.phrases:
        return False
    return not scope.visit.said.options or bool(fits_of(scope.visit, [text]))


def repeated(said: Said) -> str:
    if not said.command:
        raise Unclear("There is no command to repeat yet.")
    return said.command


def corrected(said: Said, words: str) -> str:
    if not (said.slip and words):
        raise Unclear('After a word that was not understood, "oops WORD" puts it right.')
    return replaced(said.command, said.slip, words)


def answer_in(scope: Scope, text: str) -> str:
    """The answer to the game's last question, or nothing if the text is a new command."""
    if bare(text) in ("", "it"):
        return ""
    if scope.visit.said.options:
        return chosen(scope, text, scope.visit.said.options)
    if scope.visit.exact_move(text):
        return ""
    if scope.things.match(text, scope.in_sight):  # After "Take what?", "oil" is not the verb.
        return text
    return "" if scope.understands(parse(text)) else text


def chosen(scope: Scope, text: str, options: Sequence[str]) -> str:
    """The answer to "Which do you mean?", whose options are either items or rooms."""
    words = bare(text).removesuffix(" one")
    shown = options[:MAX_OPTIONS]
    if words in ("both", "all"):
        return " and ".join(map(normal, shown))
    lexicon = scope.things if options[0] in scope.items else scope.rooms
    matches = lexicon.match(words, options)
    if len(matches) == 1:
        return normal(matches[0])
    if matches:  # These words still fit several things, so the verb will ask again.
        return words
    place = PLACES.get(words.removeprefix("the ").removeprefix("number "))
    if place is None or place >= len(shown):
        return ""
    return normal(shown[place])


def replaced(command: str, old: str, new: str) -> str:
    """Replace the old words where they last stand. If they are not there, add the new ones."""
    # The pattern finds "key" in "take key", but not in "take monkey".
    places = list(re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", command))
    if not (old and places):
        return f"{command} {new}"
    return command[: places[-1].start()] + new + command[places[-1].end() :]
