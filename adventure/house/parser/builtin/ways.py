"""The exits that a noun can mean. A "way" is the direction of an exit, such as "north".

A player may name the room that an exit leads to ("enter shed"), the item that it needs ("use key"),
or the obstacle that bars it ("open hatch").
"""

from adventure.core.rules import refuse
from adventure.core.text import listed
from adventure.house.engine.variables import Position
from adventure.house.names import normal
from adventure.house.parser.command import Answer, Steps
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import DOORWAYS, words_of
from adventure.house.state import Visit
from adventure.house.world import Exit


def ways_to(scope: Scope, noun: str) -> list[str]:
    """One way to the neighbouring room that the noun names, or none."""
    exits = scope.visit.room.exits
    rooms = scope.rooms.match(noun, (exit.to for exit in exits.values()))
    ways = [way for way, exit in exits.items() if exit.to in rooms]
    return ways[:1] if len(rooms) == 1 else []


def locked_ways(scope: Scope, noun: str) -> list[str]:
    """The ways that need the item that the noun names, or else that it bars."""
    if held := scope.things.mentioned(noun, scope.held):
        return [way for way, exit in scope.visit.room.exits.items() if set(exit.keys) & set(held)]
    return ways_barred_by(scope, noun)


def ways_barred_by(scope: Scope, noun: str) -> list[str]:
    """Any name of the obstacle will do. A word such as "door" can mean every locked way."""
    locks = {way: exit for way, exit in scope.visit.room.exits.items() if exit.needs}
    things = scope.things.mentioned(noun, scope.scenery + scope.in_sight)
    words = words_of(" ".join([noun, *scope.things.names_of(things)]))
    named = [way for way, exit in locks.items() if words & obstacle_words(exit)]
    return named or (list(locks) if words & DOORWAYS else [])


def obstacle_words(exit: Exit) -> frozenset[str]:
    """The message "The dog growls" shows that "feed dog" is about this exit."""
    return words_of(normal(exit.message)) if exit.needs else frozenset()


def choose_way(visit: Visit, ways: list[str]) -> Answer:
    """Ask which way is meant, unless all lead to one room. Then prefer one that spends no item."""
    exits = visit.room.exits
    destinations = {exits[way].to if way in exits else way for way in ways}
    if len(destinations) > 1:
        return refuse(f"Which way: {listed(ways, 'or')}?")
    free = [way for way in ways if after_free_step(visit, visit.position, way)]
    return Steps([free[0] if free else ways[0]])


def after_free_step(visit: Visit, position: Position, way: str) -> Position | None:
    """The position beyond an exit, if it can be passed without spending an item."""
    action = visit.machine.built_in_action(position, way)
    if not action:
        return None
    after = visit.machine.variables.after(position, action.effects)
    return after if after and after.things == position.things else None


def route(visit: Visit, goal: str) -> list[str]:
    """The shortest walk through visited rooms that spends no item, by a breadth-first search."""
    queue = [visit.position]
    came_by = {visit.position.room: ("", "")}  # Each room has the room before it, and the way.
    for position in queue:  # The queue grows as it is read.
        if goal in came_by:
            break
        for way in visit.world.rooms[position.room].exits:
            after = after_free_step(visit, position, way)
            if after and after.room in visit.visited and after.room not in came_by:
                came_by[after.room] = position.room, way
                queue.append(after)
    ways = []
    room = goal
    while room in came_by and room != visit.position.room:
        room, way = came_by[room]
        ways.append(way)
    return ways[::-1]
