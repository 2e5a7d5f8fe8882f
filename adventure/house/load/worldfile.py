"""Reading a world file, and collecting every mistake in it rather than stopping at the first."""

import os
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from adventure.core.errors import Problem
from adventure.core.rules import Json
from adventure.core.text import MAX_NAME, counted, fold, quoted, tidy
from adventure.house.facts import Facts, carried_in
from adventure.house.load.rulefile import RuleReader
from adventure.house.load.shapes import usual_shape
from adventure.house.load.tables import FALSE, TOP_KEYS, TRUE, as_list, is_blank, name_of
from adventure.house.names import DIRECTIONS
from adventure.house.world import Blurb, Exit, Goal, Item, Room, Rule, World
from adventure.storage.datafile import is_json, parse_data
from adventure.storage.files import bundled, read_text

# The classic house is in JSON, which is quicker to start on.
BUNDLED = {"house": "house.json", "manor": "manor.toml", "hotel": "hotel.toml"}
MAX_ENTRIES = 100_000  # A world can have this many rooms, as many items and as many rules.

WORLD_KEYS = (*TOP_KEYS, "rooms", "items", "rules")
ROOM_KEYS = ("name", "description", "dark", "scenery", "aliases", *DIRECTIONS)
EXIT_TEXTS = ("message", "opens", "before", "after", "hint")

Entry = tuple[str, Json, str]  # This is a name, its table, and its place for messages.


def read_world(source: str) -> tuple[World, list[str]]:
    """As much of a world as makes sense, and its mistakes. `source` is a path or a bundled name."""
    name = BUNDLED.get(source.lower())
    path = bundled("house", "worlds", name) if name else source
    return parse_world(read_text(path), path)


@lru_cache(maxsize=4)
def parse_world(text: str, path: str) -> tuple[World, list[str]]:
    """A bot may start thousands of games in one world, and the manor takes 8 ms to read."""
    stem = tidy(os.path.splitext(os.path.basename(path))[0])
    data, format = parse_data(text, path), "JSON" if is_json(text, path) else "TOML"
    return build_world(usual_shape(data, path, format), stem, format)


def build_world(data: Any, default_title: str, format: str = "JSON") -> tuple[World, list[str]]:
    """The `format` is the one in which advice is given."""
    reader = Reader(format)
    return reader.world(data, default_title), reader.mistakes


def load_world(source: str) -> World:
    world, mistakes = read_world(source)
    if mistakes:
        heading = f"{source} has {counted(len(mistakes), 'mistake')}:"
        raise Problem("\n  ".join([heading, *mistakes]))
    return world


