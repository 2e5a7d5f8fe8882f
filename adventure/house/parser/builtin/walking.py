"""The verbs that move the player, and the exits that a noun can mean.

A "way" is the direction of an exit. A player may name it ("north"), or the room that it leads to
("enter shed"), or the obstacle that bars it ("open hatch"), or any room that they have seen before.
"""

from adventure.core.rules import refuse
from adventure.core.text import did_you_mean, listed, quoted
from adventure.house.names import DIRECTIONS, Namesake, capital, normal, the
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import DOORWAYS, bare, heading, words_of
from adventure.house.state import Visit
from adventure.house.variables import Position
from adventure.house.world import Exit

STAIRS = {"stairs", "stair", "staircase", "steps", "ladder"}
IMPLIED = {"enter": "in", "leave": "out", "climb": "up", "descend": "down"}


def walk(scope: Scope, command: Command) -> Answer:
    noun = command.noun
    if direction := heading(noun):
        return Steps([direction])
    if bare(noun) == "back":
        return back(scope, command.about(""))
    ways = named_ways(scope, command) if noun else implied_ways(scope.visit, command.name)
    if ways:
        return choose_way(scope.visit, ways)
    if not noun:
        is_afloat = command.name in ("row", "swim")
        return refuse(f"This is no place to {command.name}." if is_afloat else "Which way?")
    if command.name in ("go", "back") or scope.rooms.match(noun, scope.visit.visited):
        answer = travel(scope, command)
        if isinstance(answer, Steps) or not scope.is_at_hand(noun):
            return answer
    if not scope.is_here(noun):
        raise scope.not_here(noun)
    return refuse(f"You cannot get anywhere by way of {scope.called('', noun)}.")


def follow(scope: Scope, command: Command) -> Answer:
    """One can follow a path, or someone who is in the next room."""
    visit, people = scope.visit, scope.things.match(command.noun, scope.world.people)
    if not people or not scope.world.people[people[0]].moves:
        return walk(scope, command)
    room, name = visit.place_of(people[0]), scope.called(people[0])
    if room == visit.position.room:
        return refuse(f"{capital(name)} has not gone anywhere yet.")
    ways = [way for way, exit in visit.room.exits.items() if exit.to == room]
    return choose_way(visit, ways) if ways else refuse(f"You cannot see where {name} has gone.")


def implied_ways(visit: Visit, verb: str) -> list[str]:
    """For a verb on its own, such as "climb", "leave" or "row"."""
    exits, implied = visit.room.exits, IMPLIED.get(verb)
    if implied in ("in", "out") and implied not in exits and len(exits) == 1:
        return list(exits)
    if verb in ("row", "swim"):
        return [direction for direction, exit in exits.items() if exit.needs]
    return [implied] if implied else []


def named_ways(scope: Scope, command: Command) -> list[str]:
    """For "enter the shed", "go up the stairs" or "get in the boat"."""
    exits, words = scope.visit.room.exits, [bare(word) for word in command.noun.split()]
    ways = ways_to(scope, command.noun)
    if not ways and (STAIRS | DOORWAYS).intersection(words):
        ways = [direction for word in words if (direction := heading(word))]
    if not ways and STAIRS.intersection(words):
        implied = IMPLIED.get(command.name, "")
        ways = [implied] if implied in exits else [way for way in ("up", "down") if way in exits]
    ways = ways or locked_ways(scope, command.noun)
    return ways or (list(exits) if DOORWAYS.intersection(words) else [])


def choose_way(visit: Visit, ways: list[str]) -> Answer:
    """There is nothing to ask if all the ways lead to one room."""
    exits = visit.room.exits
    if len({exits[way].to if way in exits else way for way in ways}) > 1:
        return refuse(f"Which way: {listed(ways, 'or')}?")
    free = [way for way in ways if after_free_step(visit, visit.position, way)]
    return Steps((free or ways)[:1])


def back(scope: Scope, command: Command) -> Answer:
    visit = scope.visit
    if command.noun:
        return walk(scope, command)
    if not visit.previous:
        return refuse("You have not been anywhere else yet.")
    if ways := [way for way, exit in visit.room.exits.items() if exit.to == visit.previous]:
        return choose_way(visit, ways)
    return refuse(f"No exit leads back to {the(visit.previous)}.")


