"""The words that world files and players share, and how names are compared."""

from adventure.core.text import fold

COMPASS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
# Each direction has its label in a room's block, and they are in that block's order.
DIRECTIONS = {direction: f"Room to the {direction}" for direction in COMPASS}
DIRECTIONS |= {"up": "Room above", "down": "Room below", "in": "Room inside", "out": "Room outside"}
# Each way to write a direction is mapped to its usual name.
HEADINGS = {way + ending: way for ending in ("", "ward", "wards") for way in DIRECTIONS}
HEADINGS |= {way[0]: way for way in ("north", "east", "south", "west", "up", "down")}
HEADINGS |= {"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"}
HEADINGS |= {
    spelling: first + second
    for first in ("north", "south")
    for second in ("east", "west")
    for spelling in (first[0] + second[0], f"{first} {second}", f"{first}-{second}")
}
# These are the commands that all the games share. No rule can have one as its phrase.
COMMON = {word + stop: word for word in ("help", "hint", "undo", "quit") for stop in ("", ".")}
COMMON |= {"q": "quit", "?": "help", "h": "help", "hints": "hint"}

TITLES = {"mr", "mrs", "ms", "miss", "dr", "st", "prof", "sir", "madame", "aunt", "uncle"}
NO_ARTICLE = {"the", "a", "an", "some", "my", "your", "room", *TITLES}
STRAIGHT_QUOTES = str.maketrans("‘’“”„«»", '\'\'"""""')  # noqa: RUF001


def normal(text: str) -> str:
    """A recorded move finds its rule in this form, so it must never change."""
    text = fold(text)
    return text if text.isascii() else text.translate(STRAIGHT_QUOTES)


def the(name: str) -> str:
    """Put "the" before a name, unless it is like "The Troll Room", "Mr. Pip" or "Odile's Study"."""
    first = name.partition(" ")[0]
    is_owned = first[:1].isupper() and first.endswith(("'s", "’s"))
    stands_alone = first != name and (is_owned or first.lower().removesuffix(".") in NO_ARTICLE)
    return name if stands_alone else f"the {name}"
