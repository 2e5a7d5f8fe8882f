"""The rooms of a world file, with their exits and their scenery."""

from adventure.core.text import fold, tidy
from adventure.house.facts import Facts, carried_in
from adventure.house.load.factfile import read_conditions
from adventure.house.load.tables import FALSE, TRUE, Field
from adventure.house.load.textfile import read_description, read_text
from adventure.house.names import DIRECTIONS
from adventure.house.world import Exit, Prose, Room

ROOM_KEYS = ("name", "description", "dark", "scenery", "aliases", *DIRECTIONS)
EXIT_TEXTS = ("message", "opens", "before", "after", "hint")
EXIT_KEYS = ("to", "needs", "spends", *EXIT_TEXTS)


def read_room(name: str, table: Field, world_scenery: dict[str, Prose]) -> Room:
    exits = {way: read_exit(table[way]) for way in DIRECTIONS if way in table}
    scenery = read_scenery(table.get("scenery", {}))
    return Room(
        name,
        {way: exit for way, exit in exits.items() if exit.to},
        read_description(table["description"]),
        read_darkness(table.get("dark", False)),
        scenery | {key: prose for key, prose in world_scenery.items() if key not in scenery},
        table.get("aliases", []).aliases(),
    )


def read_exit(field: Field) -> Exit:
    """An exit is given by the name of a room, or by a table."""
    if not isinstance(field.value, dict):
        return Exit(field.reference("room"))
    table = field.table(EXIT_KEYS)
    if table.value and "to" not in table:
        table["to"].note("the exit does not say where it leads.")
    to, needs = table["to"].reference("room"), read_conditions(table["needs"])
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
    return {
        fold(names): read_description(field.part(text, f"{field.place}, {tidy(names)}"))
        for names, text in field.value.items()
    }


def read_darkness(field: Field) -> Facts | None:
    """The conditions under which a room is dark. None means that it never is."""
    if field.word() in TRUE:
        return ()
    if field.word() in FALSE:
        return None
    return read_conditions(field) or None
