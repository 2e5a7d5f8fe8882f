"""What the commands that move the player mean."""

from collections.abc import Iterable

from adventure.core.rules import Meaning, Moves, Refusal, refuse
from adventure.core.text import did_you_mean, fold, listed, quoted
from adventure.house.narration import NO_WAY
from adventure.house.parser import IMPLIED, Parsed, bare, heading, matches, mentioned, words_of
from adventure.house.position import Position, go
from adventure.house.visit import Visit
from adventure.house.world import DIRECTIONS, World, paragraphs, the

DOORWAYS = {"door", "gate", "hatch", "lock", "trapdoor"}
ONE_MOVE = {direction: Moves((direction,)) for direction in DIRECTIONS}
STAIRS = {"stairs", "stair", "staircase", "steps", "ladder"}


def walk(visit: Visit, parsed: Parsed) -> Meaning:
    noun = parsed.noun
    if direction := heading(noun):
        return step(visit, direction)
    if bare(noun) == "back":
        return back(visit, Parsed("back"))
    ways = named_ways(visit, parsed) if noun else implied_ways(visit, parsed.phrase)
    if ways:
        return choose_way(visit, ways)
    return travel(visit, parsed) if noun else refuse("Which way?")


def implied_ways(visit: Visit, verb: str) -> list[str]:
    """For a verb on its own, such as "climb", "leave" or "row"."""
    exits, implied = visit.room.exits, IMPLIED.get(verb)
    if implied in ("in", "out") and implied not in exits and len(exits) == 1:
        return list(exits)
    if verb in ("row", "swim", "sail"):
        return [direction for direction, exit in exits.items() if exit.needs]
    return [implied] if implied else []


def named_ways(visit: Visit, parsed: Parsed) -> list[str]:
    """For "enter the shed", "go up the stairs" or "get in the boat"."""
    exits, words = visit.room.exits, [bare(word) for word in parsed.noun.split()]
    ways = ways_to(visit, parsed.noun)
    if not ways and (STAIRS | DOORWAYS).intersection(words):
        ways = [direction for word in words if (direction := heading(word))]
    if not ways and STAIRS.intersection(words):
        implied = IMPLIED.get(parsed.phrase, "")
        ways = [implied] if implied in exits else [d for d in ("up", "down") if d in exits]
    ways = ways or locked_ways(visit, parsed.noun)
    return ways or (list(exits) if DOORWAYS.intersection(words) else [])


def choose_way(visit: Visit, ways: list[str]) -> Meaning:
    return refuse(f"Which way: {listed(ways, 'or')}?") if len(ways) > 1 else step(visit, ways[0])


def step(visit: Visit, direction: str) -> Meaning:
    exit = visit.room.exits.get(direction)
    if exit is None:
        return refuse(NO_WAY)
    if exit.needs and not go(visit.world, visit.position, direction):
        return Refusal(paragraphs(exit.message or "The way is locked."))
    return ONE_MOVE[direction]


def back(visit: Visit, parsed: Parsed) -> Meaning:
    if parsed.noun:
        return walk(visit, parsed)
    if not visit.previous:
        return refuse("You have not been anywhere else yet.")
    ways = [direction for direction, exit in visit.room.exits.items() if exit.to == visit.previous]
    if not ways:
        return refuse(f"No exit leads back to {the(visit.previous)}.")
    free = [way for way in ways if freely(visit.world, visit.position, way)]
    return step(visit, (free or ways)[0])


def freely(world: World, position: Position, direction: str) -> Position | None:
    """Where an exit leads, if it can be passed without spending anything."""
    after = go(world, position, direction)
    return after if after and after.things is position.things else None


def ways_to(visit: Visit, noun: str) -> list[str]:
    """An exit to the neighbouring room that the noun names."""
    exits = visit.room.exits
    rooms = matches(noun, visit.room_names(exit.to for exit in exits.values()))
    return [direction for direction, exit in exits.items() if [exit.to] == rooms][:1]


def locked_ways(visit: Visit, noun: str) -> list[str]:
    """The exits that need an item, and that the noun speaks of: by the item, or by the obstacle."""
    if held := mentioned(noun, visit.names(visit.carrying())):
        return [direction for direction, exit in visit.room.exits.items() if exit.needs in held]
    return obstacles(visit, noun)


def obstacles(visit: Visit, noun: str) -> list[str]:
    """The locked exits whose message speaks of the noun, or of another name for it."""
    locks = {direction: exit for direction, exit in visit.room.exits.items() if exit.needs}
    words, scenery = words_of(noun), visit.scenery()
    for key in mentioned(noun, scenery):
        words |= words_of(key)
    named = [direction for direction, exit in locks.items() if words & words_of(fold(exit.message))]
    return named or (list(locks) if words & DOORWAYS else [])


def travel(visit: Visit, parsed: Parsed) -> Meaning:
    noun = parsed.noun
    if not noun:
        return refuse("Go to which room?")
    # A whole name comes before a direction, since a room may be called North.
    if (room := visit.world.room_named.get(noun, "")) not in visit.visited:
        if direction := heading(noun):
            return step(visit, direction)
        known = visit.room_names(sorted(visit.visited))
        rooms = matches(noun, known)
        if len(rooms) > 1:
            return refuse(f"Which room: {listed(rooms[:8], 'or')}?")
        if not rooms:
            return unvisited(visit, noun, known)
        room = rooms[0]
    if room == visit.position.room:
        return refuse(f"You are already in {the(room)}.")
    say, moves = [], []  # the rooms on the way are passed without a word
    for direction in route(visit, room):
        visit, crossing = visit.cross(direction)
        say += crossing
        moves.append(direction)
        if visit.outcome:
            break
    if not moves:
        return refuse(f"You know of no open way to {the(room)}.")
    return Moves(tuple(moves), [*say, *visit.arrival(), *visit.ending()])


def unvisited(visit: Visit, noun: str, known: Iterable[str]) -> Meaning:
    if ways := ways_to(visit, noun):
        return refuse(f"You have not been there yet. Try going {ways[0]}.")
    guess = did_you_mean(bare(noun), [*known, *DIRECTIONS])
    return refuse(f"You know no room called {quoted(noun)}.{guess or ' Try a direction.'}")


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
