"""The rooms of a world file, with their exits and their scenery.

A Field is a value in the file, and its `note` reports a mistake there. A key that is left out still
gives a Field, with a blank value, so that a mistake can be reported at that key.
"""

from adventure.core.text import fold, tidy
from adventure.house.facts import Facts, carried_in
from adventure.house.load.parts.facts import read_conditions
from adventure.house.load.parts.texts import read_description, read_text
from adventure.house.load.tables import FALSE, TRUE, Field
from adventure.house.spellings import DIRECTIONS
from adventure.house.world import Exit, Prose, Room

ROOM_KEYS = ("name", "description", "dark", "scenery", "aliases", *DIRECTIONS)
EXIT_TEXTS = ("message", "opens", "before", "after", "hint")
EXIT_KEYS = ("to", "needs", "spends", *EXIT_TEXTS)
# A room is dark while all of some conditions hold, so with an empty tuple of them it always is.
ALWAYS_DARK: Facts = ()
NEVER_DARK = None


def read_room(name: str, table: Field, world_scenery: dict[str, Prose]) -> Room:
    """The world's scenery is in every room, unless the room has its own of the same name."""
    exits = {way: read_exit(table[way]) for way in DIRECTIONS if way in table}
    scenery = read_scenery(table.get("scenery", {}))
    return Room(
        name=name,
        exits={way: exit for way, exit in exits.items() if exit.to},  # The others were mistakes.
        description=read_description(table["description"]),
        dark=read_darkness(table.get("dark", False)),
        scenery=scenery | {key: text for key, text in world_scenery.items() if key not in scenery},
        aliases=table.get("aliases", []).aliases(),
    )


def read_exit(field: Field) -> Exit:
    """An exit is given by the name of a room, or by a table."""
    if not isinstance(field.value, dict):
        return Exit(field.reference("room"))
    table = field.table(EXIT_KEYS)
    if table.value and "to" not in table:
        table["to"].note("the exit does not say where it leads.")
    to = table["to"].reference("room")
    needs = read_conditions(table["needs"])
    spends = table["spends"].yes_or_no()
    if spends and "needs" not in table:
        table["spends"].note('there is nothing to spend without "needs".')
    elif spends and len(carried_in(needs)) != 1:
        table["spends"].note('to spend an item, "needs" must name exactly one.')
    return Exit(to, needs, spends, **{key: read_text(table[key]) for key in EXIT_TEXTS})


def read_scenery(field: Field) -> dict[str, Prose]:
    if not isinstance(field.value, dict):
        field.note("expected a table of names and descriptions.")
        return {}
    scenery = {}
    for names, text in field.value.items():
        scenery[fold(names)] = read_description(field.part(text, f"{field.place}, {tidy(names)}"))
    return scenery


def read_darkness(field: Field) -> Facts | None:
    """The key "dark" is true, false, or the conditions under which the room is dark."""
    if field.word() in TRUE:
        return ALWAYS_DARK
    if field.word() in FALSE:
        return NEVER_DARK
    return read_conditions(field) or NEVER_DARK
