"""How directions, moves and the games' own commands are spelt, by players and in world files."""

COMPASS = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
# The course exercise lists a room's exits with these labels, in this order.
DIRECTIONS = {direction: f"Room to the {direction}" for direction in COMPASS}
DIRECTIONS |= {"up": "Room above", "down": "Room below", "in": "Room inside", "out": "Room outside"}


def direction_spellings() -> dict[str, str]:
    """Each way to write a direction, such as "n" or "north-east", with its usual name."""
    spellings = {"n": "north", "e": "east", "s": "south", "w": "west", "u": "up", "d": "down"}
    spellings |= {"upstairs": "up", "downstairs": "down", "inside": "in", "outside": "out"}
    for direction in DIRECTIONS:
        for suffix in ("", "ward", "wards"):
            spellings[direction + suffix] = direction
    for first in ("north", "south"):
        for second in ("east", "west"):
            for spelling in (first[0] + second[0], f"{first} {second}", f"{first}-{second}"):
                spellings[spelling] = first + second
    return spellings


HEADINGS = direction_spellings()  # So HEADINGS["n"] is "north".

# These spell the commands that all the games share. No rule can have one as its phrase.
COMMON = {"help": "help", "help.": "help", "h": "help", "?": "help"}
COMMON |= {"hint": "hint", "hint.": "hint", "hints": "hint"}
COMMON |= {"undo": "undo", "undo.": "undo", "quit": "quit", "quit.": "quit", "q": "quit"}


def is_take_or_drop(move: str) -> bool:
    return move.startswith(("take ", "drop "))


def cuts_at(links: list[str], text: str) -> list[tuple[str, str]]:
    """Each way to cut a text in two at one of these words.

    At "in", "ship in a bottle in Den" can be cut after "ship", or after "ship in a bottle".
    """
    words = text.split(" ")
    cuts = []
    for place in range(1, len(words) - 1):
        if words[place].lower() in links:
            cuts.append((" ".join(words[:place]), " ".join(words[place + 1 :])))
    return cuts
