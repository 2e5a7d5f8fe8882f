"""A world as the data of a JSON world file, which is how a record keeps it.

First each part becomes a table with the file's keys. Then `as_data` spells out the facts and the
texts in those tables. Reading the result gives the same world again.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from adventure.core.rules import Json
from adventure.dice import Expression
from adventure.fights.fighters import Fighter
from adventure.house.facts import HP, Fact
from adventure.house.load.parts.rooms import ALWAYS_DARK
from adventure.house.namesakes import Namesake
from adventure.house.prose import KEPT, MARKED
from adventure.house.world import Item, Passage, Person, Room, Rule, World


def as_json(world: World) -> Json:
    counters = {name: counter._asdict() for name, counter in world.counters.items()}
    if world.player:
        del counters[HP]  # A file gives that counter as the player's hp.
    table = table_of(
        title=world.title,
        author=world.author,
        start=world.start,
        intro=world.intro,
        ending=world.ending,
        goal=fields_of(world.goal) if world.goal else None,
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


def fields_of(part: NamedTuple, leave_out: Collection[str] = ()) -> Json:
    """Most of a part's fields have the names of its keys in a file."""
    fields = part._asdict()
    return table_of(**{key: fields[key] for key in fields if key not in leave_out})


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
        table[way] = exit.to if exit.is_plain else fields_of(exit)
    return table


def item_table(item: Item) -> Json:
    table = fields_of(item, leave_out=["holder"])  # Its holder lists it under "contains".
    if item.contains is not None:  # Even an empty list counts, since it makes a container.
        table["contains"] = item.contains
    if item.open is not None:  # Even False counts, since it means that the item is shut.
        table["open"] = item.open
    return table


def person_table(world: World, name: str, person: Person) -> Json:
    """A person is kept as a fixed item, with some more fields and with rules for their topics."""
    item = world.items[name]
    topics = [rule for rule in world.rules if rule.topic and rule.topic.person == name]
    table = fields_of(item, leave_out=["holder", "fixed", "contains", "person"])
    table |= fields_of(person, leave_out=["fighter"])
    table |= table_of(topics=[rule_table(topic) for topic in topics], carries=item.contains)
    return table | fighter_table(person.fighter)


def fighter_table(who: Fighter | None) -> Json:
    return {HP: who.hp, "attack": who.attack.text, "defense": who.defense.text} if who else {}


def rule_table(rule: Rule) -> Json:
    if rule.topic:  # Its first condition, that the person is here, is not written.
        table: Json = {"about": rule.topic.about, "secret": rule.topic.secret, "if": rule.when[1:]}
    else:
        table = {"on": rule.on, "if": rule.when}
    table = table_of(
        **table,
        then=rule.then,
        say=rule.say,
        points=rule.points,
        hint=rule.hint,
        end=rule.end,
        chance=" ".join(map(str, rule.chance or ())),  # An example is "1d20 >= 12".
        once=rule.once,
    )
    if rule.failure:
        table["else"] = fields_of(rule.failure)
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
        case [Fact() as fact]:  # A list of one fact needs no brackets.
            return fact.text()
        case [Passage(text, when=())]:  # Nor does a description that is one plain text.
            return as_data(world, text)
        case [*values]:
            return [as_data(world, inner) for inner in values]
        case _:
            return value


def without_marks(world: World, text: str) -> str | Json:
    """Write a text as its file had it, with "{coins}", "cycle" or "lines" in place of marks."""
    mark = MARKED.fullmatch(text)
    if mark and mark["name"].isdecimal():  # The whole text is the number of a cycle.
        return {"cycle": as_data(world, world.cycles[int(mark["name"])])}
    text = MARKED.sub(lambda mark: "{" + mark["name"] + "}", text)
    return {"lines": text.replace(KEPT, "")} if text.startswith(KEPT) else text
