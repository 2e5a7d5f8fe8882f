"""The commands that only ask, and the reply to words that are not understood."""

from adventure.core.lines import Line
from adventure.core.rules import Refusal, refuse
from adventure.core.text import counted, listed, nearest, quoted
from adventure.house import narration
from adventure.house.parser import bare, matches
from adventure.house.visit import Visit
from adventure.house.world import DIRECTIONS, Room, block, the

SUGGESTED = (
    "back look examine read take drop open unlock give inventory exits rooms map goal upstairs"
    " downstairs help hint undo quit"
)


def inventory(visit: Visit) -> list[Line]:
    carried = [the(item) for item in visit.carrying()] or ["nothing"]
    return [Line(f"You are carrying {listed(carried)}.")]


def exits(visit: Visit) -> list[Line]:
    return block_of(visit.room)


def rooms(visit: Visit) -> list[Line]:
    """A world with a goal keeps its secrets."""
    known = visit.visited if visit.world.goal else visit.world.rooms
    return [line for room in known for line in block_of(visit.world.rooms[room])]


def block_of(room: Room) -> list[Line]:
    return block(room.name, {direction: exit.to for direction, exit in room.exits.items()})


def plan(visit: Visit) -> list[Line]:
    from adventure.house.floorplan import draw  # which the first screen need not wait for

    return draw(visit.world, set(visit.visited), visit.position.room)


def goal(visit: Visit) -> list[Line]:
    return [*narration.purpose(visit.world), Line(f"You have seen {counted(visit.score, 'room')}.")]


def puzzled(visit: Visit, command: str) -> Refusal:
    """A near miss gets a suggestion, and is never acted on."""
    first, _, rest = bare(command).partition(" ")
    if len(things := matches(command, visit.names(visit.in_sight()))) == 1:
        guess = f"take {things[0]}"
    elif matches(command, visit.scenery()):
        guess = f"examine {command}"
    elif (room := visit.world.room_named.get(bare(command))) in visit.visited:
        guess = f"go to {room}"
    elif word := nearest(first, [*DIRECTIONS, *SUGGESTED.split()]):
        guess = word if word == first or word in DIRECTIONS else f"{word} {rest}".strip()
    else:
        return refuse(f"I don't understand {quoted(command)}. Type help for the commands.")
    return refuse(f"I don't understand {quoted(command)}. Did you mean {quoted(guess)}?")
