"""A whole world file. Its names are collected first, so that any part can speak of any other."""

import os
import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import MAX_NAME, counted, fold, quoted, tidy
from adventure.fights.fighters import Fighter
from adventure.house.facts import HP
from adventure.house.load import rulefile, thingfile
from adventure.house.load.factfile import check_flags, read_conditions
from adventure.house.load.roomfile import ROOM_KEYS, read_room, read_scenery
from adventure.house.load.shapes import name_in, shared_names, usual_shape
from adventure.house.load.tables import MAX_COUNT, TOP_KEYS, Context, Entry, Field, as_list, name_of
from adventure.house.load.textfile import read_plain_text, read_text
from adventure.house.load.thingfile import ITEM_KEYS, PERSON_KEYS
from adventure.house.names import Namesake, as_written
from adventure.house.prose import PLAYER_NAME
from adventure.house.world import Blurb, Counter, Goal, Rule, Workings, World
from adventure.storage import files
from adventure.storage.datafile import is_json, parse_data

# The classic house is in JSON, which is quicker to start on.
BUNDLED = {"house": "house.json", "manor": "manor.toml", "hotel": "hotel.toml", "halt": "halt.toml"}
PARTS = ("rooms", "items", "rules", "counters", "events", "people", "player", "scenery")
WORLD_KEYS = TOP_KEYS + PARTS
LIMITS = dict.fromkeys(["rooms", "items", "rules"], 100_000)
LIMITS |= dict.fromkeys(["people", "events", "counters"], 1_000)
USUAL_MAX = 1_000  # A counter goes up to this, unless it has a max of its own.
COUNTER_NAME = r"[^\W\d][\w' -]{0,99}"  # Examples are "coins" and "hit-points".
# The first worlds had none of these keys, and in those {player} is shown just as it is written.
NEWER_KEYS = {"counters", "status", "events", "people", "player", "chance", "lines", "cycle"}
NEWER_KEYS |= {"contains", "open", "surface", "wearable", "switch", "attack", "defense"}


def load_world(source: str) -> World:
    """`source` is a path, or the name of a built-in world."""
    world, mistakes = read_world(source)
    if mistakes:
        heading = f"{source} has {counted(len(mistakes), 'mistake')}:"
        raise Problem("\n  ".join([heading, *mistakes]))
    return world


def read_world(source: str) -> tuple[World, list[str]]:
    """As much of a world as makes sense, and its mistakes."""
    name = bundled_name(source)
    path = files.bundled("house", "worlds", BUNDLED[name]) if name else source
    return parse_world(files.read_text(path), path)


def bundled_name(source: str) -> str:
    """The built-in world that is meant, if any. Scripts may rely on a file of their own, "halt"."""
    name = source.lower()
    return name if name in BUNDLED and not (name == "halt" and os.path.isfile(source)) else ""


@lru_cache(maxsize=4)  # A bot may start thousands of games in the manor, which takes 8 ms to read.
def parse_world(text: str, path: str) -> tuple[World, list[str]]:
    stem = tidy(os.path.splitext(os.path.basename(path))[0])
    data, format = parse_data(text, path), "JSON" if is_json(text, path) else "TOML"
    return build_world(usual_shape(data, path, format), stem, format)


def build_world(data: Any, default_title: str, format: str = "JSON") -> tuple[World, list[str]]:
    """The same from data in the documented shape. Advice is given in this `format`."""
    context = Context(format)
    top = Field(data, "The world", context).table(WORLD_KEYS)
    room_entries = declare_rooms(listing(top, "rooms", "Room"))
    item_entries = declare_things(listing(top, "items", "Item"), "Item", ITEM_KEYS)
    people_entries = declare_things(listing(top, "people", "Person"), "Person", PERSON_KEYS)
    player, player_name = thingfile.read_player(top.get("player", {}))
    counters = read_counters(top.get("counters", {}), player)
    if not room_entries:
        top["rooms"].note("a world needs at least one room.")

    scenery = read_scenery(top.get("scenery", {}))
    if len(scenery) * len(room_entries) > LIMITS["rooms"]:
        raise Problem(f"The world's scenery times its rooms can be at most {LIMITS['rooms']:,}.")
    rooms = [read_room(name, table, scenery) for name, table in room_entries]
    title, author = tidy(read_plain_text(top["title"])), tidy(read_plain_text(top["author"]))
    blurb = Blurb(title or default_title, author, read_text(top["intro"]), read_text(top["ending"]))
    start = top["start"].reference("room") or (rooms[0].name if rooms else "")
    items = [thingfile.read_item(name, table) for name, table in item_entries]
    items += [thingfile.read_person(name, table) for name, table in people_entries]
    goal = read_goal(top["goal"]) if "goal" in top else None
    rules, events = read_rules_and_events(top, people_entries)
    status = top["status"].references("counter")

    check_flags(top, items)
    items = thingfile.with_places(items, item_entries + people_entries, rules + events)
    if not player and any(item.person and item.person.fighter for item in items):
        top["player"].note("to fight, give [player] its hp, attack and defense.")
    if not player_name and context.keys_used & NEWER_KEYS:
        player_name = "stranger"
    workings = Workings(counters, status, tuple(events), player, tuple(context.cycles), player_name)
    return World(blurb, start, rooms, items, goal, rules, workings), context.mistakes


