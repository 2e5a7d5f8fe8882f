"""Advice on a key that a world file cannot have, such as "locked" in a room."""

import re
from collections.abc import Collection

from adventure.core.text import listed, squeezed
from adventure.house.load.context import Context

TOP_KEYS = ("title", "author", "start", "goal", "intro", "ending", "status")
# Other game kits have keys such as "is_win", "locked", "takeable", "settings" and "hp". Each
# pattern finds some of those, and has advice on how to say the same here.
FOREIGN_KEYS = {
    r"(is)?(win|end|final|victory)(room|condition)?": 'To win there, give the world a "goal".',
    r"lock.*|key|require.*": 'A locked exit is a table, with "to" and the item that it "needs".',
    r"can(take|get|pickup)|(take?|gett?|pick|port)able": 'An item that stays put is "fixed".',
    r"game|settings|meta.*": 'Put "title" and "start" at the top of the world.',
    r"hp|health|attack|defen[sc]e": "Fighters belong in [player] and [[people]].",
}


def advice_on_key(context: Context, key: str, keys: Collection[str]) -> str:
    """`keys` are those that the table can have. They also show what kind of table it is."""
    is_an_item = "open" in keys
    is_a_fighter = "defense" in keys
    if key in TOP_KEYS and context.format == "TOML":
        return " In TOML it belongs at the top of the file, above the first [[rooms]]."
    if is_an_item and key.startswith("lock"):
        return ' A locked thing has "open = false", and the item that is its "key".'
    guess = context.guess(key, keys)
    is_a_fighters_slip = is_a_fighter and guess  # There, "defence" is only a misspelling.
    advice = guess if is_a_fighters_slip else foreign_advice(key) or guess
    return f"{advice} The keys here are {listed(keys)}."


def foreign_advice(key: str) -> str:
    for pattern, advice in FOREIGN_KEYS.items():
        if re.fullmatch(pattern, squeezed(key)):
            return f" {advice}"
    return ""
