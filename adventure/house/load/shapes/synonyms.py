"""Other words for a world file's keys, and other ways to write a list of rooms or items."""

from collections.abc import Mapping
from typing import Any

from adventure.core.rules import Json
from adventure.core.text import fold, quoted, squeezed
from adventure.house.load.tables import as_list, is_blank
from adventure.house.spellings import HEADINGS


def synonyms(**others: str) -> dict[str, str]:
    """From name="title" this makes {"name": "name", "title": "name"}."""
    return {word: key for key, words in others.items() for word in [key, *words.split()]}


# Keys are compared without spaces, hyphens and underscores.
DESCRIPTION = "desc descr text longdescription"
WORLD_WORDS = synonyms(
    title="name",
    start="location startroom startingroom startlocation startinglocation currentroom",
    intro=f"introduction welcome description {DESCRIPTION}",
    rooms="room locations places map world",
    items="item objects things",
    rules="rule",
)
ROOM_WORDS = HEADINGS | synonyms(
    name="title location room",
    description=DESCRIPTION,
    exits="connections directions neighbors neighbours links",
    items="item objects contents",
)
ITEM_WORDS = synonyms(name="title", description=DESCRIPTION, room="location")
EXIT_WORDS = synonyms(to="room location destination target leadsto", direction="dir")
COURSE_ORDER = ("name", "north", "east", "south", "west", "up", "down")  # A room can be a list.


class AmbiguousShape(Exception):
    """A shape that could be read in two ways."""


def renamed(table: Json, words: Mapping[str, str], place: str) -> Json:
    """The table with the usual word for each of its keys."""
    result: Json = {}
    for typed, value in table.items():
        key = words.get(typed) or words.get(squeezed(typed), typed)
        if key not in result or is_blank(result[key]):
            result[key] = value
        elif typed != key and fold(typed) == key:
            result[typed] = value  # "Name" beside "name" is reported later, as given twice.
        elif not is_blank(value):
            raise AmbiguousShape(f"{place} has {key} twice, the second time as {quoted(typed)}.")
    return result


def entries(data: Any, words: Mapping[str, str]) -> list[Json] | None:
    """Rooms or items as a list of tables, or None if they are something else.

    They can be listed by name, so {"Hall": {}} becomes [{"id": "Hall", "name": "Hall"}].
    """
    pairs = data.items() if isinstance(data, dict) else [(None, entry) for entry in as_list(data)]
    tables = []
    for number, (key, entry) in enumerate(pairs, 1):
        if not isinstance(entry, dict):
            return None
        table = renamed(entry, words, quoted(key or entry.get("name", f"entry {number}")))
        if key is not None:
            table.setdefault("id", key)
        if "id" in table and is_blank(table.get("name")):
            table["name"] = table["id"]
        tables.append(table)
    return tables


def room_entries(data: Any) -> list[Json] | None:
    """A room can also be a list, as in the course exercise: its name, and then six exits."""
    if isinstance(data, dict):
        return entries({key: as_room(room) for key, room in data.items()}, ROOM_WORDS)
    return entries([as_room(room) for room in as_list(data)], ROOM_WORDS)


def as_room(entry: Any) -> Any:
    if isinstance(entry, list) and len(entry) == len(COURSE_ORDER):
        return dict(zip(COURSE_ORDER, entry, strict=True))
    return entry
