"""From a line to its clauses, and from a clause to a verb and the words that follow it."""

import re
from collections.abc import Callable, Iterable

from adventure.house.names import TITLES
from adventure.house.parser.command import Command
from adventure.house.parser.verbs import VERBS
from adventure.house.parser.words import LINKS, bare, heading

# These can come between two commands, as in "n. e; s, w then up and look".
BREAK = r"[.;] ?|,? (?:and )?then |, ?| and "
# Quoted words follow a verb, as in: say "go north. sit". After "say" the last mark may be missing.
QUOTED = r"""(?<=\w)[,:]? (["']).*?\1(?!\w)|(?<=say) "[^"]*$"""
LONGEST_VERB = 4  # A verb has at most this many words, as "have a look at" does.


def parse(text: str) -> Command:
    """The verb is the longest phrasing that the text starts with."""
    words = text.removeprefix("please ").split()
    if direction := heading(" ".join(words)):
        return Command(VERBS["go"], "go", direction)
    for length in range(min(LONGEST_VERB, len(words)), 0, -1):
        phrase, rest = with_particle(" ".join(words[:length]).rstrip(".,!?"), words[length:])
        if verb := VERBS.get(phrase):
            if verb.name == "look" and rest:
                verb = VERBS["examine"]
            if verb.name == "talk" and "about" in rest:
                verb = VERBS["ask"]
            return Command(verb, phrase, " ".join(rest), text)
    return Command(None, bare("".join(words[:1])), " ".join(words[1:]), text)


def with_particle(phrase: str, words: list[str]) -> tuple[str, list[str]]:
    """Turn "put the bone down" into "put down the bone"."""
    for place in range(1, len(words)):
        word, following = bare(words[place]), [*words, ""][place + 1]
        is_particle = word in ("up", "down", "off", "away") and following in ("", "here", *LINKS)
        if word in ("on", "out"):  # In "put the hat on the hook", "on" belongs to the hook.
            is_particle = not following
        if is_particle and f"{phrase} {word}" in VERBS:
            return f"{phrase} {word}", words[:place] + words[place + 1 :]
    return phrase, words


def first_clause(
    text: str, names: Iterable[str], is_command: Callable[[str, str], bool]
) -> tuple[str, str]:
    """Split "n. e then take the key and examine it" after its first command.

    It is never split inside quotes, or inside one of the names, such as "salt and pepper".
    `is_command` is given the words on both sides of a comma or an "and", and judges the second.
    """
    breaks = list(re.finditer(BREAK, text))
    awkward = [re.escape(name) for name in names if name in text and re.search(BREAK, name)]
    spans = [found.span() for whole in [QUOTED, *awkward] for found in re.finditer(whole, text)]
    for found, following in zip(breaks, [*breaks[1:], None], strict=False):
        head, rest = text[: found.start()], text[found.end() :]
        if any(start <= found.start() < end for start, end in spans):
            continue
        if found[0].startswith(".") and is_inner_stop(head, text[found.start() + 1 :]):
            continue
        may_join_things = found[0].strip() in (",", "and")  # One example is "take lamp and key".
        next_words = text[found.end() : following.start()] if following else rest
        if not may_join_things or is_command(head, next_words):
            return head, rest
    return text, ""


def is_inner_stop(before: str, after: str) -> bool:
    """The full stops in "3.14" and "Mrs. West" end no command."""
    is_decimal = before[-1:].isdigit() and after[:1].isdigit()
    return is_decimal or (bool(after) and before.rpartition(" ")[2] in TITLES)
