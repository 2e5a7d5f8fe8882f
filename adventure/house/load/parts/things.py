"""The items and the people of a world file. A person is kept as an item that cannot be taken."""

from adventure.core.text import listed, quoted, tidy
from adventure.dice import Expression, parse
from adventure.fights.fighters import Fighter
from adventure.house.facts import HP
from adventure.house.load.parts.facts import read_conditions
from adventure.house.load.parts.texts import read_description, read_plain_text, read_text
from adventure.house.load.tables import Field
from adventure.house.world import Item, Person

FIGHTER_KEYS = (HP, "attack", "defense")
ITEM_KEYS = (
    "name", "room", "description", "light", "aliases", "carried", "fixed", "contains", "open",
    "key", "surface", "wearable", "worn", "switch", "attack", "defense",
)  # fmt: skip
PERSON_KEYS = (
    "name", "room", "description", "aliases", "light", "pronoun", "topics", "otherwise", "route",
    "wanders", "follows", *FIGHTER_KEYS, "carries", "hint",
)  # fmt: skip
PRONOUNS = ("he", "she", "they", "it")
MAX_STOPS = 200  # A route has at most this many rooms, and so has "wanders".
MAX_HP = MAX_BLOW = 1_000


def read_thing(name: str, table: Field) -> Item:
    """Read what items and people both have."""
    room = table["room"].reference("room")
    description = read_description(table["description"])
    light = table["light"].yes_or_no()
    return Item(name, room, description, light, aliases=table.get("aliases", []).aliases())


def read_item(name: str, table: Field) -> Item:
    is_a_container = name in table.context.holders  # This was noted when its name was declared.
    item = read_thing(name, table)._replace(
        carried=table["carried"].yes_or_no(),
        fixed=table["fixed"].yes_or_no(),
        contains=table["contains"].references("item") if is_a_container else None,
        open=table["open"].yes_or_no() if "open" in table else None,
        key=table["key"].reference("item"),
        surface=table["surface"].yes_or_no(),
        wearable=table["wearable"].yes_or_no(),
        worn=table["worn"].yes_or_no(),
        switch=table["switch"].yes_or_no(),
        attack=read_blow(table, "attack"),
        defense=read_blow(table, "defense"),
    )
    if item.carried and "room" in table:
        table["room"].note("an item that starts in hand cannot also lie in a room.")
    if "key" in table and item.open is None:
        table["key"].note('only a thing that opens can have one. Add "open = false".')
    if item.worn and not (item.wearable and item.carried):
        table["worn"].note("to start worn, it must also be wearable and carried.")
    if item.surface and item.open is not None:
        table["open"].note("a surface cannot be opened or closed.")
    return item


def read_person(name: str, table: Field) -> Item:
    pronoun = table["pronoun"].word()
    if pronoun and pronoun not in PRONOUNS:
        table["pronoun"].note(f"expected {listed(map(quoted, PRONOUNS), 'or')}.")
    route, wanders = table["route"].references("room"), table["wanders"].references("room")
    if route and wanders:
        table["wanders"].note('a person has this or a "route", but not both.')
    if len(route + wanders) > MAX_STOPS:
        table["route" if route else "wanders"].note(f"the limit is {MAX_STOPS} rooms.")
    person = Person(
        pronoun=pronoun,
        route=route,
        wanders=wanders,
        follows=read_conditions(table["follows"]),
        otherwise=read_text(table["otherwise"]),
        hint=read_text(table["hint"]),
        fighter=read_fighter(name, table, required=[HP, "attack"]),
    )
    item = read_thing(name, table)
    carries = table["carries"].references("item") if "carries" in table else None
    return item._replace(fixed=True, contains=carries, person=person)


def read_player(field: Field) -> tuple[Fighter | None, str]:
    """How the player fights, and what they are called if they give no name."""
    table = field.part(field.value, "The player").table(("name", *FIGHTER_KEYS))
    name = tidy(read_plain_text(table["name"]))
    return read_fighter("", table, required=[HP]), name


def read_fighter(name: str, table: Field, required: list[str]) -> Fighter | None:
    """Someone who has none of a fighter's keys is no fighter."""
    if not any(key in table for key in FIGHTER_KEYS):
        return None
    for key in required:
        if key not in table:
            table[key].note('it is missing. A fighter has hp = 12 and attack = "1d6".')
    attack = read_blow(table, "attack") or parse("0")
    defense = read_blow(table, "defense") or parse("0")
    return Fighter(name, attack, defense, table.get(HP, 1).number(1, MAX_HP))


def read_blow(table: Field, key: str) -> Expression | None:
    return table[key].dice(most=MAX_BLOW) if key in table else None
