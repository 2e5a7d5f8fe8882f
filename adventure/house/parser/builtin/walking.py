"""The verbs that move the player, such as "go" and "back". A "way" is an exit's direction.

A verb *refuses* what it understands but cannot do. It raises Unclear if another word might help.
"""

from adventure.core.rules import refuse
from adventure.core.text import did_you_mean, listed, quoted
from adventure.house.names import capital, the
from adventure.house.namesakes import Namesake
from adventure.house.parser.absent import not_here
from adventure.house.parser.builtin.ways import choose_way, locked_ways, route, ways_to
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import DOORWAYS, bare, heading
from adventure.house.spellings import DIRECTIONS
from adventure.house.state import Question, Visit

STAIRS = {"stairs", "stair", "staircase", "steps", "ladder"}
IMPLIED_WAY = {"enter": "in", "leave": "out", "climb": "up", "descend": "down"}


def walk(scope: Scope, command: Command) -> Answer:
    """Walk in a direction, through something such as a door, or to a room."""
    noun = command.noun
    if not noun:
        return walk_alone(scope.visit, command.name)
    if direction := heading(noun):
        return Steps([direction])
    if bare(noun) == "back":
        return step_back(scope.visit)
    if ways := named_ways(scope, command):
        return choose_way(scope.visit, ways)
    if command.name in ("go", "back") or scope.rooms.match(noun, scope.visit.visited):
        answer = travel(scope, command)
        # For a thing that is here, as in "go piano", the reply below is better than a refusal.
        if isinstance(answer, Steps) or not scope.is_at_hand(noun):
            return answer
    if not scope.is_here(noun):
        raise not_here(scope, noun)
    return refuse(f"You cannot get anywhere by way of {scope.called('', noun)}.")


def walk_alone(visit: Visit, verb: str) -> Answer:
    """Answer a verb that has no noun, such as "climb", "leave" or "row"."""
    exits = visit.room.exits
    if verb in ("row", "swim"):  # An exit across water needs something, such as an oar.
        ways = [way for way, exit in exits.items() if exit.needs]
        return choose_way(visit, ways) if ways else refuse(f"This is no place to {verb}.")
    if verb in ("enter", "leave") and len(exits) == 1:
        return Steps(list(exits))
    return Steps([IMPLIED_WAY[verb]]) if verb in IMPLIED_WAY else refuse("Which way?")


def named_ways(scope: Scope, command: Command) -> list[str]:
    """The ways that a noun can mean, if it is more than a direction."""
    words = [bare(word) for word in command.noun.split()]
    directions = [way for way in map(heading, words) if way]
    if ways := ways_to(scope, command.noun):  # "enter the shed"
        return ways
    if directions and (STAIRS | DOORWAYS).intersection(words):  # "go up the stairs"
        return directions
    if STAIRS.intersection(words) and (ways := stairs(scope.visit, command.name)):  # "climb stairs"
        return ways
    if ways := locked_ways(scope, command.noun):  # "get in the boat"
        return ways
    return list(scope.visit.room.exits) if DOORWAYS.intersection(words) else []  # "enter door"


def stairs(visit: Visit, verb: str) -> list[str]:
    """Where there are stairs both up and down, a verb such as "descend" says which."""
    if IMPLIED_WAY.get(verb) in visit.room.exits:
        return [IMPLIED_WAY[verb]]
    return [way for way in ("up", "down") if way in visit.room.exits]


def back(scope: Scope, command: Command) -> Answer:
    """The command is "back" alone, or one such as "return home"."""
    return walk(scope, command) if command.noun else step_back(scope.visit)


def step_back(visit: Visit) -> Answer:
    if not visit.previous:
        return refuse("You have not been anywhere else yet.")
    return step_to(visit, visit.previous, refusal=f"No exit leads back to {the(visit.previous)}.")


def follow(scope: Scope, command: Command) -> Answer:
    """One can follow a path, or someone who is in the next room."""
    if bare(command.noun) == "me":
        return refuse("Nobody here will follow you just for the asking.")
    people = scope.things.match(command.noun, scope.world.people)
    if not people or not scope.world.people[people[0]].moves:
        return walk(scope, command)
    room, name = scope.visit.place_of(people[0]), scope.called(people[0])
    if room == scope.visit.position.room:
        return refuse(f"{capital(name)} has not gone anywhere yet.")
    return step_to(scope.visit, room, refusal=f"You cannot see where {name} has gone.")


def step_to(visit: Visit, room: str, refusal: str) -> Answer:
    ways = [way for way, exit in visit.room.exits.items() if exit.to == room]
    return choose_way(visit, ways) if ways else refuse(refusal)


def travel(scope: Scope, command: Command) -> Answer:
    """Go to any room that has been visited, however far away it is."""
    visit, noun = scope.visit, command.noun
    if not noun:
        raise Unclear("Go to which room?", question=Question())
    # A whole name comes before a direction, since a room may be called North.
    room = scope.world.room_named.get(noun, "")
    if room in visit.visited and not isinstance(room, Namesake):  # A Namesake's name is shared.
        return travel_to(visit, room)
    if direction := heading(noun):
        return Steps([direction])
    rooms = scope.rooms.match(noun, sorted(visit.visited))
    if not rooms:
        return not_visited(scope, noun)
    if len(rooms) == 1:
        return travel_to(visit, rooms[0])
    if len({name.casefold() for name in rooms}) == 1:
        return refuse(f"More than one room is called {rooms[0]}. You will have to walk.")
    choices = listed(rooms[:MAX_OPTIONS], "or")
    raise Unclear(f"Which room: {choices}?", question=Question(noun, tuple(rooms)))


def travel_to(visit: Visit, room: str) -> Answer:
    if room == visit.position.room:
        return refuse(f"You are already in {the(room)}.")
    ways = route(visit, room)
    return Steps(ways) if ways else refuse(f"You know of no open way to {the(room)}.")


def not_visited(scope: Scope, noun: str) -> Answer:
    if ways := ways_to(scope, noun):
        return refuse(f"You have not been there yet. Try going {ways[0]}.")
    if scope.is_at_hand(noun):
        return refuse("That is here, but it is no way out. Try examining it.")
    rooms, visited = scope.world.rooms, scope.visit.visited
    next_door = {exit.to for room in visited for exit in rooms[room].exits.values()}
    if scope.rooms.match(noun, sorted(next_door)):
        return refuse("You have not been there yet, so you will have to find the way on foot.")
    advice = f" From here you can go {listed(scope.visit.room.exits or ['nowhere'], 'or')}."
    guess = did_you_mean(bare(noun), [*scope.visit.visited, *DIRECTIONS])
    raise Unclear(f"You know no room called {quoted(noun)}.{guess or advice}", slip=noun)
