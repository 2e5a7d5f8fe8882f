"""The commands that only ask, and the reply to words that are not understood."""

from collections.abc import Callable

from adventure.core.lines import Line
from adventure.core.rules import Remark, remark
from adventure.core.text import counted, listed, nearest, quoted
from adventure.house import narration
from adventure.house.command import Answer, Command, Unclear
from adventure.house.visit import Visit
from adventure.house.words import bare, matches
from adventure.house.world import DIRECTIONS, Room, block, the

SUGGESTED = (
    "back look examine read take drop open unlock give inventory exits rooms map goal upstairs"
    " downstairs help hint undo quit"
)


def telling(lines: Callable[[Visit], list[Line]]) -> Callable[[Visit, Command], Answer]:
    """The handler for a verb that takes no noun."""

    def handler(visit: Visit, command: Command) -> Answer:
        if bare(command.noun):
            raise puzzled(visit, command.text)
        return Remark(lines(visit))

    return handler


def always(visit: Visit, command: Command) -> Answer:
    """The handler for a verb whose reply is the same whatever follows it."""
    assert command.verb
    return remark(command.verb.reply)


def inventory(visit: Visit) -> list[Line]:
    carried = [the(item) for item in visit.carrying()] or ["nothing"]
    return [Line(f"You are carrying {listed(carried)}.")]


def exits(visit: Visit) -> list[Line]:
    return block_of(visit.room)


def rooms(visit: Visit) -> list[Line]:
    """A world with a goal keeps its secrets."""
    known = visit.visited if visit.world.can_be_won else visit.world.rooms
    return [line for room in known for line in block_of(visit.world.rooms[room])]


def block_of(room: Room) -> list[Line]:
    return block(room.name, {direction: exit.to for direction, exit in room.exits.items()})


def plan(visit: Visit, command: Command) -> Answer:
    noun = bare(command.noun)
    if noun not in ("", "all"):
        raise puzzled(visit, command.text)
    return Remark(map_lines(visit, is_whole=noun == "all"))


def map_lines(visit: Visit, is_whole: bool, page: int = 80, height: int = 21) -> list[Line]:
    """The screen asks again, with its real size."""
    from adventure.house.floorplan import draw, draw_near  # which most games never need

    known = visit.world, set(visit.visited), visit.position.room, page
    return draw(*known) if is_whole or visit.world.is_classic else draw_near(*known, height)


def goal(visit: Visit) -> list[Line]:
    return [*narration.purpose(visit.world), *score(visit)]


def score(visit: Visit) -> list[Line]:
    seen, total = counted(len(visit.visited), "room"), counted(visit.world.points, "point")
    if visit.world.points:
        return [Line(f"You have {visit.points:,} of {total}, and have seen {seen}.")]
    if visit.world.is_classic:
        return [Line(f"You have seen {seen}.")]
    return [Line(f"You have seen {seen}, so your score is {visit.score:,}.")]


def puzzled(visit: Visit, command: str) -> Unclear:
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
        advice = "Type help for the commands."
        return Unclear(f"I don't understand {quoted(command)}. {advice}", slip=first)
    return Unclear(f"I don't understand {quoted(command)}. Did you mean {quoted(guess)}?", first)
