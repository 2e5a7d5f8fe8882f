"""From what adventure players type to a verb and its noun."""

import re
from collections.abc import Callable, Iterable

from adventure.house.command import Command
from adventure.house.verbs import VERBS
from adventure.house.words import LINKS, bare, heading
from adventure.house.world import TITLES

BREAK = r"[.;] ?|,? (?:and )?then |, ?| and "


def parse(text: str) -> Command:
    words = text.removeprefix("please ").split()
    if direction := heading(" ".join(words)):
        return Command(VERBS["go"], "go", direction)
    for length in range(min(3, len(words)), 0, -1):
        if (phrase := " ".join(words[:length]).rstrip(".,!?")) in VERBS:
            phrase, rest = with_particle(phrase, words[length:])
            verb = VERBS[phrase]
            if verb.name == "look" and rest:
                verb = VERBS["examine"]
            if verb.name == "talk" and "about" in rest:
                verb = VERBS["ask"]
            return Command(verb, phrase, " ".join(rest), text)
    return Command(None, bare("".join(words[:1])), " ".join(words[1:]), text)


def with_particle(phrase: str, words: list[str]) -> tuple[str, list[str]]:
    """Turns "put the bone down" into "put down the bone"."""
    for place in range(1, len(words)):
        word, following = bare(words[place]), "".join(words[place + 1 : place + 2])
        is_particle = word in ("up", "down", "off", "away") and following in ("", "here", *LINKS)
        if (
            is_particle or (word in ("on", "out") and not following)
        ) and f"{phrase} {word}" in VERBS:
            return f"{phrase} {word}", words[:place] + words[place + 1 :]
    return phrase, words


def first_clause(
    text: str, names: Iterable[str], is_command: Callable[[str], bool]
) -> tuple[str, str]:
    """Split "n. e then take the key and examine it" after its first command.

    It is never split inside one of the names, which may be "Mrs. West" or "salt and pepper".
    """
    breaks = list(re.finditer(BREAK, text))
    awkward = (name for name in names if name in text and re.search(BREAK, name))
    spans = [found.span() for name in awkward for found in re.finditer(re.escape(name), text)]
    for found, following in zip(breaks, [*breaks[1:], None], strict=False):
        head, rest = text[: found.start()], text[found.end() :]
        if any(start <= found.start() < end for start, end in spans):
            continue
        if found[0][0] == ".":
            is_decimal = head[-1:].isdigit() and text[found.start() + 1 :][:1].isdigit()
            if is_decimal or (rest and head.rpartition(" ")[2] in TITLES):
                continue
        may_join_things = found[0].strip() in (",", "and")  # as in "take lamp and key"
        if may_join_things and not is_command(text[found.end() : following and following.start()]):
            continue
        return head, rest
    return text, ""
