"""A world as the data of a JSON world file, which is how a record keeps it.

First each part becomes a table with the file's keys. Then `as_data` spells out the facts and the
texts in those tables. Reading the result gives the same world again.
"""

from typing import Any

from adventure.core.rules import Json
from adventure.dice import Expression
from adventure.fights.fighters import Fighter
from adventure.house.facts import HP, Fact
from adventure.house.load.roomfile import ALWAYS_DARK
from adventure.house.namesakes import Namesake
from adventure.house.prose import KEPT, MARKED
from adventure.house.world import Item, Passage, Person, Room, Rule, World


def as_json(world: World) -> Json:
    counters = {name: counter._asdict() for name, counter in world.counters.items()}
    if world.player:
        del counters[HP]
    table = table_of(
        title=world.title,
        author=world.author,
        start=world.start,
        intro=world.intro,
        ending=world.ending,
        goal=world.goal and table_of(**world.goal._asdict()),
        rooms=[room_table(room) for room in world.rooms.values()],
        items=[item_table(item) for item in world.items.values() if not item.person],
        rules=[rule_table(rule) for rule in world.rules if not rule.topic],
        counters=counters,
        status=world.status,
        events=[rule_table(event) for event in world.events],
        people=[person_table(world, name, person) for name, person in world.people.items()],
        player=table_of(name=world.player_name, **fighter_table(world.player)),
    )
    return {key: as_data(world, value) for key, value in table.items()}


def table_of(**values: Any) -> Json:
    """Whatever is empty or false is left out."""
    return {key: value for key, value in values.items() if value}


def room_table(room: Room) -> Json:
    table = table_of(
        id=room.name.id if isinstance(room.name, Namesake) else None,
        name=str(room.name),
        description=room.description,
        dark=True if room.dark == ALWAYS_DARK else room.dark,
        scenery={names: prose or "" for names, prose in room.scenery.items()},
        aliases=room.aliases,
    )
    for way, exit in room.exits.items():
        table[way] = exit.to if exit.is_plain else table_of(**exit._asdict())
    return table


def item_table(item: Item) -> Json:
    # An empty container, and a thing that is shut, must not be left out.
    kept = {"contains": item.contains, "open": item.open}
    table = table_of(**item._replace(holder="")._asdict())
    return table | {key: value for key, value in kept.items() if value is not None}


def person_table(world: World, name: str, person: Person) -> Json:
    item = world.items[name]
    topics = [rule for rule in world.rules if rule.topic and rule.topic.person == name]
    return item_table(item._replace(fixed=False, contains=None, person=None)) | table_of(
        **person._replace(fighter=None)._asdict(),
        topics=[rule_table(topic) for topic in topics],
        carries=item.contains,
        **fighter_table(person.fighter),
    )


def fighter_table(who: Fighter | None) -> Json:
    return {HP: who.hp, "attack": who.attack.text, "defense": who.defense.text} if who else {}


def rule_table(rule: Rule) -> Json:
    table: Json = {"on": rule.on, "if": rule.when}
    if rule.topic:  # Its first condition, that the person is here, is not written.
        table = {"about": rule.topic.about, "secret": rule.topic.secret, "if": rule.when[1:]}
    table |= {"then": rule.then, "say": rule.say, "points": rule.points, "hint": rule.hint}
    chance = " ".join(map(str, rule.chance or ()))
    table = table_of(**table, end=rule.end, chance=chance, once=rule.once)
    if rule.failure:
        table["else"] = table_of(**rule.failure._asdict())
    return table


def as_data(world: World, value: Any) -> Any:
    match value:
        case Namesake():
            return value.id
        case str():
            return without_marks(world, value)
        case dict():
            return {key: as_data(world, inner) for key, inner in value.items()}
        case Expression():
            return str(value)
        case Fact():
            return value.text()
        case Passage():
            return as_data(world, table_of(**{"if": value.when, "say": value.text}))
        case [Fact() as only] | [Passage(text=only, when=())]:  # A list of one needs no brackets.
            return as_data(world, only)
        case [*values]:
            return [as_data(world, inner) for inner in values]
        case _:
            return value


def without_marks(world: World, text: str) -> str | Json:
    """Write a text as its file had it, with "{coins}", "cycle" or "lines" in place of marks."""
    mark = MARKED.fullmatch(text)
    if mark and mark[1].isdecimal():
        return {"cycle": as_data(world, world.cycles[int(mark[1])])}
    text = MARKED.sub(r"{\1}", text)
    return {"lines": text.replace(KEPT, "")} if text.startswith(KEPT) else text
