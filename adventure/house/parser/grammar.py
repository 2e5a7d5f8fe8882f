"""From a line to its clauses, and from a clause to a verb and the words that follow it."""

import re
from collections.abc import Callable, Iterable

from adventure.house.names import TITLES
from adventure.house.parser.command import Command
from adventure.house.parser.verbs import VERBS
from adventure.house.parser.words import LINKS, bare, heading

BREAK = r"[.;] ?|,? (?:and )?then |, ?| and "
# Quoted words follow a verb. They end at the closing mark, or after "say" at the end of the line.
QUOTED = r"""(?<=\w)[,:]? (["']).*?\1(?!\w)|(?<=say) "[^"]*$"""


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
    """Turn "put the bone down" into "put down the bone"."""
    for place in range(1, len(words)):
        word, following = bare(words[place]), "".join(words[place + 1 : place + 2])
        is_particle = word in ("up", "down", "off", "away") and following in ("", "here", *LINKS)
        is_particle |= word in ("on", "out") and not following
        if is_particle and f"{phrase} {word}" in VERBS:
            return f"{phrase} {word}", words[:place] + words[place + 1 :]
    return phrase, words


def first_clause(
    text: str, names: Iterable[str], is_command: Callable[[str], bool]
) -> tuple[str, str]:
    """Split "n. e then take the key and examine it" after its first command.

    It is never split inside quotes, or inside one of the names, such as "salt and pepper".
    """
    breaks = list(re.finditer(BREAK, text))
    awkward = [re.escape(name) for name in names if name in text and re.search(BREAK, name)]
    spans = [found.span() for whole in [QUOTED, *awkward] for found in re.finditer(whole, text)]
    for found, following in zip(breaks, [*breaks[1:], None], strict=False):
        head, rest = text[: found.start()], text[found.end() :]
        if any(start <= found.start() < end for start, end in spans):
            continue
        if found[0][0] == ".":
            is_decimal = head[-1:].isdigit() and text[found.start() + 1 :][:1].isdigit()
            if is_decimal or (rest and head.rpartition(" ")[2] in TITLES):
                continue
        may_join_things = found[0].strip() in (",", "and")  # One example is "take lamp and key".
        if may_join_things and not is_command(text[found.end() : following and following.start()]):
            continue
        return head, rest
    return text, ""
