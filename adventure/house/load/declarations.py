"""The names that a world file declares: its rooms, items, people and counters.

They are all collected before the rest is read, since an exit may lead to a room further on.
"""

import re
from collections.abc import Collection
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import MAX_NAME, fold, quoted
from adventure.fights.fighters import Fighter
from adventure.house.facts import HP
from adventure.house.load.keys import TOP_KEYS
from adventure.house.load.shapes.ids import name_in, shared_names
from adventure.house.load.tables import MAX_COUNT, TRUE, Entry, Field, name_of
from adventure.house.namesakes import Namesake, as_written
from adventure.house.prose import PLAYER_NAME
from adventure.house.world import Counter

LIMITS = dict.fromkeys(["rooms", "items", "rules"], 100_000)
LIMITS |= dict.fromkeys(["people", "events", "counters"], 1_000)
USUAL_MAX = 1_000  # A counter goes up to this, unless it has a max of its own.
COUNTER_NAME = r"[^\W\d][\w' -]{0,99}"  # Examples are "coins" and "hit-points".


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


def declare_rooms(fields: list[Field], keys: Collection[str]) -> list[Entry]:
    shared = shared_names([field.value for field in fields])
    return [declare_room(field, keys, shared) for field in fields]


def declare_room(field: Field, keys: Collection[str], shared: set[str]) -> Entry:
    """A room may have an id. Two rooms called "Maze" must each have one, and then go by those."""
    context = field.context
    name = name_in(field.value)
    id, field = split_off_id(field)
    is_a_namesake = bool(id) and fold(name) in shared
    if is_a_namesake:
        name = Namesake(name, id)
    table = table_called(field, "Room", name, keys)
    if not is_a_namesake:
        declare_name(table, "room", name)
    elif has_good_name(table, name) and fold(id) in context.room_ids:
        table["id"].note("another room already has this id.")
    else:
        context.namesakes.setdefault(fold(name), []).append(name)
    if id:
        context.room_ids.setdefault(fold(id), name)
    return Entry(name, table)


def split_off_id(field: Field) -> tuple[str, Field]:
    """A room's id, and the room without it."""
    if not isinstance(field.value, dict):
        return "", field
    rest = {key: value for key, value in field.value.items() if key != "id"}
    return name_of(field.value.get("id")), field.part(rest)


def declare_things(fields: list[Field], title: str, keys: Collection[str]) -> list[Entry]:
    """The `title` is "Item" or "Person". Both are kept as items, so they cannot share a name."""
    entries = []
    for field in fields:
        name = name_in(field.value)
        table = table_called(field, title, name, keys)
        declare_name(table, "item", name)
        declare_holder(table, name)
        entries.append(Entry(name, table))
    return entries


def declare_holder(table: Field, name: str) -> None:
    """A fact such as "coin in chest" also needs to know that the chest can hold things."""
    holders = table.context.holders
    if "carries" in table:
        holders[name] = [fold(name_of(item.value)) for item in table["carries"].each()]
    elif "contains" in table or table["surface"].word() in TRUE:
        holders[name] = None  # A container can hold any item.


def table_called(field: Field, title: str, name: str, keys: Collection[str]) -> Field:
    """From now on its mistakes are reported at a place such as 'Room "Den"', and not 'Room 2'."""
    place = f"{title} {quoted(as_written(name))}" if name else field.place
    return field.part(field.value, place).table(keys)


def declare_name(table: Field, kind: str, name: str) -> None:
    if not has_good_name(table, name):
        return
    # `named` also finds a name that has other quotation marks, but that is no clash.
    is_taken = fold(table.context.named(kind, name)) == fold(name)
    if is_taken:
        table["name"].note(f"another {kind} already has this name.")
    else:
        table.context.add_name(kind, name)


def has_good_name(table: Field, name: str) -> bool:
    """If it does not, that is noted."""
    is_good = 0 < len(name) <= MAX_NAME
    if not is_good:
        table["name"].note(f"expected a name of 1 to {MAX_NAME:,} characters.")
    return is_good


def declare_counters(field: Field, player: Fighter | None) -> dict[str, Counter]:
    """The player's hp is one of them."""
    if not isinstance(field.value, dict):
        field.note("expected a table, such as coins = 0 under [counters].")
    table = field.part(field.value if isinstance(field.value, dict) else {}, "The counters")
    check_length(table.value, "counters")
    counters = {HP: Counter(player.hp, player.hp)} if player else {}
    for typed, value in table.value.items():
        name = fold(typed)
        is_top_key = name in TOP_KEYS and isinstance(value, list | dict | str)
        if is_top_key and field.context.format == "TOML":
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
    """A counter is given by the number that it starts at, or by a table."""
    is_table = isinstance(field.value, dict)
    table = field.table(Counter._fields) if is_table else field.part({"start": field.value})
    most = table.get("max", USUAL_MAX).number(1, MAX_COUNT)
    start = table.get("start", 0).number(0, MAX_COUNT)
    if start > most:
        example = f"{{ start = {start}, max = {start} }}"
        table["start"].note(f"it is above the max of {most:,}. Write {example}.")
    return Counter(start, most)
