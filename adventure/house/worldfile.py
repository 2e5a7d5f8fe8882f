"""Reading a world file, and collecting every mistake in it rather than stopping at the first."""

import os
from collections.abc import Collection, Mapping
from typing import Any

from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.core.text import MAX_NAME, counted, did_you_mean, fold, quoted, tidy
from adventure.house.world import DIRECTIONS, Exit, Goal, Item, Room, World
from adventure.store.datafile import parse_data
from adventure.store.files import bundled, read_text

BUNDLED = {"house": "house.json", "manor": "manor.toml"}  # JSON is quicker to start on
MAX_ENTRIES = 100_000  # of rooms, and of items
MAX_COMPARISONS = 200_000  # for "did you mean", which is slow among thousands of names

WORLD_KEYS = ("title", "start", "goal", "intro", "ending", "rooms", "items")
ROOM_KEYS = ("name", "description", "dark", "scenery", "aliases", *DIRECTIONS)


def read_world(source: str) -> tuple[World, list[str]]:
    """As much of a world as makes sense, and its mistakes. `source` is a path or a bundled name."""
    name = BUNDLED.get(source.lower())
    path = bundled("house", "worlds", name) if name else source
    stem = tidy(os.path.splitext(os.path.basename(path))[0])
    return build_world(parse_data(read_text(path), path), stem)


def build_world(data: Any, default_title: str) -> tuple[World, list[str]]:
    reader = Reader()
    return reader.world(data, default_title), reader.mistakes


def load_world(source: str) -> World:
    world, mistakes = read_world(source)
    if mistakes:
        heading = f"{source} has {counted(len(mistakes), 'mistake')}:"
        raise Problem("\n  ".join([heading, *mistakes]))
    return world


class Reader:
    def __init__(self) -> None:
        self.mistakes: list[str] = []
        self.comparisons = 0
        self.names: dict[str, dict[str, str]] = {"room": {}, "item": {}}

    def world(self, data: Any, default_title: str) -> World:
        place = "The world"
        top = self.table(data, place, WORLD_KEYS)
        room_tables = self.entries(top, "room", ROOM_KEYS)
        item_tables = self.entries(top, "item", Item._fields)
        if not room_tables:
            self.note(place, "rooms", "a world needs at least one room.")
        rooms = [self.room(*entry) for entry in room_tables]
        first = rooms[0].name if rooms else ""
        return World(
            tidy(self.text(top, "title", place)) or default_title,
            self.reference(top.get("start"), "room", place, "start") or first,
            rooms,
            [self.item(*entry) for entry in item_tables],
            self.goal(top["goal"]) if "goal" in top else None,
            self.text(top, "intro", place),
            self.text(top, "ending", place),
        )

    def entries(self, top: Json, kind: str, keys: Collection[str]) -> list[tuple[str, Json, str]]:
        """The name, table and place of each room or item. Names are needed before all else."""
        raw = top.get(f"{kind}s", [])
        if not isinstance(raw, list):
            self.note("The world", f"{kind}s", f"expected a list. In TOML, write [[{kind}s]].")
            return []
        if len(raw) > MAX_ENTRIES:
            raise Problem(f"A world has at most {MAX_ENTRIES:,} {kind}s.")
        entries = []
        for number, data in enumerate(raw, 1):
            pairs = data.items() if isinstance(data, dict) else ()
            name = next((name_of(value) for key, value in pairs if fold(key) == "name"), "")
            place = f"{kind.title()} {quoted(name) if name else number}"
            table = self.table(data, place, keys)
            if not 0 < len(name) <= MAX_NAME:
                self.note(place, "name", f"expected a name of 1 to {MAX_NAME:,} characters.")
            elif fold(name) in self.names[kind]:
                self.note(place, "name", f"another {kind} already has this name.")
            else:
                self.names[kind][fold(name)] = name
            entries.append((name, table, place))
        return entries

    def room(self, name: str, table: Json, place: str) -> Room:
        exits = {d: self.exit(table[d], place, d) for d in DIRECTIONS if d in table}
        scenery = table.get("scenery", {})
        if not isinstance(scenery, dict):
            self.note(place, "scenery", "expected a table of names and descriptions.")
            scenery = {}
        return Room(
            name,
            {direction: exit for direction, exit in exits.items() if exit.to},
            self.text(table, "description", place),
            self.flag(table, "dark", place),
            {fold(key): self.text(scenery, key, f"{place}, scenery") for key in scenery},
            self.aliases(table, place),
        )

    def exit(self, data: Any, room: str, direction: str) -> Exit:
        if not isinstance(data, dict):
            return Exit(self.reference(data, "room", room, direction))
        place = f"{room}, {direction}"
        table = self.table(data, place, Exit._fields)
        if table and "to" not in table:
            self.note(place, "to", "the exit does not say where it leads.")
        exit = Exit(
            self.reference(table.get("to"), "room", place, "to"),
            self.reference(table.get("needs"), "item", place, "needs"),
            self.flag(table, "spends", place),
            *(self.text(table, key, place) for key in ("message", "opens", "before", "after")),
        )
        if exit.spends and "needs" not in table:
            self.note(place, "spends", 'there is nothing to spend without "needs".')
        return exit

    def item(self, name: str, table: Json, place: str) -> Item:
        if "room" not in table:
            self.note(place, "room", "the item does not say where it lies.")
        return Item(
            name,
            self.reference(table.get("room"), "room", place, "room"),
            self.text(table, "description", place),
            self.flag(table, "light", place),
            self.aliases(table, place),
        )

    def goal(self, data: Any) -> Goal:
        place = "The goal"
        table = self.table(data, place, Goal._fields)
        wanted = [name for name in as_list(table.get("carrying", [])) if not is_blank(name)]
        if not wanted and "room" not in table:
            self.note("The world", "goal", 'give it a "room", a "carrying" list, or both.')
        items = tuple(self.reference(name, "item", place, "carrying") for name in wanted)
        return Goal(self.reference(table.get("room"), "room", place, "room"), items)

    def table(self, data: Any, place: str, keys: Collection[str]) -> Json:
        """Known keys in lower case, without those left blank."""
        if not isinstance(data, dict):
            self.mistakes.append(f"{place}: expected a table of keys and values.")
            return {}
        table = {}
        for typed, value in data.items():
            key = fold(typed)
            if key not in keys:
                self.note(place, quoted(typed), f"there is no such key.{self.guess(key, keys)}")
            elif key in table:
                self.note(place, key, "it is given twice.")
            elif not is_blank(value):
                table[key] = value
        return table

    def reference(self, value: Any, kind: str, place: str, key: str) -> str:
        """The proper name of the room or item that is meant."""
        if value is None:
            return ""
        name, names = name_of(value), self.names[kind]
        if found := names.get(fold(name)):
            return found
        if name:
            guess = self.guess(name, names.values())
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

    def flag(self, table: Json, key: str, place: str) -> bool:
        word = fold(str(table.get(key, False)))
        if word not in ("true", "yes", "1", "false", "no", "0"):
            self.note(place, key, "expected true or false.")
        return word in ("true", "yes", "1")

    def guess(self, word: str, choices: Collection[str]) -> str:
        self.comparisons += len(choices)
        return did_you_mean(word[:MAX_NAME], choices) if self.comparisons <= MAX_COMPARISONS else ""

    def note(self, place: str, key: str, what: str) -> None:
        self.mistakes.append(f"{place}, {key}: {what}")


def name_of(value: Any) -> str:
    """Room 101 may be typed without quotes."""
    return tidy(str(value)) if type(value) in (str, int) else ""


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
