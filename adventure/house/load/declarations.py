"""The names that a world file declares: its rooms, items and people.

They are all collected before the rest is read, since an exit may lead to a room further on.
"""

from collections.abc import Collection
from typing import Any

from adventure.core.errors import Problem
from adventure.core.text import MAX_NAME, fold, quoted
from adventure.house.load.shapes.ids import name_in, shared_names
from adventure.house.load.tables import TRUE, Entry, Field, name_of
from adventure.house.namesakes import Namesake, as_written

LIMITS = dict.fromkeys(["rooms", "items", "rules"], 100_000)
LIMITS |= dict.fromkeys(["people", "events", "counters"], 1_000)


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
    room_id, without_id = split_off_id(field)
    name = name_in(field.value)
    if room_id and fold(name) in shared:
        entry = declare_namesake(without_id, keys, Namesake(name, room_id))
    else:
        entry = Entry(name, table_called(without_id, "Room", name, keys))
        declare_name(entry.table, "room", name)
    if room_id:
        field.context.room_ids.setdefault(fold(room_id), entry.name)
    return entry


def declare_namesake(field: Field, keys: Collection[str], name: Namesake) -> Entry:
    table = table_called(field, "Room", name, keys)
    if not check_name(table, name):
        return Entry(name, table)
    if fold(name.id) in field.context.room_ids:
        table["id"].note("another room already has this id.")
    else:
        field.context.namesakes.setdefault(fold(name), []).append(name)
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
    if not name:  # That mistake has been noted.
        return
    if "carries" in table:
        holders[name] = [fold(name_of(item.value)) for item in table["carries"].each()]
    elif "contains" in table or table["surface"].word() in TRUE:
        holders[name] = None  # A container can hold any item.


def table_called(field: Field, title: str, name: str, keys: Collection[str]) -> Field:
    """From now on its mistakes are reported at a place such as 'Room "Den"', and not 'Room 2'."""
    place = f"{title} {quoted(as_written(name))}" if name else field.place
    return field.part(field.value, place).table(keys)


def declare_name(table: Field, kind: str, name: str) -> None:
    if not check_name(table, name):
        return
    # `named` also finds a name that has other quotation marks, but that is no clash.
    is_taken = fold(table.context.named(kind, name)) == fold(name)
    if is_taken:
        table["name"].note(f"another {kind} already has this name.")
    else:
        table.context.add_name(kind, name)


def check_name(table: Field, name: str) -> bool:
    """Note a mistake if the name is too short or too long, and say whether it is good."""
    is_good = 0 < len(name) <= MAX_NAME
    if not is_good:
        table["name"].note(f"expected a name of 1 to {MAX_NAME:,} characters.")
    return is_good