def listing(top: Field, key: str, title: str) -> list[Field]:
    """The tables of one list. Their places are such as "Event 1" and "Event 2"."""
    tables = top.get(key, []).value
    if not isinstance(tables, list):
        example = f"[[{key}]]" if top.context.format == "TOML" else f'"{key}": [{{...}}, {{...}}]'
        top[key].note(f"expected a list of tables. Write {example}.")
        return []
    check_length(tables, key)
    return [top.part(table, f"{title} {number}") for number, table in enumerate(tables, 1)]


def check_length(entries: Collection[Any], key: str) -> None:
    if len(entries) > LIMITS[key]:
        raise Problem(f"A world has at most {LIMITS[key]:,} {key}.")


def declare_rooms(fields: list[Field]) -> list[Entry]:
    """A room may have an id as well as a name. Rooms that share a name go by their ids."""
    entries, shared = [], shared_names([field.value for field in fields])
    for field in fields:
        context, data, name, id = field.context, field.value, name_in(field.value), ""
        if isinstance(data, dict) and "id" in data:
            id, data = name_of(data["id"]), {key: data[key] for key in data if key != "id"}
        if id and fold(name) in shared:
            name = Namesake(name, id)
        entries.append(declare(field.part(data), "Room", name, ROOM_KEYS))
        if id:
            context.room_ids.setdefault(fold(id), name)
    return entries


def declare_things(fields: list[Field], title: str, keys: Collection[str]) -> list[Entry]:
    entries = [declare(field, title, name_in(field.value), keys) for field in fields]
    for name, table in entries:
        thingfile.declare_holder(name, table)
    return entries


def declare(field: Field, title: str, name: str, keys: Collection[str]) -> Entry:
    context, kind = field.context, "room" if title == "Room" else "item"
    place = f"{title} {quoted(as_written(name))}" if name else field.place
    table = field.part(field.value, place).table(keys)
    if not 0 < len(name) <= MAX_NAME:
        table["name"].note(f"expected a name of 1 to {MAX_NAME:,} characters.")
    elif isinstance(name, Namesake) and fold(name.id) in context.room_ids:
        table["id"].note("another room already has this id.")
    elif isinstance(name, Namesake):
        context.namesakes.setdefault(fold(name), []).append(name)
    elif fold(context.named(kind, name)) == fold(name):
        table["name"].note(f"another {kind} already has this name.")
    else:
        context.add_name(kind, name)
    return Entry(name, table)


def read_counters(field: Field, player: Fighter | None) -> dict[str, Counter]:
    """The player's hp is one of them."""
    if not isinstance(field.value, dict):
        field.note("expected a table, such as coins = 0 under [counters].")
    table = field.part(field.value if isinstance(field.value, dict) else {}, "The counters")
    check_length(table.value, "counters")
    counters = {HP: Counter(player.hp, player.hp)} if player else {}
    for typed, value in table.value.items():
        name, is_toml = fold(typed), field.context.format == "TOML"
        if is_toml and name in TOP_KEYS and isinstance(value, list | dict | str):
            table[name].note("in TOML it belongs at the top of the file, above [counters].")
        elif player and name == HP:
            table[quoted(name)].note("[player] has it already.")
        elif name in counters:
            table[quoted(name)].note("it is given twice.")
        elif not re.fullmatch(COUNTER_NAME, name) or name == PLAYER_NAME:
            table[quoted(name)].note('a name starts with a letter, and is not "player".')
        else:
            counters[name] = read_counter(table.part(value, f"Counter {quoted(name)}"))
    for name in counters:
        field.context.add_name("counter", name)
    return counters


def read_counter(field: Field) -> Counter:
    """Where it starts, or a table."""
    is_table = isinstance(field.value, dict)
    table = field.table(Counter._fields) if is_table else field.part({"start": field.value})
    most = table.get("max", USUAL_MAX).number(1, MAX_COUNT)
    start = table.get("start", 0).number(0, MAX_COUNT)
    if start > most:
        example = f"{{ start = {start}, max = {start} }}"
        table["start"].note(f"it is above the max of {most:,}. Write {example}.")
    return Counter(start, most)


def read_goal(field: Field) -> Goal:
    table = field.part(field.value, "The goal").table(Goal._fields)
    if not (table["carrying"].each() or "room" in table or table["needs"].value):
        field.note('give it a "room", a "carrying" list or "needs".')
    items, room = table["carrying"].references("item"), table["room"].reference("room")
    return Goal(room, items, read_conditions(table["needs"]))


def read_rules_and_events(top: Field, people: list[Entry]) -> tuple[list[Rule], list[Rule]]:
    """They are numbered in one series: the file's rules, then the topics, and then the events."""
    rules = list[Rule]()
    for field in listing(top, "rules", "Rule"):
        rules.append(rulefile.read_rule(field, len(rules)))
    for name, table in people:
        for count, data in enumerate(as_list(table.get("topics", []).value), 1):
            field = table.part(data, f"{table.place}, topic {count}")
            rules.append(rulefile.read_topic(field, len(rules), name))
    events = enumerate(listing(top, "events", "Event"), start=len(rules))
    return rules, [rulefile.read_event(field, number) for number, field in events]
