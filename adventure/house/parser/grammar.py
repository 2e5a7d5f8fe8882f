"""How a line is cut into commands, and a command into a verb and a noun.

The line "n, then pick the lamp up" has two commands. The second has the verb "take", since verbs.py
lists "pick up" as a way to say that, and the noun "the lamp".
"""

import re

from adventure.house.names import TITLES, normal
from adventure.house.parser.command import Command
from adventure.house.parser.scope import Scope
from adventure.house.parser.verbs import ON_FOOT, ON_THEIR_OWN, VERBS
from adventure.house.parser.words import LINKS, bare, heading, word_after

# A "break" can come between two commands. "n. e; s, w then up and look" has one of each kind.
BREAK = re.compile("|".join(["[.;] ?", ",? (?:and )?then ", ", ?", " and "]))
OPENER = re.compile("(and )?then,? |(ok|okay|all right|alright), ", re.IGNORECASE)
QUOTATION = re.compile(
    r"""
    (?<=\w) [,:]? [ ]       # A quotation follows a word, as in: say "go north. sit"
    (?P<mark>["']) .*?      # It starts with either kind of mark,
    (?P=mark) (?!\w)        # and ends with the same kind, but not inside a word such as "don't".
    | (?<=say) [ ] "[^"]*$  # After "say", the closing mark may be missing.
    """,
    re.VERBOSE,
)
LONGEST_VERB = 4  # A verb has at most this many words, as "have a look at" does.


def split_line(scope: Scope, line: str) -> tuple[str, str]:
    """The first command on a line, and the rest of the line."""
    line = without_opener(scope, line)
    if not BREAK.search(line) or is_one_command(scope, line):
        return line, ""
    line = normal(line)
    someone, comma, words = line.partition(",")
    if comma and is_listener(scope, someone):  # "Bishop, sit" means "tell Bishop sit".
        line = f"tell {someone} {words.strip().replace(',', '')}"
    return split_at_break(scope, line)


def without_opener(scope: Scope, line: str) -> str:
    """The first words of "then turn the wheel" and of "ok, north" are no command of their own."""
    opener = OPENER.match(line)
    if not opener or scope.world.is_classic:  # The course exercise's house does not allow them.
        return line
    is_a_verb = scope.understands(parse(normal(line)))  # A rule's phrase may begin with "then".
    return line if is_a_verb else line[opener.end() :]


def is_one_command(scope: Scope, line: str) -> bool:
    """A rule's phrase, or the name of an item or a room, may have a comma or an "and" in it."""
    if normal(line) in scope.world.phrases or scope.visit.exact_move(line):
        return True
    command = parse(line)
    return command.name == "travel" and command.noun in scope.world.room_named


def is_listener(scope: Scope, text: str) -> bool:
    """Whether the text before a comma is the name of someone who is being spoken to."""
    _, later_commands = split_at_break(scope, text)
    if later_commands:  # In "north. tom, sit", the first command is only "north".
        return False
    if scope.understands(parse(text)):  # "ring, north" is two commands, even if there is a ring.
        return bool(scope.things.match(text, scope.people))
    return bool(scope.things.match(text, scope.things.names))


def split_at_break(scope: Scope, text: str) -> tuple[str, str]:
    """Split the text at the first break that really ends a command."""
    unbroken = unbroken_spans(scope, text)
    for found in BREAK.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        is_in_a_span = any(start <= found.start() < end for start, end in unbroken)
        if not is_in_a_span and ends_a_command(scope, before, found.group(), after):
            return before, after
    return text, ""


def unbroken_spans(scope: Scope, text: str) -> list[tuple[int, int]]:
    """Where each quotation starts and ends, and each name such as "salt and pepper"."""
    spans = [found.span() for found in QUOTATION.finditer(text)]
    for name in scope.things.names_of(scope.at_hand):
        if name in text and BREAK.search(name):
            spans += (found.span() for found in re.finditer(re.escape(name), text))
    return spans


def ends_a_command(scope: Scope, before: str, separator: str, after: str) -> bool:
    """A semicolon or "then" always does. A full stop, a comma or "and" may not."""
    if separator.startswith("."):
        return not is_inner_stop(before, separator.removeprefix(".") + after)
    if separator.strip() in (",", "and"):
        return starts_a_command(scope, before, words=BREAK.split(after, maxsplit=1)[0])
    return True


def is_inner_stop(before: str, after: str) -> bool:
    """The full stops in "3.14" and "Mrs. West" end no command."""
    is_decimal = before[-1:].isdigit() and after[:1].isdigit()
    return is_decimal or (bool(after) and before.rpartition(" ")[2] in TITLES)


def starts_a_command(scope: Scope, before: str, words: str) -> bool:
    """The word "oil" is a thing in "take key and oil", but a verb in "north and oil"."""
    if scope.things.match(words, scope.items):
        verb = parse(before).name
        if verb not in ON_FOOT or verb == "leave":  # "leave key and oil" drops them both.
            return False
    if words.strip() == "help":  # This is left with the words before it, as in "shout fire, help".
        return False
    # "again", its short form "g", and words such as "undo" are commands that have no verb.
    return scope.understands(parse(words)) or words in ("again", "g", *ON_THEIR_OWN)


def parse(text: str) -> Command:
    """One command. Its verb is the longest phrasing that the text starts with."""
    words = text.removeprefix("please ").split()
    if direction := heading(" ".join(words)):
        return Command(VERBS["go"], "go", direction)
    for length in range(min(LONGEST_VERB, len(words)), 0, -1):
        first_words = " ".join(words[:length]).rstrip(".,!?")
        phrase, rest = with_particle(first_words, words[length:])
        if verb := VERBS.get(phrase):
            if verb.name == "look" and rest:  # "look lamp" is "examine lamp".
                verb = VERBS["examine"]
            if verb.name == "talk" and "about" in rest:  # "talk to Tom about eggs" asks him.
                verb = VERBS["ask"]
            return Command(verb, phrase, " ".join(rest), text)
    return Command(None, bare(words[0]) if words else "", " ".join(words[1:]), text)


def with_particle(phrase: str, words: list[str]) -> tuple[str, list[str]]:
    """Turn the phrase "put" and the words "the bone down" into "put down" and "the bone"."""
    for place in range(1, len(words)):  # At least one word of the noun comes before it.
        word = bare(words[place])
        if is_particle(word, word_after(words, place)) and f"{phrase} {word}" in VERBS:
            return f"{phrase} {word}", words[:place] + words[place + 1 :]
    return phrase, words


def is_particle(word: str, following: str) -> bool:
    """A *particle* is a small word that belongs to the verb, though it stands after the noun."""
    if word in ("on", "out"):  # In "put the hat on the hook", "on" belongs to the hook.
        return not following
    return word in ("up", "down", "off", "away") and following in ("", "here", *LINKS)