class Reader(RuleReader):
    def world(self, data: Any, default_title: str) -> World:
        place = "The world"
        top = self.table(data, place, WORLD_KEYS)
        room_tables = self.entries(top, "room", ROOM_KEYS)
        item_tables = self.entries(top, "item", Item._fields)
        if not room_tables:
            self.note(place, "rooms", "a world needs at least one room.")
        rooms = [self.room(*entry) for entry in room_tables]
        title, author, intro, ending = (self.text(top, key, place) for key in Blurb._fields)
        start = self.reference(top.get("start"), "room", place, "start")
        items = [self.item(*entry) for entry in item_tables]
        goal = self.goal(top["goal"]) if "goal" in top else None
        rules = [self.rule(*entry) for entry in enumerate(self.listing(top, "rules"))]
        self.check_flags()
        self.check_places(item_tables, items, rules)
        blurb = Blurb(tidy(title) or default_title, tidy(author), intro, ending)
        return World(blurb, start or (rooms[0].name if rooms else ""), rooms, items, goal, rules)

    def listing(self, top: Json, key: str) -> list[Any]:
        raw = top.get(key, [])
        if not isinstance(raw, list):
            example = f"[[{key}]]" if self.format == "TOML" else f'"{key}": [{{...}}, {{...}}]'
            self.note("The world", key, f"expected a list of tables. Write {example}.")
            return []
        if len(raw) > MAX_ENTRIES:
            raise Problem(f"A world has at most {MAX_ENTRIES:,} {key}.")
        return raw

    def entries(self, top: Json, kind: str, keys: Collection[str]) -> list[Entry]:
        """Each room or item. Their names are needed before all else."""
        entries = []
        for number, data in enumerate(self.listing(top, f"{kind}s"), 1):
            pairs = data.items() if isinstance(data, dict) else ()
            name = next((name_of(value) for key, value in pairs if fold(key) == "name"), "")
            place = f"{kind.title()} {quoted(name) if name else number}"
            table = self.table(data, place, keys)
            if not 0 < len(name) <= MAX_NAME:
                self.note(place, "name", f"expected a name of 1 to {MAX_NAME:,} characters.")
            elif fold(self.named(kind, name)) == fold(name):
                self.note(place, "name", f"another {kind} already has this name.")
            else:
                self.add_name(kind, name)
            entries.append((name, table, place))
        return entries

    def room(self, name: str, table: Json, place: str) -> Room:
        exits = {way: self.exit(table[way], place, way) for way in DIRECTIONS if way in table}
        scenery = table.get("scenery", {})
        if not isinstance(scenery, dict):
            self.note(place, "scenery", "expected a table of names and descriptions.")
            scenery = {}
        return Room(
            name,
            {direction: exit for direction, exit in exits.items() if exit.to},
            self.prose(table, "description", place),
            self.darkness(table, place),
            {fold(key): self.prose(scenery, key, f"{place}, scenery") for key in scenery},
            self.aliases(table, place),
        )

    def darkness(self, table: Json, place: str) -> Facts | None:
        word = fold(str(table.get("dark", False)))
        if word in TRUE + FALSE:
            return () if word in TRUE else None
        return self.conditions(table, "dark", place) or None

    def exit(self, data: Any, room: str, direction: str) -> Exit:
        if not isinstance(data, dict):
            return Exit(self.reference(data, "room", room, direction))
        place = f"{room}, {direction}"
        table = self.table(data, place, ("to", "needs", "spends", *EXIT_TEXTS))
        if table and "to" not in table:
            self.note(place, "to", "the exit does not say where it leads.")
        to = self.reference(table.get("to"), "room", place, "to")
        needs = self.conditions(table, "needs", place)
        spends = self.yes_or_no(table, "spends", place)
        if spends and "needs" not in table:
            self.note(place, "spends", 'there is nothing to spend without "needs".')
        elif spends and len(carried_in(needs)) != 1:
            self.note(place, "spends", 'to spend an item, "needs" must name exactly one.')
        message, opens, before, after, hint = (self.text(table, key, place) for key in EXIT_TEXTS)
        return Exit(to, needs, spends, message, opens, before, after, hint)

    def item(self, name: str, table: Json, place: str) -> Item:
        item = Item(
            name,
            self.reference(table.get("room"), "room", place, "room"),
            self.prose(table, "description", place),
            self.yes_or_no(table, "light", place),
            self.aliases(table, place),
            self.yes_or_no(table, "carried", place),
            self.yes_or_no(table, "fixed", place),
        )
        if item.carried and "room" in table:
            self.note(place, "room", "an item that starts in hand cannot also lie in a room.")
        return item

    def check_places(self, entries: list[Entry], items: list[Item], rules: list[Rule]) -> None:
        effects = (fact for rule in rules for fact in rule.then)
        brought_in = {fact.item for fact in effects if fact.item and not fact.negated}
        for (name, table, place), item in zip(entries, items, strict=True):
            if not ("room" in table or item.carried or name in brought_in):
                why = "the item does not say where it lies, and no rule brings it in."
                self.note(place, "room", why)

    def goal(self, data: Any) -> Goal:
        place = "The goal"
        table = self.table(data, place, Goal._fields)
        wanted = [name for name in as_list(table.get("carrying", [])) if not is_blank(name)]
        if not (wanted or "room" in table or table.get("needs")):
            self.note("The world", "goal", 'give it a "room", a "carrying" list or "needs".')
        items = tuple(self.reference(name, "item", place, "carrying") for name in wanted)
        room = self.reference(table.get("room"), "room", place, "room")
        return Goal(room, items, self.conditions(table, "needs", place))
