"""Reading the values in a world file's tables. A mistake is noted, and the reading goes on."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import MAX_NAME, fold, listed, nearest, quoted, squeezed, tidy
from adventure.house.names import normal

MAX_COMPARISONS = 200_000  # "Did you mean" is slow among thousands of names.
TOP_KEYS = ("title", "author", "start", "goal", "intro", "ending")
# Other kits have keys such as "is_win", "locked", "takeable", "player" and "hp". Each pattern has
# advice on how to say the same here.
ELSEWHERE = {
    r"(is)?(win|end|final|victory)(room|condition)?": 'To win there, give the world a "goal".',
    r"lock.*|key|require.*": 'A locked exit is a table, with "to" and the item that it "needs".',
    r"can(take|get|pickup)|(take?|gett?|pick|port)able": 'An item that stays put is "fixed".',
    r"player|game|settings|meta.*": 'Put "title" and "start" at the top of the world.',
    r"hp|health|attack|defen[sc]e": "A world has no fights. For enemies, use battle --enemies.",
}
TRUE, FALSE = ("true", "yes", "1"), ("false", "no", "0")


class TableReader:
    def __init__(self, format: str) -> None:
        self.format = format
        self.mistakes: list[str] = []
        self.comparisons = 0
        self.names: dict[str, dict[str, str]] = {"room": {}, "item": {}}

    def table(self, data: Any, place: str, keys: Collection[str]) -> Json:
        """Known keys in lower case, without those left blank."""
        if not isinstance(data, dict):
            self.mistakes.append(f"{place}: expected a table of keys and values.")
            return {}
        table = {}
        for typed, value in data.items():
            key = fold(typed)
            if key not in keys:
                self.note(place, quoted(typed), f"there is no such key.{self.advice(key, keys)}")
            elif key in table:
                self.note(place, key, "it is given twice.")
            elif not is_blank(value):
                table[key] = value
        return table

    def advice(self, key: str, keys: Collection[str]) -> str:
        if key in TOP_KEYS and self.format == "TOML":
            return " In TOML it belongs at the top of the file, above the first [[rooms]]."
        known = (f" {why}" for form, why in ELSEWHERE.items() if re.fullmatch(form, squeezed(key)))
        return f"{next(known, '') or self.guess(key, keys)} The keys here are {listed(keys)}."

    def add_name(self, kind: str, name: str) -> None:
        """It is found whichever kind of quotes it is written with, unless another has that name."""
        self.names[kind][fold(name)] = name
        self.names[kind].setdefault(normal(name), name)

    def named(self, kind: str, name: str) -> str:
        """The proper name of a room or an item, or nothing."""
        return self.names[kind].get(fold(name)) or self.names[kind].get(normal(name), "")

    def reference(self, value: Any, kind: str, place: str, key: str) -> str:
        """The proper name of the room or item that is meant."""
        if value is None:
            return ""
        if found := self.named(kind, name := name_of(value)):
            return found
        if name:
            guess = self.guess(name, self.names[kind].values())
            self.note(place, key, f"there is no {kind} called {quoted(name)}.{guess}")
        else:
            self.note(place, key, f"expected the name of one {kind}.")
        return ""

    def text(self, table: Mapping[str, Any], key: str, place: str) -> str:
        """Prose. A blank line starts a paragraph; other line breaks are the author's margin."""
        value = table.get(key, "")
        if type(value) not in (str, int):
            self.note(place, tidy(key), "expected text in quotes.")
            return ""
        lines = "\n".join(map(tidy, str(value).split("\n")))
        return "\n\n".join(filter(None, map(tidy, lines.split("\n\n"))))

    def aliases(self, table: Json, place: str) -> tuple[str, ...]:
        aliases = tuple(fold(name_of(alias)) for alias in as_list(table.get("aliases", [])))
        if not all(aliases):
            self.note(place, "aliases", "expected a list of names.")
        return aliases

    def yes_or_no(self, table: Json, key: str, place: str) -> bool:
        word = fold(str(table.get(key, False)))
        if word not in TRUE + FALSE:
            self.note(place, key, "expected true or false.")
        return word in TRUE

    def guess(self, word: str, choices: Collection[str]) -> str:
        self.comparisons += len(choices)
        if self.comparisons > MAX_COMPARISONS:
            return ""
        longer = (choice for choice in choices if fold(word) in fold(choice).split())
        guess = nearest(word[:MAX_NAME], choices) or next(longer, None)
        return f" Did you mean {quoted(guess)}?" if guess else ""

    def note(self, place: str, key: str, what: str) -> None:
        self.mistakes.append(f"{place}, {key}: {what}")


def name_of(value: Any) -> str:
    """Room 101 may be typed without quotes."""
    return tidy(str(value)) if type(value) in (str, int) else ""


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