def after_free_step(visit: Visit, position: Position, direction: str) -> Position | None:
    """Where an exit leads, if it can be passed without spending anything."""
    action = visit.machine.built_in(position, direction)
    after = action and visit.machine.variables.after(position, action.effects)
    return after if after and after.things == position.things else None


def ways_to(scope: Scope, noun: str) -> list[str]:
    """An exit to the neighbouring room that the noun names."""
    exits = scope.visit.room.exits
    rooms = scope.rooms.match(noun, (exit.to for exit in exits.values()))
    return [direction for direction, exit in exits.items() if [exit.to] == rooms][:1]


def locked_ways(scope: Scope, noun: str) -> list[str]:
    """The exits that need something, and that the noun speaks of: by the item, or the obstacle."""
    if held := scope.things.mentioned(noun, scope.held):
        return [way for way, exit in scope.visit.room.exits.items() if set(exit.keys) & set(held)]
    return obstacles(scope, noun)


def obstacles(scope: Scope, noun: str) -> list[str]:
    """The locked exits whose obstacle is the noun, or has it as another name."""
    locks = {way: exit for way, exit in scope.visit.room.exits.items() if exit.needs}
    things = scope.things.mentioned(noun, scope.scenery + scope.in_sight)
    words = words_of(" ".join([noun, *scope.things.names_of(things)]))
    named = [direction for direction, exit in locks.items() if words & obstacle_words(exit)]
    return named or (list(locks) if words & DOORWAYS else [])


def obstacle_words(exit: Exit) -> frozenset[str]:
    """The message "The dog growls" shows that "feed dog" is about this exit."""
    return words_of(normal(exit.message)) if exit.needs else frozenset()


def travel(scope: Scope, command: Command) -> Answer:
    visit, noun = scope.visit, command.noun
    if not noun:
        raise Unclear("Go to which room?", gap="")
    # A whole name comes before a direction, since a room may be called North.
    room = scope.world.room_named.get(noun, "")
    if room in visit.visited and not isinstance(room, Namesake):
        return travel_to(visit, room)
    if direction := heading(noun):
        return Steps([direction])
    rooms = scope.rooms.match(noun, sorted(visit.visited))
    if not rooms:
        return unvisited(scope, noun)
    if len(rooms) == 1:
        return travel_to(visit, rooms[0])
    if len(set(map(str.casefold, rooms))) == 1:
        return refuse(f"More than one room is called {rooms[0]}. You will have to walk.")
    raise Unclear(f"Which room: {listed(rooms[:MAX_OPTIONS], 'or')}?", gap=noun, options=rooms)


def travel_to(visit: Visit, room: str) -> Answer:
    if room == visit.position.room:
        return refuse(f"You are already in {the(room)}.")
    way = route(visit, room)
    return Steps(way) if way else refuse(f"You know of no open way to {the(room)}.")


def unvisited(scope: Scope, noun: str) -> Answer:
    if ways := ways_to(scope, noun):
        return refuse(f"You have not been there yet. Try going {ways[0]}.")
    if scope.is_at_hand(noun):
        return refuse("That is here, but it is no way out. Try examining it.")
    advice = f" From here you can go {listed(scope.visit.room.exits or ['nowhere'], 'or')}."
    guess = did_you_mean(bare(noun), [*scope.visit.visited, *DIRECTIONS])
    raise Unclear(f"You know no room called {quoted(noun)}.{guess or advice}", slip=noun)


def route(visit: Visit, target: str) -> list[str]:
    """The shortest way through visited rooms, by a breadth-first search. It spends no item."""
    start = visit.position
    queue, came_by = [start], {start.room: ("", "")}
    for position in queue:
        if target in came_by:
            break
        for direction in visit.world.rooms[position.room].exits:
            after = after_free_step(visit, position, direction)
            if after and after.room in visit.visited and after.room not in came_by:
                came_by[after.room] = direction, position.room
                queue.append(after)
    steps = []
    while target in came_by and target != start.room:
        direction, target = came_by[target]
        steps.append(direction)
    return steps[::-1]
