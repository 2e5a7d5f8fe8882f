"""The names of things and rooms: how they are compared, and how they are put into a sentence.

A name is compared in its `normal` form, which has no capitals. In a sentence, most take "the".
"""

from collections.abc import Iterable

from adventure.core.text import fold

TITLES = {"mr", "mrs", "ms", "miss", "dr", "st", "prof", "sir", "madame", "aunt", "uncle"}
NO_ARTICLE = {"the", "a", "an", "some", "my", "your", "room", *TITLES}
SPEECH_VERBS = ("talk ", "speak ", "greet ", "ask ", "tell ")
STRAIGHT_QUOTES = str.maketrans("‘’“”„«»", '\'\'"""""')  # noqa: RUF001


def normal(text: str) -> str:
    """Lower case, with straight quotes. Records rely on this form, so it must never change."""
    text = fold(text)
    return text if text.isascii() else text.translate(STRAIGHT_QUOTES)


def capital(text: str) -> str:
    """Start a sentence with these words. Unlike `str.capitalize`, it leaves the other letters."""
    return text[:1].upper() + text[1:]


def the(name: str) -> str:
    return f"the {name}" if takes_the(name) else name


def takes_the(name: str) -> bool:
    """Names such as "The Troll Room", "Mr. Pip" and "Odile's Study" do not."""
    first, space, _ = name.partition(" ")
    is_an_owner = first[:1].isupper() and first.endswith(("'s", "’s"))
    replaces_the = is_an_owner or first.lower().removesuffix(".") in NO_ARTICLE
    return not (space and replaces_the)


def guess_proper_names(
    items: Iterable[str], fixed: set[str], people: Iterable[str], phrases: Iterable[str]
) -> set[str]:
    """The items that take no "the", such as Tom. The `phrases` are the commands of the rules."""
    capitalised = {name for name in items if name[0].isupper()}
    if capitalised <= fixed:  # Only things that cannot be picked up have a capital.
        return capitalised

    # This author gives ordinary things a capital too. So only people count, and whoever a rule
    # talks to: "ask tom about whale" shows that Tom is a name.
    spoken_to: set[str] = set()
    for phrase in phrases:
        if phrase.startswith(SPEECH_VERBS):
            spoken_to.update(phrase.partition(" about ")[0].split())
    listeners = {name for name in fixed if spoken_to.intersection(normal(name).split())}
    return capitalised & listeners.union(people)
