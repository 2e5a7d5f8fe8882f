"""A world as a JSON world file has it, which is how a record keeps it."""

from typing import Any

from adventure.core.rules import Json
from adventure.house.facts import Facts
from adventure.house.world import Exit, Item, Prose, Room, Rule, World


def as_json(world: World) -> Json:
    goal = world.goal
    return filled(
        title=world.title,
        author=world.author,
        start=world.start,
        intro=world.intro,
        ending=world.ending,
        goal=goal and filled(room=goal.room, carrying=goal.carrying, needs=facts(goal.needs)),
        rooms=[room_table(room) for room in world.rooms.values()],
        items=[item_table(item) for item in world.items.values()],
        rules=[rule_table(rule) for rule in world.rules],
    )


def room_table(room: Room) -> Json:
    return filled(
        name=room.name,
        description=prose(room.description),
        dark=room.dark is not None and (facts(room.dark) or True),
        scenery={names: prose(text) for names, text in room.scenery.items()},
        aliases=room.aliases,
    ) | {direction: exit_table(exit) for direction, exit in room.exits.items()}


def exit_table(exit: Exit) -> Json | str:
    table = filled(**exit._asdict() | {"needs": facts(exit.needs)})
    return table if len(table) > 1 else exit.to


def item_table(item: Item) -> Json:
    return filled(**item._asdict() | {"description": prose(item.description)})


def rule_table(rule: Rule) -> Json:
    table = {"on": rule.on, "if": facts(rule.when), "then": facts(rule.then)}
    return filled(**table, say=rule.say, points=rule.points, hint=rule.hint, end=rule.end)


def facts(some: Facts) -> str | list[str]:
    return some[0].text() if len(some) == 1 else [fact.text() for fact in some]


def prose(passages: Prose) -> str | list[Json]:
    if len(passages) <= 1 and not any(passage.when for passage in passages):
        return "".join(passage.text for passage in passages)
    return [filled(**{"if": facts(when), "say": text}) for text, when in passages]


def filled(**table: Any) -> Json:
    """Leave out what is empty, and turn tuples into the lists that JSON has."""
    kept = {key: value for key, value in table.items() if value}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in kept.items()}
