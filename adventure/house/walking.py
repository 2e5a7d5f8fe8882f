"""What the commands that move the player mean."""

from collections.abc import Iterable

from adventure.core.rules import refuse
from adventure.core.text import did_you_mean, listed, quoted
from adventure.house.command import Answer, Command, Steps, Unclear
from adventure.house.position import Position, go
from adventure.house.visit import Visit
from adventure.house.words import DOORWAYS, bare, heading, matches, mentioned, words_of
from adventure.house.world import DIRECTIONS, World, the

STAIRS = {"stairs", "stair", "staircase", "steps", "ladder"}
IMPLIED = {"enter": "in", "leave": "out", "climb": "up", "descend": "down"}  # by the verb alone


def walk(visit: Visit, command: Command) -> Answer:
    noun = command.noun
    if direction := heading(noun):
        return Steps([direction])
    if bare(noun) == "back":
        return back(visit, command._replace(noun=""))
    if ways := named_ways(visit, command) if noun else implied_ways(visit, command.name):
        return choose_way(ways)
    return travel(visit, command) if noun else refuse("Which way?")


def implied_ways(visit: Visit, verb: str) -> list[str]:
    """For a verb on its own, such as "climb", "leave" or "row"."""
    exits, implied = visit.room.exits, IMPLIED.get(verb)
    if implied in ("in", "out") and implied not in exits and len(exits) == 1:
        return list(exits)
    if verb in ("row", "swim"):
        return [direction for direction, exit in exits.items() if exit.needs]
    return [implied] if implied else []


def named_ways(visit: Visit, command: Command) -> list[str]:
    """For "enter the shed", "go up the stairs" or "get in the boat"."""
    exits, words = visit.room.exits, [bare(word) for word in command.noun.split()]
    ways = ways_to(visit, command.noun)
    if not ways and (STAIRS | DOORWAYS).intersection(words):
        ways = [direction for word in words if (direction := heading(word))]
    if not ways and STAIRS.intersection(words):
        implied = IMPLIED.get(command.name, "")
        ways = [implied] if implied in exits else [d for d in ("up", "down") if d in exits]
    ways = ways or locked_ways(visit, command.noun)
    return ways or (list(exits) if DOORWAYS.intersection(words) else [])


def choose_way(ways: list[str]) -> Answer:
    return refuse(f"Which way: {listed(ways, 'or')}?") if len(ways) > 1 else Steps(ways)


def back(visit: Visit, command: Command) -> Answer:
    if command.noun:
        return walk(visit, command)
    if not visit.previous:
        return refuse("You have not been anywhere else yet.")
    ways = [direction for direction, exit in visit.room.exits.items() if exit.to == visit.previous]
    if not ways:
        return refuse(f"No exit leads back to {the(visit.previous)}.")
    free = [way for way in ways if freely(visit.world, visit.position, way)]
    return Steps((free or ways)[:1])


def freely(world: World, position: Position, direction: str) -> Position | None:
    """Where an exit leads, if it can be passed without spending anything."""
    after = go(world, position, direction)
    return after if after and after.opened == position.opened else None


def ways_to(visit: Visit, noun: str) -> list[str]:
    """An exit to the neighbouring room that the noun names."""
    exits = visit.room.exits
    rooms = matches(noun, visit.room_names(exit.to for exit in exits.values()))
    return [direction for direction, exit in exits.items() if [exit.to] == rooms][:1]


def locked_ways(visit: Visit, noun: str) -> list[str]:
    """The exits that need something, and that the noun speaks of: by the item, or the obstacle."""
    if held := mentioned(noun, visit.names(visit.carrying())):
        return [way for way, exit in visit.room.exits.items() if set(exit.keys) & set(held)]
    return obstacles(visit, noun)


def obstacles(visit: Visit, noun: str) -> list[str]:
    """The locked exits whose obstacle is the noun, or has it as another name."""
    locks = {direction: exit for direction, exit in visit.room.exits.items() if exit.needs}
    words, things = words_of(noun), {**visit.scenery(), **visit.names(visit.in_sight())}
    for thing in mentioned(noun, things):
        words |= words_of(" ".join(things[thing]))
    named = [direction for direction, exit in locks.items() if words & exit.obstacle]
    return named or (list(locks) if words & DOORWAYS else [])


def travel(visit: Visit, command: Command) -> Answer:
    noun = command.noun
    if not noun:
        raise Unclear("Go to which room?", about="")
    # A whole name comes before a direction, since a room may be called North.
    if (room := visit.world.room_named.get(noun, "")) not in visit.visited:
        if direction := heading(noun):
            return Steps([direction])
        known = visit.room_names(sorted(visit.visited))
        rooms = matches(noun, known)
        if len(rooms) > 1:
            raise Unclear(f"Which room: {listed(rooms[:8], 'or')}?", about=noun, options=rooms)
        if not rooms:
            return unvisited(visit, noun, known)
        room = rooms[0]
    if room == visit.position.room:
        return refuse(f"You are already in {the(room)}.")
    if way := route(visit, room):
        return Steps(way)
    return refuse(f"You know of no open way to {the(room)}.")


def unvisited(visit: Visit, noun: str, known: Iterable[str]) -> Answer:
    if ways := ways_to(visit, noun):
        return refuse(f"You have not been there yet. Try going {ways[0]}.")
    advice = " Try a direction."
    if not visit.world.is_classic:
        if matches(noun, visit.things()):
            return refuse("That is here, but it is no way out. Try examining it.")
        advice = f" From here you can go {listed(visit.room.exits or ['nowhere'], 'or')}."
    guess = did_you_mean(bare(noun), [*known, *DIRECTIONS])
    raise Unclear(f"You know no room called {quoted(noun)}.{guess or advice}", slip=noun)


def route(visit: Visit, target: str) -> list[str]:
    """The shortest way through visited rooms. It never spends an item unasked."""
    start = visit.position
    queue, came_by = [start], {start.room: ("", start)}
    for position in queue:
        if position.room == target:
            steps = []
            while position != start:
                direction, before = came_by[position.room]
                steps.append(direction)
                position = before
            return steps[::-1]
        for direction in visit.world.rooms[position.room].exits:
            after = freely(visit.world, position, direction)
            if after and after.room in visit.visited and after.room not in came_by:
                came_by[after.room] = direction, position
                queue.append(after)
    return []
